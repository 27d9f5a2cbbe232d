package hunt

// A block is the height and width of a rectangle of blanks.
type block [2]int

// A layout limits blocks: their heights and widths in all, and each one's height plus width.
type layout struct{ height, width, girth int }

// even returns blocks of about one size.
func (room layout) even(h *Hunt) []block {
	n := min(max((room.height+room.width)/room.girth-1+h.below(3), 1), room.height)
	blocks := make([]block, n)
	for g := range blocks {
		blocks[g] = block{(room.height + g) / n, (room.width + n - 1 - g) / n}
	}
	return room.fit(h, blocks)
}

// near returns blocks that differ a little from the given ones.
func (room layout) near(h *Hunt, given []block) []block {
	blocks := append([]block{}, given...)
	if h.below(8) == 0 {
		blocks = append(blocks, block{1, 1 + h.below(2)})
	}
	for range 1 + h.below(4) {
		side := &blocks[h.below(len(blocks))][h.below(2)]
		*side = max(*side+(1-2*h.below(2))*(1+h.below(1+room.girth/8)), 0)
	}
	return room.fit(h, blocks)
}

// fit shrinks blocks until they keep the limits, and drops those left empty.
func (room layout) fit(h *Hunt, blocks []block) (kept []block) {
	for side, spare := range [2]int{room.height, room.width} {
		for _, b := range blocks {
			spare -= b[side]
		}
		for spare < 0 {
			if b := &blocks[h.below(len(blocks))]; b[side] > 0 {
				b[side]--
				spare++
			}
		}
	}
	for _, b := range blocks {
		for b[0]+b[1] > room.girth {
			if b[0]+h.below(2) > b[1] {
				b[0]--
			} else {
				b[1]--
			}
		}
		if b[0] > 0 && b[1] > 0 {
			kept = append(kept, b)
		}
	}
	return kept
}
