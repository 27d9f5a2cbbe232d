package sample_test

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/sample"
)

func take(t *testing.T, game *cubes.Game, moves ...cubes.Cube) {
	t.Helper()
	for _, c := range moves {
		if err := game.Take(c); err != nil {
			t.Fatal(err)
		}
	}
}

func from(t *testing.T, spec sample.Spec, moves []cubes.Cube) *sample.Sampler {
	t.Helper()
	sampler := sample.New(spec)
	if err := sampler.From(moves); err != nil {
		t.Fatal(err)
	}
	return sampler
}

// A future is what the rest of a game holds: its moves, and the cubes of the player to move.
type future struct{ moves, cubes int }

// futures returns the chance of each future under random play, by trying every move.
func futures(t *testing.T, game *cubes.Game, known map[string]map[future]float64) map[future]float64 {
	if game.Over() {
		return map[future]float64{{}: 1}
	}
	var key []byte
	for _, yield := range game.Position().Yields {
		key = append(key, byte(yield))
	}
	if known[string(key)] == nil {
		chances, left, options := map[future]float64{}, game.Left(), float64(game.Options())
		for c := range cubes.Cube(len(key)) {
			if game.Position().Legal(c) {
				take(t, game, c)
				for next, chance := range futures(t, game, known) {
					chances[future{next.moves + 1, left - next.cubes}] += chance / options
				}
				game.Undo()
			}
		}
		known[string(key)] = chances
	}
	return known[string(key)]
}

func TestGamesFromAPositionFitTheExactChances(t *testing.T) {
	varied := 0
	for _, spec := range specs("4x3x5", "5x5x4", "3x2x3x3", "6x7") {
		game := cubes.NewGame(spec.Box, spec.Rules)
		moves := sample.New(spec).Moves(0)
		for game.Left() > 22 {
			take(t, game, moves[len(game.Moves())])
		}
		moves = moves[:len(game.Moves())]
		lengths, alice := map[int]*big.Rat{}, map[int]*big.Rat{}
		count := func(chances map[int]*big.Rat, value int, chance float64) {
			sum := new(big.Rat).SetFloat64(chance)
			if old := chances[value]; old != nil {
				sum.Add(sum, old)
			}
			chances[value] = sum
		}
		for rest, chance := range futures(t, game, map[string]map[future]float64{}) {
			if game.Turn() == cubes.Bob {
				rest.cubes = game.Left() - rest.cubes
			}
			count(lengths, len(moves)+rest.moves, chance)
			count(alice, game.Score(cubes.Alice)+rest.cubes, chance)
		}
		tally := from(t, spec, moves).Play(0, exactGames)
		if p := (exact{Spec: spec, Lengths: lengths}).fit(tally); p < significance {
			t.Errorf("%v after %v: lengths %v fit with p = %g", spec, moves, tally.Lengths, p)
		}
		if p := (exact{Spec: spec, Lengths: alice}).fit(sample.Tally{Games: tally.Games, Lengths: tally.Alice}); p < significance {
			t.Errorf("%v after %v: Alice's totals %v fit with p = %g", spec, moves, tally.Alice, p)
		}
		if len(alice) > 1 {
			varied++
		}
	}
	if varied < 12 {
		t.Errorf("only %d positions leave Alice's total open", varied)
	}
}

func TestGamesFromAPositionAreWholeGames(t *testing.T) {
	for _, spec := range specs("5x3x4", "7x5x6", "3x3x2x3") {
		whole := sample.New(spec).Moves(0)
		for _, opening := range [][]cubes.Cube{whole[:1], whole[:4], whole} {
			sampler, game := from(t, spec, opening), cubes.NewGame(spec.Box, spec.Rules)
			moves := sampler.Moves(9)
			take(t, game, moves...)
			tally := sampler.Play(9, 1)
			if !game.Over() || !slices.Equal(moves[:len(opening)], opening) ||
				tally.Lengths[len(moves)].Count != 1 || tally.Alice[game.Score(cubes.Alice)].Count != 1 {
				t.Errorf("%v after %v: the game %v is counted as %v", spec, opening, moves, tally)
			}
		}
	}
}

func TestRunFromIsTheSameForAnyJobs(t *testing.T) {
	for _, spec := range specs("7x5x6", "3x3x2x3") {
		opening := sample.New(spec).Moves(0)[:3]
		want := from(t, spec, opening).Play(0, 200)
		for _, jobs := range []int{1, 3} {
			got, err := sample.RunFrom(t.Context(), spec, 200, jobs, nil, opening)
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%v on %d jobs: %v\n%s", spec, jobs, err, diff)
			}
		}
	}
}

func TestFromNoMovesIsTheFullBox(t *testing.T) {
	for _, spec := range specs("5x3x4", "7x5x6") {
		want := sample.New(spec).Moves(0)
		sampler := from(t, spec, sample.New(spec).Moves(1)[:2])
		if err := sampler.From(nil); err != nil || !slices.Equal(sampler.Moves(0), want) {
			t.Errorf("%v: got %v, %v; want %v", spec, sampler.Moves(0), err, want)
		}
	}
}

func TestFromRefusesAnIllegalMove(t *testing.T) {
	spec := newSpec("3x4x5", cubes.Rules{})
	sampler, illegal := from(t, spec, []cubes.Cube{7}), []cubes.Cube{0, 1}
	want := sampler.Moves(0)
	if err := sampler.From(illegal); err == nil || !strings.HasPrefix(err.Error(), "pass 2: there is no cube") {
		t.Errorf("From: got %v", err)
	}
	if got := sampler.Moves(0); !slices.Equal(got, want) {
		t.Errorf("the games changed from %v to %v", want, got)
	}
	if tally, err := sample.RunFrom(t.Context(), spec, 10, 1, nil, illegal); err == nil || tally.Games != 0 {
		t.Errorf("RunFrom: got %v, %v", tally, err)
	}
}
