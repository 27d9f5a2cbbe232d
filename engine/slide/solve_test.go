package slide_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"grabbingcubes/engine/slide"
)

// checkMoves fails unless the moves lead from one board to the other.
func checkMoves(t testing.TB, from, to slide.Board, s slide.Solution) {
	t.Helper()
	b := from
	for _, m := range s.Moves {
		var err error
		if b, err = b.Slide(m); err != nil {
			t.Fatalf("%v to %v: %v", from, to, err)
		}
	}
	if !b.Equal(to) || !s.Decided || !s.Solvable || s.LowerBound > len(s.Moves) {
		t.Fatalf("%v to %v: %+v is no solution", from, to, s)
	}
}

func checkShortest(t testing.TB, solver *slide.Solver, from, to slide.Board, length int) {
	t.Helper()
	s, err := solver.Solve(from, to)
	if err != nil || !s.Optimal || s.Moves == nil || len(s.Moves) != length || s.LowerBound != length {
		t.Fatalf("%v to %v: got %+v, %v, want %d moves", from, to, s, err, length)
	}
	checkMoves(t, from, to, s)
}

// countingBoard has the blank first, and then the tiles in order.
func countingBoard(sides ...int) slide.Board {
	b := slide.Board{Sides: sides}
	size := 1
	for _, side := range sides {
		size *= side
	}
	for tile := range size {
		b.Cells = append(b.Cells, tile)
	}
	return b
}

func TestSolveAgreesWithPlainSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 2))
	var solver slide.Solver
	for round := range 120 {
		from := walledBoard(rng, 1+round%3)
		states, depths := plainDepths(from, 2000)
		if states == nil {
			continue
		}
		for range 3 {
			to := nearTarget(rng, states)
			if depth, ok := depths[plainKey(to)]; ok {
				checkShortest(t, &solver, from, to, depth)
			} else if s, err := solver.Solve(from, to); err != nil || !s.Decided || s.Solvable || s.Moves != nil {
				t.Fatalf("%v to %v has no solution, but got %+v, %v", from, to, s, err)
			}
		}
	}
}

func TestSolveHypercubes(t *testing.T) {
	var solver slide.Solver
	from := countingBoard(2, 2, 2, 2, 2, 2)
	for cell := range from.Cells {
		from.Cells[cell] = min(cell, 2)
	}
	states, depths := plainDepths(from, 5000)
	last := states[len(states)-1]
	checkShortest(t, &solver, from, last, depths[plainKey(last)])

	from = countingBoard(2, 2, 2, 2)
	to := from.Scramble(rand.New(rand.NewPCG(6, 3)))
	there, err := solver.Solve(from, to)
	if err != nil || !there.Optimal {
		t.Fatalf("got %+v, %v", there, err)
	}
	checkMoves(t, from, to, there)
}

// korfInstances returns the boards of testdata/korf.txt and their shortest lengths.
func korfInstances(t testing.TB) (boards []slide.Board, lengths []int) {
	text, err := os.ReadFile("testdata/korf.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var numbers []int
		for field := range strings.FieldsSeq(line) {
			number, err := strconv.Atoi(field)
			if err != nil {
				t.Fatal(err)
			}
			numbers = append(numbers, number)
		}
		boards, lengths = append(boards, slide.Board{Sides: []int{4, 4}, Cells: numbers[:16]}), append(lengths, numbers[16])
	}
	return boards, lengths
}

func TestSolveKorf(t *testing.T) {
	boards, lengths := korfInstances(t)
	var solver slide.Solver
	checkShortest(t, &solver, boards[1], countingBoard(4, 4), lengths[1])
	checkShortest(t, &solver, countingBoard(4, 4), boards[8], lengths[8])
}

func TestSolveStopsWithWhatItHas(t *testing.T) {
	to := countingBoard(6, 6)
	from := to.Scramble(rand.New(rand.NewPCG(6, 4)))
	stop := errors.New("stop")
	solver := slide.Solver{Budget: slide.Budget{Pulse: func(p slide.Progress) error {
		if p.States < 4e5 {
			return nil
		}
		return stop
	}}}
	s, err := solver.Solve(from, to)
	if !errors.Is(err, stop) || s.Optimal || s.LowerBound == 0 || !strings.Contains(s.Reason, "stopped") {
		t.Fatalf("got %+v, %v", s, err)
	}
	checkMoves(t, from, to, s)

	solver.Budget = slide.Budget{Time: time.Nanosecond}
	if s, err = solver.Solve(from, to); err != nil || !s.Solvable || s.Moves != nil || s.LowerBound == 0 || !strings.Contains(s.Reason, "time ran out") {
		t.Errorf("with no time: got %+v, %v", s, err)
	}
}

func TestSolveLeavesUndecidedWithoutMemory(t *testing.T) {
	from := parsed(t, "{{0,0,1,-1,-1,-1,2,3},{4,5,6,7,8,9,10,11}}")
	to := slide.Board{Sides: from.Sides, Cells: slices.Clone(from.Cells)}
	to.Cells[2], to.Cells[15] = to.Cells[15], to.Cells[2]
	solver := slide.Solver{Budget: slide.Budget{Memory: 1 << 12}}
	s, err := solver.Solve(from, to)
	if err != nil || s.Decided || !strings.Contains(s.Reason, "memory ran out") {
		t.Errorf("got %+v, %v", s, err)
	}
}

// BenchmarkKorf solves the ten instances with one solver, and then each with a new one, in the
// memory that a browser allows. Tables are included.
func BenchmarkKorf(b *testing.B) {
	boards, lengths := korfInstances(b)
	run := func(name string, first, end int) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solver := slide.Solver{Budget: slide.Budget{Memory: 190 << 20}}
				for i := first; i < end; i++ {
					checkShortest(b, &solver, boards[i], countingBoard(4, 4), lengths[i])
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys>>20), "MB")
		})
	}
	run("all", 0, len(boards))
	for i := range boards {
		run(strconv.Itoa(i+1), i, i+1)
	}
}

func TestSolveLargeBoardWithCutCells(t *testing.T) {
	to := countingBoard(5, 11)
	for _, cell := range []int{5, 16, 38, 49, 53} {
		to.Cells[cell] = slide.Wall
	}
	from := to.Scramble(rand.New(rand.NewPCG(6, 8)))
	solver := slide.Solver{Budget: slide.Budget{Memory: 1 << 20, Pulse: func(p slide.Progress) error {
		if p.States < 6e5 {
			return nil
		}
		return errors.ErrUnsupported
	}}}
	s, _ := solver.Solve(from, to)
	checkMoves(t, from, to, s)
}
