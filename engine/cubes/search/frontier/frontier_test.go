package frontier

import (
	"math"
	"math/big"
	"testing"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/search"
)

func TestEveryShortBoxUpToSixIsThere(t *testing.T) {
	for n := range 6 * 6 * 6 {
		box, _ := cubes.NewBox(n/36+1, n/6%6+1, n%6+1)
		verdict, _ := cubes.Theory(box, cubes.Rules{})
		if _, found := Lookup(box); found == verdict.Tall() {
			t.Errorf("%v: found is %v", box, found)
		}
	}
}

func TestChancesAddUpToOne(t *testing.T) {
	for _, e := range All() {
		sum := new(big.Rat)
		for _, length := range e.Lengths {
			chance, ok := new(big.Rat).SetString(length.Chance)
			if !ok {
				t.Fatalf("%v: %q is no fraction", e.Box, length.Chance)
			}
			if share, _ := chance.Float64(); math.Abs(length.Share/share-1) > 1e-9 || length.Moves == 0 {
				t.Errorf("%v: %+v", e.Box, length)
			}
			sum.Add(sum, chance)
		}
		if sum.RatString() != "1" || e.AliceMin.Cubes > e.AlicePerfect.Cubes || e.AlicePerfect.Cubes > e.AliceMax.Cubes {
			t.Errorf("%+v adds up to %v", e, sum)
		}
	}
}

func TestTheQuickEntriesAreWhatSearchFinds(t *testing.T) {
	for _, e := range All() {
		if e.Positions > 10_000 {
			continue
		}
		r, err := search.New(e.Box, cubes.Rules{}, search.Budget{}).Solve(cubes.NewGame(e.Box, cubes.Rules{}))
		if err != nil || len(r.Lengths) != len(e.Lengths) || r.AliceMin.Cubes != e.AliceMin.Cubes ||
			r.AliceMax.Cubes != e.AliceMax.Cubes || r.AlicePerfect.Cubes != e.AlicePerfect.Cubes {
			t.Fatalf("the table has %+v, but search finds %+v, %v", e, r, err)
		}
		for i, length := range r.Lengths {
			if length.Moves != e.Lengths[i].Moves || length.Chance != e.Lengths[i].Chance {
				t.Errorf("%v: the table has %+v, but search finds %+v", e.Box, e.Lengths[i], length)
			}
		}
	}
}
