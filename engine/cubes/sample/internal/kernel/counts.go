package kernel

// A counts holds a number for each coordinate along an axis: as a rule, the cubes on each
// of the parallel lines in one plane. The numbers only fall.
//
// They are kept in unary, a set for each value, as the numbers in one plane stay close
// together and only the greatest few matter.
type counts[S set] struct {
	// atLeast[n] holds the coordinates whose number is n or more. A closed line keeps the
	// number it had, so readers must leave it out.
	atLeast []S
	// top is no less than any open line's number. After settle it is the greatest.
	top int
	// kept holds the coordinates whose number has not fallen since settle.
	kept S
}

// fill gives every coordinate in all the greatest number that there is room for.
func (c *counts[S]) fill(all S) {
	atLeast := c.atLeast
	for n := range atLeast {
		atLeast[n] = all
	}
	c.top = len(atLeast) - 1
}

// lower takes 1 from the number of every coordinate in word w of a set. None may be 0.
func (c *counts[S]) lower(w int, which uint64) {
	c.kept[w] &^= which
	atLeast := c.atLeast
	for n, above := c.top, uint64(0); ; n-- {
		here := atLeast[n][w] & which
		atLeast[n][w] ^= here ^ above
		if above = here; above == which {
			return
		}
	}
}

// lowerOne takes 1 from the number of coordinate i, which must be n.
func (c *counts[S]) lowerOne(i uint8, n int) {
	w, others := word(i, len(c.kept)), ^(uint64(1) << (i % 64))
	c.kept[w] &= others
	c.atLeast[n][w] &= others
}

// settle makes top exact, and starts kept afresh.
func (c *counts[S]) settle(open *S) {
	c.kept = *open
	for c.top > 0 && disjoint(&c.atLeast[c.top], open) {
		c.top--
	}
}

// reaching returns word w of the set of coordinates whose numbers in c and d are both
// positive and add up to sum or more. The two tops must do so, and sum must be at least 2.
func (c *counts[S]) reaching(d *counts[S], sum, w int) (found uint64) {
	for n, least := min(c.top, sum-1), max(sum-d.top, 1); ; n-- {
		found |= c.atLeast[n][w] & d.atLeast[sum-n][w]
		if n <= least {
			return found
		}
	}
}
