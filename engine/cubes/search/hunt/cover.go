package hunt

// A cover looks for a short game of Getting Cubes where lines pass through. There the order
// of moves is free: a game is a set of rooks that covers every cube, no two in line.
//
// It holds one rook fewer than the best game, and at each step lifts the rook that is missed
// least and puts it down to cover a bare cube. A fault, which is a bare cube or a line of
// several rooks, weighs more with each step that it lasts, until it is worth mending.
type cover struct {
	*Hunt
	rooks   []int32
	cells   []coverCell
	lines   []coverLine
	bare    []int32
	clashes int // rooks beyond the first, over all lines
	steps   int32
	known   int   // the length of the best game when it last looked
	placed  int32 // the last rook put down
}

type coverCell struct {
	weight int32
	count  int32 // its lines that hold a rook
	xor    int32 // their numbers, which names the line when there is one
	at     int32 // its place in bare
	moved  int32 // the step when a rook last came or went
}

type coverLine struct {
	rooks  int32
	weight int32
	bare   int32 // the weight of its bare cubes
	only   int32 // the weight of the cubes that no other line covers
}

func (s *cover) step() {
	if s.cells == nil || s.steps > 1<<20 || len(s.line) < s.known {
		s.reset()
	}
	for range 16 {
		s.steps++
		if len(s.bare) == 0 && s.clashes == 0 {
			s.offer(s.rooks, s.start.played+len(s.rooks))
			s.known = len(s.line)
		}
		for len(s.rooks) > 0 && (len(s.rooks) >= len(s.line)-1 || len(s.bare) == 0 && s.clashes > 0) {
			s.lift(s.leastMissed())
		}
		if len(s.bare) > 0 {
			s.put(s.bestFor(s.bare[s.below(len(s.bare))]))
		}
		s.press()
	}
}

func (s *cover) reset() {
	s.known = len(s.line)
	if s.cells == nil {
		s.cells, s.lines = make([]coverCell, len(s.start.cells)), make([]coverLine, s.start.lines)
	}
	s.rooks, s.bare, s.clashes, s.steps = s.rooks[:0], s.bare[:0], 0, 0
	for l := range s.lines {
		s.lines[l] = coverLine{weight: 1}
	}
	for c, there := range s.start.cells {
		s.cells[c] = coverCell{count: 2} // a cube that has gone never needs a rook
		if there > 0 {
			s.cells[c] = coverCell{weight: 1}
			s.expose(int32(c))
		}
	}
	for _, c := range s.line {
		s.put(c)
	}
}

// leastMissed returns the place in rooks of the one to lift.
func (s *cover) leastMissed() (place int) {
	least, oldest := int32(1<<31-1), int32(0)
	n := len(s.rooks)
	tries := min(n, 256)
	i := s.below(n)
	for range tries {
		if i++; i >= n {
			i = 0
		}
		c := s.rooks[i]
		if c == s.placed {
			continue
		}
		loss := s.cells[c].weight
		for _, l := range s.start.linesAt(c) {
			if line := &s.lines[l]; line.rooks == 1 {
				loss += line.only
			} else {
				loss -= line.weight
			}
		}
		if moved := s.cells[c].moved; loss < least || loss == least && moved < oldest {
			place, least, oldest = i, loss, moved
		}
	}
	s.spend(4 * tries)
	return place
}

// bestFor returns the cube in line with a bare one where a rook gains most.
func (s *cover) bestFor(bare int32) int32 {
	best, most, oldest := bare, int32(-1<<31), int32(0)
	rest := s.steps - 2 - int32(s.below(2))
	for _, a := range s.start.axes {
		for c, to := a.span(bare); c < to; c += a.stride {
			cell := &s.cells[c]
			if cell.weight == 0 || cell.moved > rest && cell.moved > 0 {
				continue
			}
			gain := int32(0)
			if cell.count == 0 {
				gain = -cell.weight * int32(len(s.start.axes)-1)
			}
			for _, l := range s.start.linesAt(c) {
				if line := &s.lines[l]; line.rooks == 0 {
					gain += line.bare
				} else {
					gain -= line.weight
				}
			}
			if gain > most || gain == most && cell.moved < oldest {
				best, most, oldest = c, gain, cell.moved
			}
		}
		s.spend(4 * int(a.side))
	}
	return best
}

// press adds weight to every fault.
func (s *cover) press() {
	for _, c := range s.bare {
		s.cells[c].weight++
		for _, l := range s.start.linesAt(c) {
			s.lines[l].bare++
		}
	}
	s.spend(4 * len(s.bare))
	if s.clashes == 0 {
		return
	}
	for _, c := range s.rooks {
		for _, l := range s.start.linesAt(c) {
			if s.lines[l].rooks > 1 {
				s.lines[l].weight++
			}
		}
	}
	s.spend(3 * len(s.rooks))
}

func (s *cover) put(c int32) {
	s.rooks, s.placed, s.cells[c].moved = append(s.rooks, c), c, s.steps
	for i, l := range s.start.linesAt(c) {
		if s.lines[l].rooks++; s.lines[l].rooks > 1 {
			s.clashes++
			continue
		}
		a := s.start.axes[i]
		for other, to := a.span(c); other < to; other += a.stride {
			cell := &s.cells[other]
			switch cell.count {
			case 0:
				s.hide(other)
				s.lines[l].only += cell.weight
			case 1:
				s.lines[cell.xor].only -= cell.weight
			}
			cell.count++
			cell.xor ^= l
		}
		s.spend(4 * int(a.side))
	}
}

func (s *cover) lift(place int) {
	c, last := s.rooks[place], len(s.rooks)-1
	s.rooks[place], s.rooks, s.cells[c].moved = s.rooks[last], s.rooks[:last], s.steps
	for i, l := range s.start.linesAt(c) {
		if s.lines[l].rooks--; s.lines[l].rooks > 0 {
			s.clashes--
			continue
		}
		a := s.start.axes[i]
		for other, to := a.span(c); other < to; other += a.stride {
			cell := &s.cells[other]
			cell.count--
			cell.xor ^= l
			switch cell.count {
			case 0:
				s.expose(other)
				s.lines[l].only -= cell.weight
			case 1:
				s.lines[cell.xor].only += cell.weight
			}
		}
		s.spend(4 * int(a.side))
	}
}

// expose lists a cube as bare.
func (s *cover) expose(c int32) {
	cell := &s.cells[c]
	cell.at, s.bare = int32(len(s.bare)), append(s.bare, c)
	for _, l := range s.start.linesAt(c) {
		s.lines[l].bare += cell.weight
	}
}

// hide is the inverse of expose.
func (s *cover) hide(c int32) {
	cell, last := &s.cells[c], s.bare[len(s.bare)-1]
	s.bare[cell.at], s.cells[last].at = last, cell.at
	s.bare = s.bare[:len(s.bare)-1]
	for _, l := range s.start.linesAt(c) {
		s.lines[l].bare -= cell.weight
	}
}
