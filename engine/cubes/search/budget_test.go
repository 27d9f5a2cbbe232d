package search

import (
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"grabbingcubes/engine/cubes"
)

func TestAFailedSearchGivesNoResult(t *testing.T) {
	stop := errors.New("stop")
	for want, budget := range map[string]Budget{
		"more than 3 MB of memory": {Memory: 3e6, Jobs: 2},
		"more than 0.02 s":         {Time: 20 * time.Millisecond},
		"stop":                     {Pulse: func(Progress) error { return stop }},
	} {
		game := newGame(t, "5x6x7", cubes.Getting)
		solver := New(game.Box(), game.Rules(), budget)
		result, err := solver.Solve(game)
		if err == nil || !strings.HasSuffix(err.Error(), want) || errors.Is(err, ErrTooLarge) == errors.Is(err, stop) {
			t.Errorf("got %v, want %q", err, want)
		}
		if result.Lengths != nil || solver.Knows(game) || solver.Fits(game) {
			t.Errorf("%s: a part of the search was kept", want)
		}
		// The solver still serves for a position that fits.
		for c := cubes.Cube(0); game.Left() > 20; c++ {
			_ = game.Take(c)
		}
		solver.Budget = Budget{}
		if result, err = solver.Solve(game); err != nil {
			t.Fatal(err)
		}
		checkGames(t, game, result)
	}
}

func TestTheBudgetBoundsAllThatIsAllocated(t *testing.T) {
	const budget, buffers = 3e6, 2e6 // a scout's buffers for one batch are not counted
	for _, size := range []string{"4x5x6", "100x100x100", "3x3x3x4"} {
		game := newGame(t, size, cubes.Getting)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := New(game.Box(), game.Rules(), Budget{Memory: budget}).Solve(game)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, ErrTooLarge) || used > budget+buffers {
			t.Errorf("%s took %d bytes: %v", size, used, err)
		}
	}
}

func TestForecast(t *testing.T) {
	for choice, sizes := range map[cubes.Choice]map[string]bool{
		cubes.Grabbing: {"0x3x3": true, "3x4x5": true, "6x6x6": true, "2x40x40": true, "7x11x13": false, "100x100x100": false},
		cubes.Getting:  {"3x6x7": true, "4x5x5": true, "5x6x7": false},
	} {
		for size, want := range sizes {
			game := newGame(t, size, choice)
			if got := New(game.Box(), game.Rules(), Budget{Memory: 190e6}).Fits(game); got != want {
				t.Errorf("%s, %v: Fits is %v", size, choice, got)
			}
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, game := range []*cubes.Game{
		newGame(b, "4x5x5", cubes.Getting), newGame(b, "3x6x7", cubes.Getting),
		newGame(b, "6x6x6", cubes.Grabbing), newGame(b, "2x100x100", cubes.Grabbing),
	} {
		b.Run(game.Box().String()+"-"+game.Rules().Choice.String(), func(b *testing.B) {
			for b.Loop() {
				result, err := New(game.Box(), game.Rules(), Budget{Jobs: runtime.GOMAXPROCS(0)}).Solve(game)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(result.Positions), "positions")
			}
		})
	}
}
