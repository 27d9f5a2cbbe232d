package kernel

import (
	"math/bits"

	"grabbingcubes/engine/cubes"
)

// runs is a position under Gaps, kept once for each axis.
type runs []tape

// A tape lays all the lines along one axis end to end, a bit for each cell, with a vacant bit
// before and after each line. So a ray is a run of ones.
type tape struct {
	bits, full []uint64
	place      []uint32 // by cell
	stride     cubes.Cube

	below, above int // the rays of the cube last measured
}

func newRuns(box cubes.Box) runs {
	r := make(runs, box.Dims())
	for axis := range r {
		side, stride := box.Side(axis), box.Stride(axis)
		words := box.Volume()/side*(side+1)/64 + 1
		t := tape{bits: make([]uint64, words), full: make([]uint64, words),
			place: make([]uint32, box.Volume()), stride: cubes.Cube(stride)}
		for c := range t.place {
			line := c/(stride*side)*stride + c%stride
			place := line*(side+1) + 1 + c/stride%side
			t.place[c] = uint32(place)
			t.full[place/64] |= 1 << (place % 64)
		}
		r[axis] = t
	}
	return r
}

func (r runs) fill() {
	for axis := range r {
		copy(r[axis].bits, r[axis].full)
	}
}

func (r runs) holds(c cubes.Cube) bool {
	place := r[0].place[c]
	return r[0].bits[place/64]>>(place%64)&1 != 0
}

// yield measures a cube's rays, and leaves their lengths in the tapes.
func (r runs) yield(c cubes.Cube) int {
	yield := 1
	for axis := range r {
		t := &r[axis]
		place := int(t.place[c])
		down, up, bit := place>>6, place>>6, uint64(1)<<(place&63)
		vacant := ^t.bits[up]
		under, over := vacant&(bit-1), vacant&-bit
		for under == 0 {
			down--
			under = ^t.bits[down]
		}
		for over == 0 {
			up++
			over = ^t.bits[up]
		}
		t.below, t.above = place-down*64-bits.Len64(under), up*64+bits.TrailingZeros64(over)-place-1
		yield += t.below + t.above
	}
	return yield
}

// take removes the cube whose yield was last asked for, and its rays.
func (r runs) take(c cubes.Cube) {
	for axis := range r {
		t := &r[axis]
		r.vacate(c-cubes.Cube(t.below)*t.stride, c+cubes.Cube(t.above)*t.stride, t.stride)
	}
}

func (r runs) vacate(first, last, stride cubes.Cube) {
	for axis := range r {
		words, places := r[axis].bits, r[axis].place
		for c := first; c <= last; c += stride {
			words[places[c]/64] &^= 1 << (places[c] % 64)
		}
	}
}
