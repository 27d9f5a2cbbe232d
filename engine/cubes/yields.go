package cubes

// vacate empties a cell, and lowers the yields of the cubes that reached it.
func (p *Position) vacate(c Cube) {
	p.Yields[c] = 0
	p.adjustLines(c, -1)
}

// refill is the inverse of vacate.
func (p *Position) refill(c Cube) {
	p.Yields[c] = uint16(1 + p.adjustLines(c, +1))
}

// adjustLines adds (sign +1) or takes away (sign -1) what the vacant cell c means to the
// cubes on its lines, and returns how many of those there are.
func (p *Position) adjustLines(c Cube, sign int) (others int) {
	for axis := range p.Box.dims {
		first, last, stride := p.line(c, axis)
		below, above := sign, sign
		if p.Rules.Variant == Gaps {
			// The cell also joins each part of the run to the whole of the other.
			below, above = sign*int((last-c)/stride+1), sign*int((c-first)/stride+1)
		}
		others += p.adjust(first, c-stride, stride, below) + p.adjust(c+stride, last, stride, above)
	}
	return others
}

func (p *Position) adjust(first, last, stride Cube, by int) (changed int) {
	yields := p.Yields
	for c := first; c <= last; c += stride {
		if yields[c] > 0 {
			yields[c] += uint16(by)
			changed++
		}
	}
	return changed
}

// top returns the highest cube in c's column: the cell that is left vacant when one of
// the column's cubes goes and those above it fall.
func (p *Position) top(c Cube) Cube {
	_, top, stride := p.line(c, p.Rules.UpAxis(p.Box))
	for p.Yields[top] == 0 {
		top -= stride
	}
	return top
}
