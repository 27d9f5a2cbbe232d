package route

import (
	"bytes"
	"math"
	"slices"
)

// A diver is one IDA* search (Korf 1985) over pattern databases.
type diver struct {
	*search
	*patterns
	tileAt        []int // -1 for a blank
	holes         []int
	index, mirror []int // by group: the entry of the state, and of its mirror image if that is used
	limit, beyond int   // of this pass, and the least total seen past it
	until         int64 // the count of states at which to give up
	halted        bool
	path          []Move // backwards
}

// deepen runs IDA* through at most most states, with the largest tables of at most entries each.
func (s *search) deepen(entries int, most int64) {
	if s.over() {
		return
	}
	if size := s.groupSize(entries); s.held == nil || s.held.size < size {
		built := s.buildPatterns(size)
		if built == nil {
			return
		}
		s.held = built
	}
	d := s.newDiver()
	d.until = s.States + most
	left, mirrored := d.sum(d.index), d.sum(d.mirror)
	s.prove(max(left, mirrored))
	for !s.over() {
		d.limit, d.beyond = s.Bound, math.MaxInt32
		if d.dive(0, left, mirrored, Move{-1, -1}) {
			slices.Reverse(d.path)
			s.offer(d.path)
		}
		if d.halted || s.over() {
			return
		}
		s.prove(d.beyond)
	}
}

func (s *search) newDiver() *diver {
	d := &diver{search: s, patterns: s.held, index: make([]int, len(s.held.tables))}
	if s.Mirror != nil && s.alike == 1 {
		d.mirror = make([]int, len(d.index))
	}
	homes := slices.Clone(s.Goal)
	for cell, kind := range s.Start {
		if kind == 0 {
			d.tileAt, d.holes = append(d.tileAt, -1), append(d.holes, cell)
			continue
		}
		tile := bytes.IndexByte(homes, kind)
		homes[tile] = 0
		d.tileAt = append(d.tileAt, tile)
		d.index[d.group[tile]] += cell * d.weight[tile]
		if d.mirror != nil {
			image := s.Mirror[tile]
			d.mirror[d.group[image]] += s.Mirror[cell] * d.weight[image]
		}
	}
	return d
}

func (d *diver) sum(index []int) (sum int) {
	for group, entry := range index {
		sum += int(d.tables[group][entry])
	}
	return sum
}

// dive reports whether the goal lies within the limit. left and mirrored are the tables' sums.
func (d *diver) dive(depth, left, mirrored int, last Move) bool {
	if left == 0 {
		return true
	}
	if !d.visit(8*len(d.holes)) || d.States > d.until {
		d.halted = true
		return false
	}
	depth++
	for h, to := range d.holes {
		for _, from := range d.Beside[to] {
			tile := d.tileAt[from]
			if tile < 0 || from == last.To && to == last.From {
				continue
			}
			if to < last.To && to != last.From && from != last.To {
				continue // moves that share no cell commute, so one order is enough
			}
			group := d.group[tile]
			table, was := d.tables[group], d.index[group]
			now := was + (to-from)*d.weight[tile]
			nextLeft, nextMirrored := left+int(table[now])-int(table[was]), 0
			if depth+nextLeft > d.limit {
				d.beyond = min(d.beyond, depth+nextLeft)
				continue
			}
			var imageGroup, imageWas int
			if d.mirror != nil {
				image := d.Mirror[tile]
				imageGroup = d.group[image]
				table, imageWas = d.tables[imageGroup], d.mirror[imageGroup]
				imageNow := imageWas + (d.Mirror[to]-d.Mirror[from])*d.weight[image]
				nextMirrored = mirrored + int(table[imageNow]) - int(table[imageWas])
				if depth+nextMirrored > d.limit {
					d.beyond = min(d.beyond, depth+nextMirrored)
					continue
				}
				d.mirror[imageGroup] = imageNow
			}
			d.index[group], d.holes[h], d.tileAt[from], d.tileAt[to] = now, from, -1, tile
			found := d.dive(depth, nextLeft, nextMirrored, Move{from, to})
			d.index[group], d.holes[h], d.tileAt[from], d.tileAt[to] = was, to, tile, -1
			if d.mirror != nil {
				d.mirror[imageGroup] = imageWas
			}
			if found {
				d.path = append(d.path, Move{from, to})
			}
			if found || d.halted {
				return found
			}
		}
	}
	return false
}
