package cubes

import "fmt"

// A Position is the box at one moment of a game. It is plain data, so it can be sent
// to a program that shows the game but does not run it.
type Position struct {
	Box   Box
	Rules Rules
	// Yields holds each cell's yield by index, and 0 where the cell is vacant.
	Yields []uint16
	// Max is the greatest of the yields.
	Max int
}

// Legal reports whether the cube may be chosen.
func (p *Position) Legal(c Cube) bool {
	if c < 0 || int(c) >= len(p.Yields) || p.Yields[c] == 0 {
		return false
	}
	return p.Rules.Choice == Getting || int(p.Yields[c]) == p.Max
}

// Check says why the cube may not be chosen, or returns nil if it may.
func (p *Position) Check(c Cube) error {
	switch {
	case p.Legal(c):
		return nil
	case p.Max == 0:
		return fmt.Errorf("the game is over: %v is empty", p.Box)
	case c < 0 || int(c) >= len(p.Yields):
		return fmt.Errorf("%v has no cube number %d", p.Box, c)
	case p.Yields[c] == 0:
		return fmt.Errorf("there is no cube left at %s", p.Box.Name(c))
	}
	return fmt.Errorf("the cube at %s yields %d; the maximum is %d, and Grabbing Cubes allows no less",
		p.Box.Name(c), p.Yields[c], p.Max)
}

// Reach appends to a list the cubes that choosing c would remove, c first.
func (p *Position) Reach(list []Cube, c Cube) []Cube {
	list = append(list, c)
	for axis := range p.Box.dims {
		first, last, stride := p.line(c, axis)
		for other := first; other <= last; other += stride {
			if other != c && p.Yields[other] > 0 {
				list = append(list, other)
			}
		}
	}
	return list
}

// line returns the span of cells that c's line covers along an axis: all the way across
// the box or, under Gaps, as far as the cubes are unbroken.
func (p *Position) line(c Cube, axis int) (first, last, stride Cube) {
	stride = Cube(p.Box.Stride(axis))
	side := Cube(p.Box.sides[axis])
	start := c - c/stride%side*stride
	end := start + (side-1)*stride
	if p.Rules.Variant != Gaps {
		return start, end, stride
	}
	first, last = c, c
	for first > start && p.Yields[first-stride] > 0 {
		first -= stride
	}
	for last < end && p.Yields[last+stride] > 0 {
		last += stride
	}
	return first, last, stride
}
