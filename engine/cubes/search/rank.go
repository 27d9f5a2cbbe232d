package search

import "slices"

// peeling is the index of cubes by plane, which only a position with tied planes needs.
type peeling struct {
	end     []int32 // by plane: where its cubes end in members
	members []int32
	marks   []uint64 // by cube: its hash, with the ranked planes that hold it
}

// A tie of this many planes that a pick does not split is nearly always fully symmetric, so the
// rest of it is picked at once.
const largeTie = 16

// settle refines until no more planes come apart, and sorts those that hold cubes.
func (l *labeller) settle() {
	l.open = l.open[:0]
	for p, occupied := range l.occupied {
		if occupied && int(l.axisOf[p]) != l.up {
			l.open = append(l.open, uint64(p))
		}
	}
	for before, ties := len(l.open), l.sortOpen(); ties > 0 && ties < before; before, ties = ties, l.sortOpen() {
		l.refine()
	}
	l.sorted = append(l.sorted[:0], l.open...)
}

// rankPlanes ranks the planes in order of colour. Of planes that stay tied, one is picked, and
// its cubes recolour the planes that cross it. So a position costs a few passes over its cubes
// however symmetric it is.
func (l *labeller) rankPlanes(salt uint64) {
	l.open = append(l.open[:0], l.sorted...)
	for _, entry := range l.sorted {
		l.colour[entry&planeMask] = entry &^ planeMask
	}
	for step, lastTie := uint64(0), uint64(0); len(l.open) > 0; step++ {
		// Planes with a colour of their own take their ranks, and the smallest tie is noted.
		open, kept, tie, tieSize := l.open, 0, 0, len(l.open)+1
		peeled := false
		for i, size := 0, 0; i < len(open); i += size {
			for size = 1; i+size < len(open) && (open[i]^open[i+size])>>planeBits == 0; {
				size++
			}
			if size == 1 {
				l.rank(open[i] & planeMask)
				if step > 0 {
					l.peel(open[i]&planeMask, step)
					peeled = true
				}
				continue
			}
			if size < tieSize {
				tie, tieSize = kept, size
			}
			kept += copy(open[kept:], open[i:i+size])
		}
		if l.open = open[:kept]; kept == 0 {
			return
		}
		if !peeled {
			if !l.tied {
				l.tied = true
				l.index()
			}
			if step == 0 {
				l.marks = append(l.marks[:0], l.hash...)
			}
			picks, colour := 1, open[tie]&^planeMask
			if tieSize >= largeTie && colour|uint64(tieSize+1) == lastTie {
				picks = tieSize
			}
			for i := tie; i < tie+picks; i++ {
				salt = mix(salt)
				j := i + int((salt>>32)*uint64(tie+tieSize-i)>>32)
				open[i], open[j] = open[j], open[i]
				l.rank(open[i] & planeMask)
				l.peel(open[i]&planeMask, step)
			}
			l.open, lastTie = slices.Delete(l.open, tie, tie+picks), colour|uint64(tieSize)
		}
		l.sortOpen()
	}
}

// sortOpen sorts the open planes by their present colours, and counts those that repeat a colour.
func (l *labeller) sortOpen() (ties int) {
	open := l.open
	for i, entry := range open {
		open[i] = l.colour[entry&planeMask]&^planeMask | entry&planeMask
	}
	slices.Sort(open)
	for i := 1; i < len(open); i++ {
		if (open[i]^open[i-1])>>planeBits == 0 {
			ties++
		}
	}
	return ties
}

func (l *labeller) rank(plane uint64) {
	axis := l.axisOf[plane]
	if l.used[axis] == 0 {
		l.axes = append(l.axes, int(axis))
	}
	l.offset[plane] = l.used[axis]
	l.used[axis]++
}

func (l *labeller) index() {
	l.end, l.members = sized(l.end, l.planes), sized(l.members, len(l.spots))
	end := l.end
	clear(end)
	for _, s := range l.spots {
		end[s.plane]++
	}
	total := int32(0)
	for p, count := range end {
		end[p], total = total, total+count
	}
	members, cube, axes := l.members, int32(0), l.dims
	for _, s := range l.spots {
		members[end[s.plane]] = cube
		end[s.plane]++
		if axes--; axes == 0 {
			cube, axes = cube+1, l.dims
		}
	}
}

// peel recolours the planes that cross one that has just been ranked.
func (l *labeller) peel(plane, step uint64) {
	first := int32(0)
	if plane > 0 {
		first = l.end[plane-1]
	}
	stamp := mix(step<<planeBits + uint64(l.offset[plane]) + 1)
	dims, marks, all, colour := l.dims, l.marks, l.spots, l.colour
	for _, i := range l.members[first:l.end[plane]] {
		mark, spots := mix(marks[i]+stamp), all[int(i)*dims:][:dims]
		if marks[i] = mark; dims == 3 {
			colour[spots[0].plane] += mark
			colour[spots[1].plane] += mark
			colour[spots[2].plane] += mark
			continue
		}
		for _, s := range spots {
			colour[s.plane] += mark
		}
	}
}
