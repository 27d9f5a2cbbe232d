package count

// A symmetric word has only half as many free turns, so plain search finds them all. Each part
// takes those whose free turns begin with its own.

func (c *Counter) symmetric(fixed []uint8) (t Tally) {
	n := c.plan.Prisms
	c.space.lay(middle)
	defer c.space.lift(middle)
	if n%2 == 1 {
		c.outward(middle, middle.reversed(), n/2, fixed, func(_, _ prism) { t.Palindromes++ })
		return t
	}
	// An even snake's palindromes have a turn in the middle.
	for turn := range choices(fixed) {
		if p := middle.next(turn); c.space.lay(p) {
			c.outward(p, middle.reversed(), n/2-1, after(fixed), func(tail, head prism) {
				if t.Palindromes++; c.loops && joins(tail, head) {
					t.ClosedPalindromes++
				}
			})
			c.space.lift(p)
		}
	}
	if !c.loops {
		return t
	}
	// Half of a loop's n reversals keep two turns in place, and half keep two prisms.
	var keepingPrisms uint64
	c.outward(middle, middle.reversed(), n/2-1, fixed, func(tail, head prism) {
		for turn := range uint8(4) {
			if last := tail.next(turn); last == head.next(turn).reversed() && c.space.fits(last) {
				keepingPrisms++
			}
		}
	})
	t.Symmetries = uint64(n/2) * (t.ClosedPalindromes + keepingPrisms)
	var periodic [MaxPrisms + 1]uint64
	for shift := 1; shift < n; shift++ {
		period := gcd(shift, n)
		if period == shift {
			periodic[period] = c.repeating(middle, make([]uint8, 0, n), period, fixed)
		}
		t.Symmetries += periodic[period]
	}
	return t
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// choices yields the first fixed turn, or all four if there is none.
func choices(fixed []uint8) func(func(uint8) bool) {
	return func(yield func(uint8) bool) {
		for turn := range uint8(4) {
			if (len(fixed) == 0 || turn == fixed[0]) && !yield(turn) {
				return
			}
		}
	}
}

func after(fixed []uint8) []uint8 { return fixed[min(1, len(fixed)):] }

// joins reports whether the free faces of a snake's two ends meet.
func joins(tail, head prism) bool {
	return tail.cell+steps[tail.out] == head.cell && tail.out == head.out^1
}

// outward adds the same turns to both ends.
func (c *Counter) outward(tail, head prism, length int, fixed []uint8, found func(tail, head prism)) {
	if length == 0 {
		found(tail, head)
		return
	}
	for turn := range choices(fixed) {
		if p, q := tail.next(turn), head.next(turn); c.space.lay(p) {
			if c.space.lay(q) {
				c.outward(p, q, length-1, after(fixed), found)
				c.space.lift(q)
			}
			c.space.lift(p)
		}
	}
}

// repeating counts the closed snakes whose cyclic word goes on from this one, and has a period.
func (c *Counter) repeating(end prism, word []uint8, period int, fixed []uint8) (count uint64) {
	left := c.plan.Prisms - len(word)
	if len(word) == period { // few words come back to the start, and that is quick to see
		p := end
		for range left / period {
			for _, turn := range word {
				p = p.next(turn)
			}
		}
		if p != middle {
			return 0
		}
	}
	if left == 1 {
		return 1
	}
	for turn := range choices(fixed) {
		if len(word) >= period && turn != word[len(word)-period] {
			continue
		}
		if p := end.next(turn); c.space.lay(p) {
			count += c.repeating(p, append(word, turn), period, after(fixed))
			c.space.lift(p)
		}
	}
	return count
}
