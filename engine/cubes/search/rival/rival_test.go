package rival

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/search"
)

var getting = cubes.Rules{Choice: cubes.Getting}

func newGame(size string, rules cubes.Rules) *cubes.Game {
	box, err := cubes.ParseBox(size)
	if err != nil {
		panic(err)
	}
	return cubes.NewGame(box, rules)
}

// eachGame starts a game on each size under every rule and variant.
func eachGame(sizes []string, test func(*cubes.Game, *rand.Rand)) {
	rng := rand.New(rand.NewPCG(3, 27))
	for _, size := range sizes {
		for _, choice := range []cubes.Choice{cubes.Grabbing, cubes.Getting} {
			for _, variant := range []cubes.Variant{cubes.Through, cubes.Gaps, cubes.Gravity} {
				test(newGame(size, cubes.Rules{Choice: choice, Variant: variant}), rng)
			}
		}
	}
}

func take(tb testing.TB, game *cubes.Game, c cubes.Cube) {
	tb.Helper()
	if err := game.Take(c); err != nil {
		tb.Fatalf("%v %v: %v", game.Box(), game.Rules(), err)
	}
}

// playDownTo starts again, and moves at random until so many cubes or fewer are left.
func playDownTo(t *testing.T, game *cubes.Game, left int, rng *rand.Rand) {
	for game.Reset(); game.Left() > left; {
		take(t, game, game.RandomMove(rng))
	}
}

// stopAt stops a search after a fixed amount of work, so that it gives the same move every time.
func stopAt(looks int) func() bool {
	return func() bool {
		looks--
		return looks <= 0
	}
}

// outcomes returns Alice's total under perfect play after each legal move, by trying every game.
func outcomes(t *testing.T, game *cubes.Game, known map[string]int) (all []search.Outcome) {
	for c := range cubes.Cube(game.Box().Volume()) {
		if !game.Position().Legal(c) {
			continue
		}
		take(t, game, c)
		key := []byte{byte(game.Turn())}
		for _, yield := range game.Position().Yields {
			key = append(key, byte(yield))
		}
		more, ok := known[string(key)]
		if !ok && !game.Over() {
			more = perfectTotal(game, outcomes(t, game, known)) - game.Score(cubes.Alice)
			known[string(key)] = more
		}
		all = append(all, search.Outcome{Cube: c, Alice: game.Score(cubes.Alice) + more})
		game.Undo()
	}
	return all
}

func perfectTotal(game *cubes.Game, all []search.Outcome) int {
	byTotal := func(a, b search.Outcome) int { return a.Alice - b.Alice }
	if game.Turn() == cubes.Bob {
		return slices.MinFunc(all, byTotal).Alice
	}
	return slices.MaxFunc(all, byTotal).Alice
}

// checkPerfect fails unless the advice is a perfect move, and of the greatest yield among those.
func checkPerfect(t *testing.T, game *cubes.Game, advice Advice, all []search.Outcome) {
	t.Helper()
	total, yields := perfectTotal(game, all), game.Position().Yields
	found := false
	for _, outcome := range all {
		if outcome.Alice == total {
			found = found || outcome.Cube == advice.Cube
			if yields[outcome.Cube] > yields[advice.Cube] {
				t.Fatalf("%v %v after %v: cube %d is as good as %+v, and yields more", game.Box(), game.Rules(), game.Moves(), outcome.Cube, advice)
			}
		}
	}
	if !found || !advice.Perfect || advice.Alice != total {
		t.Fatalf("%v %v after %v: got %+v, but the outcomes are %v", game.Box(), game.Rules(), game.Moves(), advice, all)
	}
}

func TestPerfectAgreesWithBruteForce(t *testing.T) {
	sacrifices := 0
	eachGame([]string{"3x4x5", "4x4x4", "2x3x2x3", "5x6", "9"}, func(game *cubes.Game, rng *rand.Rand) {
		for range 8 {
			known := map[string]int{}
			for playDownTo(t, game, 18, rng); !game.Over(); take(t, game, game.RandomMove(rng)) {
				advice := Strongest(game, nil, time.Hour, nil)
				checkPerfect(t, game, advice, outcomes(t, game, known))
				if position := game.Position(); int(position.Yields[advice.Cube]) < position.Max {
					sacrifices++
				}
			}
		}
	})
	if sacrifices == 0 {
		t.Error("greed was perfect in every position, so they test little")
	}
}

// A search that is cut short may fail to be certain, but must be right when it says that it is.
func TestPerfectAgreesWithTheSolver(t *testing.T) {
	certain, cutShort := 0, 0
	eachGame([]string{"3x4x4", "5x6x7", "3x3x2x3"}, func(game *cubes.Game, rng *rand.Rand) {
		solver := search.New(game.Box(), game.Rules(), search.Budget{Memory: 256 << 20})
		left := 16
		switch rules := game.Rules(); {
		case game.Box().Volume() == 48 && rules.Variant == cubes.Through:
			left = 48
		case rules.Choice == cubes.Grabbing || game.Box().Volume() < 60:
			left = 24
		}
		for range 2 {
			for playDownTo(t, game, left, rng); !game.Over(); take(t, game, game.RandomMove(rng)) {
				all, err := solver.Outcomes(game)
				if err != nil {
					t.Fatal(err)
				}
				checkPerfect(t, game, Strongest(game, solver, 0, nil), all)
				for looks := 1; ; looks *= 4 {
					if advice := lookAhead(game, stopAt(looks)); advice.Perfect {
						checkPerfect(t, game, advice, all)
						certain++
						break
					}
					cutShort++
				}
			}
		}
	})
	if certain == 0 || cutShort == 0 {
		t.Errorf("%d searches were certain and %d cut short; want some of each", certain, cutShort)
	}
}

func TestStrongestSolvesABoxThatFits(t *testing.T) {
	game := newGame("3x4x4", getting)
	solver := search.New(game.Box(), getting, search.Budget{Memory: 64 << 20})
	advice := Strongest(game, solver, 0, func() {})
	if !solver.Knows(game) || solver.Budget.Pulse != nil {
		t.Fatalf("the solver was not asked, or keeps our pulse: %+v", solver.Budget)
	}
	all, err := solver.Outcomes(game)
	if err != nil {
		t.Fatal(err)
	}
	checkPerfect(t, game, advice, all)
}

func TestStrongestMovesWhenTheSolverFails(t *testing.T) {
	budgets := []search.Budget{{Memory: 1 << 10},
		{Memory: 1 << 30, Pulse: func(search.Progress) error { return errors.New("stopped") }}}
	for _, budget := range budgets {
		game := newGame("5x6x7", getting)
		advice := Strongest(game, search.New(game.Box(), getting, budget), 0, func() {})
		if advice.Perfect || !game.Position().Legal(advice.Cube) {
			t.Errorf("got %+v", advice)
		}
	}
}

func TestLookAheadIsLegalAndLeavesTheGameAlone(t *testing.T) {
	eachGame([]string{"7x8x6", "4x5x4x4", "256", "17x16"}, func(game *cubes.Game, rng *rand.Rand) {
		for !game.Over() {
			position, moves := game.Position(), slices.Clone(game.Moves())
			yields, greatest := slices.Clone(position.Yields), position.Max
			advice := lookAhead(game, stopAt(1+rng.IntN(3)))
			if !slices.Equal(position.Yields, yields) || position.Max != greatest || !slices.Equal(game.Moves(), moves) {
				t.Fatalf("%v %v after %v: the game changed", game.Box(), game.Rules(), moves)
			}
			if advice.Perfect && game.Left() > maxCells {
				t.Fatalf("%v %v: certain without seeing all %d cubes", game.Box(), game.Rules(), game.Left())
			}
			take(t, game, advice.Cube)
		}
	})
}

func TestLookAheadStopsAtOnceOnTheLargestBoxes(t *testing.T) {
	eachGame([]string{"256x256x16", "10x10x10x10x10x10"}, func(game *cubes.Game, rng *rand.Rand) {
		take(t, game, game.RandomMove(rng))
		board, moves := newBoard(game)
		s := &searcher{board: board, table: newTable(), stop: stopAt(3)}
		best, _, _ := s.root(moves, moves[0], 1000)
		// One move under Grabbing looks at every cell.
		if more := s.work - s.asked; !s.stopped || more > 2*cubes.MaxVolume {
			t.Errorf("%v %v: stopped is %t, with %d more work", game.Box(), game.Rules(), s.stopped, more)
		}
		take(t, game, s.cells[best.cell])
	})
}

func TestStrongestPulses(t *testing.T) {
	pulses := 0
	Strongest(newGame("7x11x13", getting), nil, pulseTime, func() { pulses++ })
	if pulses != 1 {
		t.Errorf("got %d pulses, want 1", pulses)
	}
}

func TestStrongestHasNoMoveWhenTheGameIsOver(t *testing.T) {
	game := newGame("5", getting)
	take(t, game, 2)
	if got, want := Strongest(game, nil, time.Hour, nil), (Advice{Cube: -1, Perfect: true, Alice: 5}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestGreedyPicksEveryGreatestYieldAndNoOther(t *testing.T) {
	eachGame([]string{"3x4x5"}, func(game *cubes.Game, rng *rand.Rand) {
		playDownTo(t, game, 45, rng)
		position, picked := game.Position(), map[cubes.Cube]bool{}
		for range 500 {
			picked[Greedy(game, rng)] = true
		}
		for c, yield := range position.Yields {
			if picked[cubes.Cube(c)] != (int(yield) == position.Max) {
				t.Errorf("%v: cube %d yields %d of %d, and picked is %t", game.Rules(), c, yield, position.Max, picked[cubes.Cube(c)])
			}
		}
	})
}
