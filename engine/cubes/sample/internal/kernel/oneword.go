package kernel

import (
	"math/bits"

	"grabbingcubes/engine/cubes"
)

// oneWord plays Grabbing Cubes under Through on a box of at most 64 cubes. The position is
// a single word, a bit for each cell in x, y, z order, and a yield is one population count.
type oneWord struct {
	full  uint64
	reach [64]uint64 // the cells on each cell's three lines
	cubes [64]cubes.Cube
}

func newOneWord(s shape) *oneWord {
	k := &oneWord{full: fullSet[[1]uint64](s.volume())[0]}
	cell := func(x, y, z int) uint64 { return 1 << ((x*s.ny+y)*s.nz + z) }
	for c := range s.volume() {
		x, y, z := c/s.nz/s.ny, c/s.nz%s.ny, c%s.nz
		k.cubes[c] = s.cube(uint8(x), uint8(y), uint8(z))
		for i := range s.nz {
			k.reach[c] |= cell(i%s.nx, y, z) | cell(x, i%s.ny, z) | cell(x, y, i)
		}
	}
	return k
}

func (k *oneWord) Play(t *Table) {
	box := k.full
	ties, yield := box, bits.OnesCount64(k.reach[0])
	for box != 0 {
		options := bits.OnesCount64(ties)
		c := lowest(0, dropLowest(ties, t.stream.Below(options))) % 64
		if t.Record {
			t.record(k.cubes[c], yield, options)
		}
		t.score(yield)
		box &^= k.reach[c]
		// Yields only fall, so the whole box is searched only when no tie has kept its yield.
		if ties, yield = k.best(box, ties&box, yield); ties == 0 {
			ties, yield = k.best(box, box, 0)
		}
	}
	t.spend(t.Length * moveWork)
}

// best returns those of some cubes that have the greatest yield, if that is at least floor.
func (k *oneWord) best(box, some uint64, floor int) (ties uint64, yield int) {
	for yield = floor; some != 0; some &= some - 1 {
		n := bits.OnesCount64(box & k.reach[lowest(0, some)%64])
		ties &= -uint64(one(n <= yield))
		ties |= some & -some & -uint64(one(n >= yield))
		yield = max(yield, n)
	}
	return ties, yield
}
