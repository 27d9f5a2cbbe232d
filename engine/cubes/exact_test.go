package cubes_test

import (
	"encoding/json"
	"maps"
	"math"
	"math/big"
	"os"
	"strings"
	"testing"

	"grabbingcubes/engine/cubes"
)

// An outlook sums up all the games from a position. Totals are of the cubes still there,
// and belong to the player to move.
type outlook struct {
	Lengths map[int]*big.Rat `json:"lengths"`
	Least   int              `json:"alice_min"`
	Most    int              `json:"alice_max"`
	Perfect int              `json:"alice_perfect"`
}

func enumerate(t *testing.T, game *cubes.Game, known map[string]*outlook) *outlook {
	if game.Over() {
		return &outlook{Lengths: map[int]*big.Rat{0: big.NewRat(1, 1)}}
	}
	present := make([]byte, game.Box().Volume())
	for c, yield := range game.Position().Yields {
		present[c] = byte(min(yield, 1))
	}
	if o := known[string(present)]; o != nil {
		return o
	}
	o := &outlook{Lengths: map[int]*big.Rat{}, Least: math.MaxInt}
	left, options := game.Left(), big.NewRat(int64(game.Options()), 1)
	for c := range cubes.Cube(len(present)) {
		if !game.Position().Legal(c) {
			continue
		}
		if err := game.Take(c); err != nil {
			t.Fatal(err)
		}
		next := enumerate(t, game, known)
		game.Undo()
		// The mover gets every cube that the other player does not.
		o.Least, o.Most = min(o.Least, left-next.Most), max(o.Most, left-next.Least)
		o.Perfect = max(o.Perfect, left-next.Perfect)
		for length, chance := range next.Lengths {
			if o.Lengths[length+1] == nil {
				o.Lengths[length+1] = new(big.Rat)
			}
			o.Lengths[length+1].Add(o.Lengths[length+1], chance)
		}
	}
	for _, chance := range o.Lengths {
		chance.Quo(chance, options)
	}
	known[string(present)] = o
	return o
}

// enumerable is the largest volume whose games are all played, for each of the rules.
var enumerable = map[cubes.Rules]int{
	{Choice: cubes.Grabbing, Variant: cubes.Through}: 50,
	{Choice: cubes.Grabbing, Variant: cubes.Gaps}:    36,
	{Choice: cubes.Grabbing, Variant: cubes.Gravity}: 60,
	{Choice: cubes.Getting, Variant: cubes.Through}:  27,
	{Choice: cubes.Getting, Variant: cubes.Gaps}:     18,
	{Choice: cubes.Getting, Variant: cubes.Gravity}:  27,
}

func TestAllGamesAgreeWithExactResults(t *testing.T) {
	text, err := os.ReadFile("testdata/cubes-exact.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	tested := map[cubes.Rules]bool{}
	for line := range strings.Lines(string(text)) {
		var want struct {
			Box cubes.Box
			cubes.Rules
			outlook
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		if want.Box.Volume() > enumerable[want.Rules] {
			continue
		}
		tested[want.Rules] = true
		t.Run(want.Box.String()+"/"+want.Choice.String()+"/"+want.Variant.String(), func(t *testing.T) {
			got := enumerate(t, cubes.NewGame(want.Box, want.Rules), map[string]*outlook{})
			same := maps.EqualFunc(got.Lengths, want.Lengths, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 })
			if !same || got.Least != want.Least || got.Most != want.Most || got.Perfect != want.Perfect {
				t.Errorf("got %+v\nwant %+v", *got, want.outlook)
			}
		})
	}
	if len(tested) != len(enumerable) {
		t.Errorf("the file has small boxes only under %v", tested)
	}
}
