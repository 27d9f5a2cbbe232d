package route

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// grid has the given blanks, and tiles of that many kinds, or distinct ones for 0. Its start is a random walk away.
func grid(rng *rand.Rand, rows, columns, blanks, kinds int) Puzzle {
	cells := rows * columns
	p := Puzzle{Beside: make([][]int, cells), Goal: make([]byte, cells)}
	join := func(a, b int) { p.Beside[a], p.Beside[b] = append(p.Beside[a], b), append(p.Beside[b], a) }
	for cell, tile := range rng.Perm(cells) {
		if cell >= columns {
			join(cell, cell-columns)
		}
		if cell%columns > 0 {
			join(cell, cell-1)
		}
		if tile >= blanks {
			p.Goal[cell] = byte(tile)
			if kinds > 0 {
				p.Goal[cell] = byte(1 + tile%kinds)
			}
		}
	}
	p.Start = slices.Clone(p.Goal)
	for range 30*cells + rng.IntN(2) {
		moves := p.appendMoves(nil, p.Start)
		moves[rng.IntN(len(moves))].swap(p.Start)
	}
	return p
}

func fresh(p Puzzle) *search {
	return new(Solver).begin(p, Limits{Memory: 1 << 28, Go: func(Result) bool { return true }}, Result{})
}

func checkSolves(t *testing.T, p Puzzle, moves []Move) {
	t.Helper()
	state := slices.Clone(p.Start)
	for _, m := range moves {
		if !slices.Contains(p.appendMoves(nil, state), m) {
			t.Fatalf("%v to %v: %v is illegal", p.Start, p.Goal, m)
		}
		m.swap(state)
	}
	if !bytes.Equal(state, p.Goal) {
		t.Fatalf("%v to %v: %v is no solution", p.Start, p.Goal, moves)
	}
}

// Package slide holds meet against a plain search, as meet settles all its small boards.
func TestMethodsAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 5))
	mirrored := 0
	for round := range 60 {
		shape := [][2]int{{3, 3}, {2, 4}, {3, 3}, {3, 3}, {3, 6}}[round%5]
		blanks, kinds := 1+rng.IntN(4)/2*rng.IntN(3), []int{0, 0, 0, 3, 6}[rng.IntN(5)]
		if shape[1] == 6 {
			blanks, kinds = 15, kinds/2
		}
		p := grid(rng, shape[0], shape[1], blanks, kinds)
		if shape[1] == 3 && blanks == 1 && bytes.IndexByte(p.Goal, 0)%4 == 0 {
			p.Mirror = []int{0, 3, 6, 1, 4, 7, 2, 5, 8}
			mirrored++
		}
		want := fresh(p)
		want.meet(1 << 17)
		checkSolves(t, p, want.Moves)
		for name, method := range map[string]func(*search){
			"A*":           func(s *search) { s.offer(s.bestFirst(p, s.assigner.bound, 1<<16, true)) },
			"single tiles": func(s *search) { s.deepen(1, math.MaxInt32) },
			"tables":       func(s *search) { s.deepen(1<<13, math.MaxInt32) },
		} {
			s := fresh(p)
			if method(s); s.Bound != want.Bound || len(s.Moves) != len(want.Moves) {
				t.Fatalf("%v to %v: %s gives %v, want %v", p.Start, p.Goal, name, s.Result, want.Result)
			}
			checkSolves(t, p, s.Moves)
		}
	}
	if mirrored == 0 {
		t.Error("no puzzle had a mirror")
	}
}

func TestMatchIsCheapest(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	a := fresh(grid(rng, 6, 6, 1, 0)).assigner
	var cheapest func(tiles, homes []int) int
	cheapest = func(tiles, homes []int) int {
		if len(tiles) == 0 {
			return 0
		}
		least := math.MaxInt
		for i, home := range homes {
			least = min(least, a.far[tiles[0]][home]+cheapest(tiles[1:], omit(homes, []int{i})))
		}
		return least
	}
	for round := range 120 {
		cells, size := rng.Perm(36), 1+round%6
		tiles, homes := cells[:size], cells[size:2*size]
		if got, want := a.match(tiles, homes), cheapest(tiles, homes); got != want || a.nearest(tiles, homes) > want {
			t.Fatalf("%v to %v: got %d, want %d", tiles, homes, got, want)
		}
	}
}

func TestBuildSolves(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 7))
	for round := range 48 {
		p := grid(rng, 2+rng.IntN(5), 3+rng.IntN(4), 1+round%3, []int{0, 0, 2, 9}[round%4])
		checkSolves(t, p, fresh(p).build())
	}
}

// Whenever a search is cut short, by memory or by its caller, what it reports must be true.
func TestCutShortStaysTrue(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 10))
	for round := range 40 {
		p := grid(rng, 3, 3, 1+round%2, []int{0, 0, 3}[round%3])
		want := fresh(p)
		want.meet(1 << 17)
		asks := rng.IntN(8)
		limits := Limits{Memory: 1 << rng.IntN(20), Go: func(Result) bool { asks--; return asks >= 0 }}
		var solver Solver
		got := solver.Finish(p, limits, solver.Glance(p, limits), true)
		if got.Impossible || got.Bound > want.Bound {
			t.Fatalf("%v to %v: got %v, but the shortest has %d moves", p.Start, p.Goal, got, want.Bound)
		}
		if got.Moves != nil {
			checkSolves(t, p, got.Moves)
		}
		small := fresh(p)
		small.memory = limits.Memory
		if moves := small.build(); moves != nil {
			checkSolves(t, p, moves)
		}
	}
}

func TestCycleSolves(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 9))
	for range 8 {
		p := grid(rng, 2+rng.IntN(3), 3+rng.IntN(2), 1, 0)
		work := p.without(nil)
		var moves []Move
		fresh(p).cycle(work, func(m Move) {
			m.swap(work.Start)
			moves = append(moves, m)
		})
		checkSolves(t, p, moves)
	}
}
