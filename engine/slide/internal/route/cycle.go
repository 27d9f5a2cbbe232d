package route

import (
	"bytes"
	"slices"
)

// cycle solves a puzzle with one blank and distinct tiles three tiles at a time. It brings them to a
// square of cells, turns them once, and takes back the moves that brought them, which restores all
// other tiles. play must make each move on p.Start.
func (s *search) cycle(p Puzzle, play func(Move)) bool {
	playAll := func(moves []Move) {
		for _, m := range moves {
			play(m)
		}
	}
	home := s.fetch(p, nil, nil, bytes.IndexByte(p.Goal, 0))
	if home == nil {
		return false
	}
	playAll(home)
	squares := p.squares()
	for cell, tile := range p.Goal {
		if p.Start[cell] == tile {
			continue
		}
		source := bytes.IndexByte(p.Start, tile)
		third := bytes.IndexByte(p.Goal, p.Start[cell])
		for other := cell + 1; third == source && other < len(p.Goal); other++ {
			if p.Start[other] != p.Goal[other] {
				third = other // there is one, as the parity is right
			}
		}
		cost := func(q [4]int) int { return s.far[q[0]][source] + s.far[q[1]][cell] + s.far[q[2]][third] }
		slices.SortStableFunc(squares, func(a, b [4]int) int { return cost(a) - cost(b) })
		for _, q := range squares[:min(len(squares), 6)] {
			if setup := s.fetch(p, []int{source, cell, third}, q[:3], q[3]); setup != nil {
				playAll(slices.Concat(setup, []Move{{q[2], q[3]}, {q[1], q[2]}, {q[0], q[1]}, {q[3], q[0]}}, backwards(setup)))
				break
			}
		}
		if p.Start[cell] != tile {
			return false
		}
	}
	return true
}

// squares lists the rings of four cells, from each cell and in each direction.
func (p Puzzle) squares() (squares [][4]int) {
	for a, beside := range p.Beside {
		for _, b := range beside {
			for _, c := range p.Beside[b] {
				for _, d := range p.Beside[c] {
					if c != a && d != b && slices.Contains(beside, d) {
						squares = append(squares, [4]int{a, b, c, d})
					}
				}
			}
		}
	}
	return squares
}
