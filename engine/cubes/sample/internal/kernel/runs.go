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
}

func newRuns(box cubes.Box) runs {
	r := make(runs, box.Dims())
	for axis := range r {
		side, stride := box.Side(axis), box.Stride(axis)
		words := box.Volume()/side*(side+1)/64 + 1
		t := tape{make([]uint64, words), make([]uint64, words), make([]uint32, box.Volume()), cubes.Cube(stride)}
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

// rays returns the number of cubes that follow on unbroken below a cube, and above it.
func (t *tape) rays(c cubes.Cube) (below, above int) {
	place := int(t.place[c])
	w, bit := place>>6, uint64(1)<<(place&63)
	down, up := w, w
	under, over := ^t.bits[w]&(bit-1), ^t.bits[w]&-bit
	for under == 0 {
		down--
		under = ^t.bits[down]
	}
	for over == 0 {
		up++
		over = ^t.bits[up]
	}
	return place - down*64 - bits.Len64(under), up*64 + bits.TrailingZeros64(over) - place - 1
}

func (r runs) yield(c cubes.Cube) int {
	yield := 1
	for axis := range r {
		below, above := r[axis].rays(c)
		yield += below + above
	}
	return yield
}

// take removes a cube and its rays. The rays meet only in that cube, so it goes last.
func (r runs) take(c cubes.Cube) {
	for axis := range r {
		below, above := r[axis].rays(c)
		stride := r[axis].stride
		r.vacate(c-cubes.Cube(below)*stride, c-stride, stride)
		r.vacate(c+stride, c+cubes.Cube(above)*stride, stride)
	}
	r.vacate(c, c, 1)
}

func (r runs) vacate(first, last, stride cubes.Cube) {
	if first > last {
		return
	}
	for axis := range r {
		t := &r[axis]
		for c := first; c <= last; c += stride {
			t.bits[t.place[c]/64] &^= 1 << (t.place[c] % 64)
		}
	}
}
