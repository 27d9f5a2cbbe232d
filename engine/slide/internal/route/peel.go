package route

import (
	"bytes"
	"math"
	"slices"
)

const (
	coreCells    = 8 // left to one last search
	longestChain = 4 // of cells that are filled together
)

// build finds a long solution of a puzzle with no cut cell, or returns nil.
func (s *search) build() []Move {
	if s.over() || !sturdy(s.Beside) {
		return nil
	}
	moves, state := []Move{}, slices.Clone(s.Start)
	p, ok := s.named(state)
	if !ok && s.blanks > 1 {
		// Two blanks on unlike colours: after any move, trading their roles changes the parity.
		moves = s.appendMoves(moves, state)[:1]
		moves[0].swap(state)
		p, ok = s.named(state)
	}
	play := func(m Move) {
		m.swap(p.Start)
		if state[m.From] != 0 { // not a spare blank
			m.swap(state)
			moves = Then(moves, m)
		}
	}
	if ok && (s.peel(p, play) || s.cycle(p, play)) {
		return moves
	}
	return nil
}

// peel solves as people do: it fills a few outer cells, and never touches them again. What is left
// always has no cut cell and is more than a ring, so it stays solvable (Wilson 1974). Walls may
// leave a core that is too hard, and then it returns false.
func (s *search) peel(p Puzzle, play func(Move)) bool {
	cells := make([]int, len(p.Start)) // of the whole puzzle, by cell of the rest
	for cell := range cells {
		cells[cell] = cell
	}
	for rest := p.without(nil); ; {
		chain := rest.outerChain()
		steps := s.fill(rest, chain)
		for _, m := range steps {
			m.swap(rest.Start)
			play(Move{cells[m.From], cells[m.To]})
		}
		if steps == nil || chain == nil {
			return steps != nil
		}
		rest, cells = rest.without(chain), omit(cells, chain)
	}
}

// named returns the puzzle from state with one blank and distinct tiles, and whether its parity
// is right. Each identical tile takes the nearest home left. Spare blanks pose as tiles.
func (s *search) named(state []byte) (Puzzle, bool) {
	cells := len(state)
	p := Puzzle{Beside: s.Beside, Start: make([]byte, cells), Goal: make([]byte, cells)}
	hole := bytes.IndexByte(s.Goal, 0)
	for cell := range cells {
		p.Goal[cell] = byte((cell - hole + cells) % cells)
	}
	placed, filled := make([]bool, cells), make([]bool, cells)
	for reach := 0; slices.Contains(placed, false); reach++ {
		for cell, kind := range state {
			for home, far := range s.far[cell] {
				if far == reach && !placed[cell] && !filled[home] && s.Goal[home] == kind {
					p.Start[cell], placed[cell], filled[home] = p.Goal[home], true, true
				}
			}
		}
	}
	even := func() bool { return swaps(p.Start, p.Goal)%2 == p.parity(s.far) }
	if even() {
		return p, true
	}
	for cell, kind := range state {
		for other := range cell {
			if state[other] == kind {
				if (Move{cell, other}).swap(p.Start); even() {
					return p, true
				}
				Move{cell, other}.swap(p.Start)
			}
		}
	}
	return p, false
}

// swaps is the least number of swaps that turns one order of distinct tiles into another.
func swaps(some, others []byte) (count int) {
	some = slices.Clone(some)
	for cell, tile := range others {
		if at := bytes.IndexByte(some, tile); at != cell {
			Move{at, cell}.swap(some)
			count++
		}
	}
	return count
}

// outerChain picks the cells to fill next, far from the blank's home: one cell, or a run of cells
// with two neighbours each, as short as can be. It returns nil once only a core is left.
func (p Puzzle) outerChain() []int {
	if len(p.Goal) <= coreCells {
		return nil
	}
	hole := bytes.IndexByte(p.Goal, 0)
	far := distancesFrom(p.Beside, hole)
	var chains [][]int
	for cell := range p.Goal {
		chain := []int{cell}
		for i := 0; i < len(chain) && len(p.Beside[cell]) == 2; i++ {
			for _, next := range p.Beside[chain[i]] {
				if len(p.Beside[next]) == 2 && !slices.Contains(chain, next) {
					chain = append(chain, next)
				}
			}
		}
		if len(chain) <= longestChain && !slices.Contains(chain, hole) {
			chains = append(chains, chain)
		}
	}
	cost := func(chain []int) int { return 1024*max(2, len(chain)) - far[chain[0]] }
	slices.SortStableFunc(chains, func(a, b []int) int { return cost(a) - cost(b) })
	for _, chain := range chains {
		if sturdy(p.without(chain).Beside) {
			return chain
		}
	}
	return nil
}

// fill returns moves that bring home the tiles of a chain, or all tiles if it is nil.
func (s *search) fill(p Puzzle, chain []int) []Move {
	if chain == nil {
		bound := newAssigner(p.Goal, p.distances()).bound
		return s.greedy(p, func(state []byte) int { return 3 * bound(state) })
	}
	var from []int
	for _, home := range chain {
		from = append(from, bytes.IndexByte(p.Start, p.Goal[home]))
	}
	return s.fetch(p, from, chain, -1)
}

// greedy tries a small store first, as most of its searches are tiny.
func (s *search) greedy(p Puzzle, estimate func([]byte) int) []Move {
	if moves := s.bestFirst(p, estimate, s.room(1<<11), false); moves != nil {
		return moves
	}
	return s.bestFirst(p, estimate, s.room(1<<16), false)
}

// fetch returns moves that take the tiles in some cells to others, and the blank to cell rest unless
// that is -1. It makes all other tiles alike.
func (s *search) fetch(p Puzzle, from, to []int, rest int) []Move {
	const step = 8 // outweighs the five moves that it takes to push a tile one cell in a straight line
	start := make([]byte, len(p.Start))
	for cell, tile := range p.Start {
		start[cell] = min(tile, 1)
	}
	for i, cell := range from {
		start[cell] = byte(i + 2)
	}
	known := make([][]int, len(start))
	far := func(cell int) []int {
		if known[cell] == nil {
			known[cell] = distancesFrom(p.Beside, cell)
		}
		return known[cell]
	}
	return s.greedy(Puzzle{Beside: p.Beside, Start: start}, func(state []byte) int {
		sum, nearest, hole := 0, math.MaxInt, bytes.IndexByte(state, 0)
		for i, home := range to {
			if at := bytes.IndexByte(state, byte(i+2)); at != home {
				sum, nearest = sum+step*far(home)[at], min(nearest, far(at)[hole])
			}
		}
		switch {
		case sum > 0:
			return sum + 2*nearest
		case rest >= 0:
			return 2 * far(rest)[hole]
		}
		return 0
	})
}

func omit[T any](all []T, gone []int) (kept []T) {
	for i, item := range all {
		if !slices.Contains(gone, i) {
			kept = append(kept, item)
		}
	}
	return kept
}

// without returns the puzzle on the other cells, numbered afresh.
func (p Puzzle) without(gone []int) Puzzle {
	number := make([]int, len(p.Goal))
	for cell, next := 0, 0; cell < len(number); cell++ {
		if number[cell] = -1; !slices.Contains(gone, cell) {
			number[cell], next = next, next+1
		}
	}
	rest := Puzzle{Beside: omit(p.Beside, gone), Start: omit(p.Start, gone), Goal: omit(p.Goal, gone)}
	for cell, others := range rest.Beside {
		rest.Beside[cell] = make([]int, 0, len(others))
		for _, other := range others {
			if number[other] >= 0 {
				rest.Beside[cell] = append(rest.Beside[cell], number[other])
			}
		}
	}
	return rest
}

// sturdy reports whether the cells are joined, have no cut cell, and are more than a ring.
func sturdy(beside [][]int) bool {
	order, clock, cut := make([]int, len(beside)), 0, false
	var visit func(int) int
	visit = func(cell int) int {
		clock++
		order[cell] = clock
		low := clock
		for _, next := range beside[cell] {
			if order[next] != 0 {
				low = min(low, order[next])
				continue
			}
			below := visit(next)
			cut = cut || below >= order[cell] && order[next] > 2 // the root may have one child
			low = min(low, below)
		}
		return low
	}
	if !slices.ContainsFunc(beside, func(others []int) bool { return len(others) > 2 }) {
		return false
	}
	visit(0)
	return !cut && clock == len(beside)
}
