package kernel

import (
	"math/bits"

	"grabbingcubes/engine/cubes"
)

// oneWord plays a box of at most 64 cubes under Through, by the method of sliced with the whole
// position in registers. A word has a bit for each cell in x, y, z order.
type oneWord struct {
	choice cubes.Choice
	full   uint64
	cells  [64]struct {
		x, y, z crossing
		reach   uint64 // the cells on the three lines
		cube    cubes.Cube
	}
}

// A crossing is a line through a cell, and the lines parallel to it in the cell's planes.
type crossing struct {
	line   uint64
	starts uint64 // the first cell of each parallel line
	start  uint8  // the first cell of the line itself
}

// losers returns the cells of those planes that lose a neighbour when the line's cubes go.
// The product copies the cubes onto each parallel line, and the copies never overlap.
func (c *crossing) losers(box uint64) uint64 { return box & c.line >> (c.start % 64) * c.starts }

// fitsOneWord reports whether the cells fit a word, and their losses four bits.
func fitsOneWord(s shape) bool { return s.volume() <= 64 && s.greatestYield() <= 1<<4 }

func newOneWord(s shape, choice cubes.Choice) *oneWord {
	k := &oneWord{choice: choice, full: fullSet[[1]uint64](s.volume())[0]}
	cell := func(x, y, z int) uint64 { return 1 << ((x*s.ny+y)*s.nz + z) }
	for i := range s.volume() {
		c, x, y, z := &k.cells[i], i/s.nz/s.ny, i/s.nz%s.ny, i%s.nz
		for n := range s.nz {
			c.x.line |= cell(n%s.nx, y, z)
			c.y.line |= cell(x, n%s.ny, z)
			c.z.line |= cell(x, y, n)
			c.x.starts |= cell(0, n%s.ny, z) | cell(0, y, n)
			c.y.starts |= cell(n%s.nx, 0, z) | cell(x, 0, n)
			c.z.starts |= cell(n%s.nx, y, 0) | cell(x, n%s.ny, 0)
		}
		c.x.start, c.y.start, c.z.start = lowest(0, c.x.line), lowest(0, c.y.line), lowest(0, c.z.line)
		c.reach, c.cube = c.x.line|c.y.line|c.z.line, s.cube(uint8(x), uint8(y), uint8(z))
	}
	return k
}

func (k *oneWord) Play(t *Table) {
	var lost1, lost2, lost4, lost8 uint64
	for box := k.full; box != 0; {
		ties := box
		if k.choice == cubes.Grabbing {
			ties = prefer(prefer(prefer(prefer(box, ^lost8), ^lost4), ^lost2), ^lost1)
		}
		totals := byteTotals(ties)
		options := int(totals >> 56)
		c := &k.cells[nthBit(ties, totals, t.stream.Below(options))%64]
		yield := bits.OnesCount64(box & c.reach)
		if t.Record {
			t.record(c.cube, yield, options)
		}
		t.score(yield)

		// A cube that stays is in at most one of the move's planes, so in at most two of these.
		x, y, z := c.x.losers(box), c.y.losers(box), c.z.losers(box)
		once := x ^ y ^ z
		carry := lost1&once | (x|y|z)&^once
		lost1 ^= once
		lost2, carry = lost2^carry, lost2&carry
		lost4, carry = lost4^carry, lost4&carry
		lost8 ^= carry
		box &^= c.reach
	}
	t.spend(t.Length * moveWork)
}

// prefer returns those of some cubes that are liked, or all of them if none is.
func prefer(some, liked uint64) uint64 {
	if liked &= some; liked != 0 {
		some = liked
	}
	return some
}
