package search

import (
	"slices"

	"grabbingcubes/engine/cubes"
)

// A labeller gives a position its key: a bit for each cube, after the planes and axes are put
// in an order that depends on the position's shape alone, as far as colour refinement can tell.
//
// Colours only choose the order. The key is the whole reordered position, so two positions
// with one key are the same game; a poor order merely stores a game twice.
//
// A cube that is alone on all its lines is a move of yield 1 wherever it lies, so the key
// leaves it out. A position is its key and its number of cubes.
type labeller struct {
	mover
	key []uint64
	// tied is set if the order involved a free choice, as any symmetry of the position does.
	tied bool

	// These describe the cubes of the key.
	source []int32  // their places in the list
	image  []int32  // their cells in the key
	hash   []uint64 // equal for symmetric cubes
	spots  []spot   // axis by axis

	colour, sum []uint64 // by plane
	occupied    []bool
	offset      []int32  // by plane: its rank on its axis, and then that times the new stride
	open        []uint64 // the planes with no rank yet: each is a colour, with the plane in its low bits
	used        [cubes.MaxDims]int32
	axes        []int // in the order in which they first came up
	peeling
}

// A spot is a cube as one axis sees it.
type spot struct {
	plane  uint32
	weight uint32 // stands for the number of cubes on its line
}

const (
	planeBits = 11
	planeMask = 1<<planeBits - 1
)

func newLabeller(g *grid) *labeller {
	return &labeller{
		mover: newMover(g), key: make([]uint64, g.words),
		colour: make([]uint64, g.planes), sum: make([]uint64, g.planes), offset: make([]int32, g.planes),
		occupied: make([]bool, g.planes),
	}
}

// label sets the key of a position. Free choices are made at random if salt is not 0.
func (l *labeller) label(list []cubes.Cube, salt uint64) {
	l.gather(list)
	l.tied, l.used, l.axes = false, [cubes.MaxDims]int32{}, l.axes[:0]
	for p := range l.colour {
		l.colour[p] = l.firstColour(p)
	}
	l.refine()
	l.refine()
	if l.rules.Variant == cubes.Gaps {
		l.mirror(salt)
	} else {
		l.rankPlanes(salt)
	}
	l.placeAxes()
	clear(l.key)
	spots, offset := l.spots, l.offset
	for i := range l.image {
		cell := int32(0)
		for _, s := range spots[:l.dims] {
			cell += offset[s.plane]
		}
		l.image[i], spots = cell, spots[l.dims:]
		l.key[cell>>6] |= 1 << (cell & 63)
	}
}

// gather sets out the cubes that are not alone.
func (l *labeller) gather(list []cubes.Cube) {
	l.tally(list)
	clear(l.occupied)
	dims, n := l.dims, 0
	source, spots := sized(l.source, len(list)), sized(l.spots, len(list)*dims)
	for i, c := range list {
		planes, into, counts := l.planesOf(c), spots[n*dims:][:dims], int32(0)
		for axis, line := range l.linesOf(c) {
			count := l.count[line]
			counts |= count
			into[axis] = spot{uint32(planes[axis]), uint32(count*count)*0x9e3779b2 + 1}
		}
		if counts != 1 {
			for _, p := range planes {
				l.occupied[p] = true
			}
			source[n] = int32(i)
			n++
		}
	}
	l.erase(list)
	l.source, l.spots, l.image, l.hash = source[:n], spots[:n*dims], sized(l.image, n), sized(l.hash, n)
}

// firstColour tells apart the planes that the rules do.
func (l *labeller) firstColour(plane int) uint64 {
	const seed = 0x2545f4914f6cdd1d
	switch axis := int(l.axisOf[plane]); {
	case axis == l.up:
		return mix(seed + uint64(plane+1))
	case l.rules.Variant == cubes.Gaps:
		return mix(seed + uint64(l.box.Side(axis)<<8+min(plane-l.firstPlane[axis], l.firstPlane[axis+1]-1-plane)))
	}
	return seed
}

// refine colours each cube by its planes and lines, and then each plane by its cubes.
func (l *labeller) refine() {
	colour, sum, spots := l.colour, l.sum, l.spots
	clear(sum)
	if l.dims == 3 { // nearly every search, and twice as fast unrolled
		for i := range l.hash {
			x, y, z := spots[0], spots[1], spots[2]
			wx, wy, wz := uint64(x.weight), uint64(y.weight), uint64(z.weight)
			h := mix(colour[x.plane]*wx + colour[y.plane]*wy + colour[z.plane]*wz)
			sum[x.plane] += h * wx
			sum[y.plane] += h * wy
			sum[z.plane] += h * wz
			l.hash[i], spots = h, spots[3:]
		}
	} else {
		for i := range l.hash {
			h := uint64(0)
			for _, s := range spots[:l.dims] {
				h += colour[s.plane] * uint64(s.weight)
			}
			h = mix(h)
			for _, s := range spots[:l.dims] {
				sum[s.plane] += h * uint64(s.weight)
			}
			l.hash[i], spots = h, spots[l.dims:]
		}
	}
	for p, s := range sum {
		colour[p] = mix(colour[p] + s)
	}
}

// mirror orders the planes when lines stop at gaps, and an axis can only be reversed.
func (l *labeller) mirror(salt uint64) {
	var look [cubes.MaxDims]uint64
	for axis := range l.dims {
		first, last := l.firstPlane[axis], l.firstPlane[axis+1]-1
		var forward, backward uint64
		for p := first; p <= last; p++ {
			forward, backward = mix(forward+l.colour[p]), mix(backward+l.colour[first+last-p])
		}
		salt = mix(salt)
		for p := first; p <= last; p++ {
			l.offset[p] = int32(p - first)
			if backward < forward || backward == forward && salt>>63 != 0 {
				l.offset[p] = int32(last - p)
			}
		}
		l.tied = l.tied || backward == forward
		look[axis], l.used[axis] = min(forward, backward), int32(last-first+1)
		at := 0
		for at < len(l.axes) && look[l.axes[at]] <= look[axis] {
			at++
		}
		l.axes = slices.Insert(l.axes, at, axis)
	}
}

// placeAxes turns ranks into offsets. The axis that uses fewest planes goes to the shortest side,
// and so on, which always fits.
func (l *labeller) placeAxes() {
	for i := 1; i < len(l.axes); i++ {
		for j := i; j > 0 && l.used[l.axes[j]] < l.used[l.axes[j-1]]; j-- {
			l.axes[j], l.axes[j-1] = l.axes[j-1], l.axes[j]
		}
	}
	for i, axis := range l.axes {
		stride := l.stride[l.bySide[i]]
		for p := l.firstPlane[axis]; p < l.firstPlane[axis+1]; p++ {
			l.offset[p] *= stride
		}
	}
	if l.up >= 0 {
		for height := range l.box.Side(l.up) {
			l.offset[l.firstPlane[l.up]+height] = int32(height) * l.stride[l.up]
		}
	}
}
