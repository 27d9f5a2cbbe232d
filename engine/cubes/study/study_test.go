package study

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/sample"
)

func mustPlan(t rapid.TB, plan Plan, shard Shard) *Study {
	t.Helper()
	s, err := New(plan, shard)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestThePapersRunsHaveItsCounts(t *testing.T) {
	for run, want := range map[string]int{"A": 680, "b": 99, "Run C": 120, " D ": 253} {
		if got := len(mustPlan(t, Plan{Sizes: run, Games: 1}, Whole).Rows); got != want {
			t.Errorf("run %q has %d sizes, want %d", run, got, want)
		}
	}
}

func TestRangesAsTyped(t *testing.T) {
	for _, text := range []string{"2..5x4x4..9", "2-5 × 4 × 4-9", "2 to 5 by 4 by 4 to 9", "2…5, 4..4, 4 .. 9", "2...5X4X4–9"} {
		if got := mustPlan(t, Plan{Sizes: text, Games: 1}, Whole).Sizes; got != "2..5x4x4..9" {
			t.Errorf("%q reads as %q", text, got)
		}
	}
	for text, cause := range map[string]string{
		"": "no sizes given", "E": "neither", "2..x3": "neither", "-2x3": "neither", "2..3..4x5": "neither", "5..2x3": "backward",
		"2..300x3": "256", "2..200x2..200x2..200": "1048576", "1..100x1..100x1..100": "more than 20000",
	} {
		if _, err := New(Plan{Sizes: text, Games: 1}, Whole); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v, want %q", text, err, cause)
		}
	}
}

func TestARangeHoldsEachSortedSizeOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var parts []string
		product := [][]int{nil}
		for range rapid.IntRange(1, 4).Draw(t, "dims") {
			low := rapid.IntRange(0, 6).Draw(t, "low")
			high := low + rapid.IntRange(0, 4).Draw(t, "more")
			parts = append(parts, fmt.Sprintf("%d..%d", low, high))
			var longer [][]int
			for _, sides := range product {
				for side := low; side <= high; side++ {
					longer = append(longer, slices.Sorted(slices.Values(append([]int{side}, sides...))))
				}
			}
			product = longer
		}
		slices.SortFunc(product, slices.Compare)
		rows := mustPlan(t, Plan{Sizes: strings.Join(parts, "x"), Games: 1}, Whole).Rows
		if !slices.EqualFunc(rows, slices.CompactFunc(product, slices.Equal), func(r Row, sides []int) bool { return slices.Equal(r.Box.Sides(), sides) }) {
			t.Fatalf("%v gives %v", parts, rows)
		}
	})
}

// Results may come in any order, and the dealer may be dropped with some under way.
func TestInterruptionsAndOrderMakeNoDifference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := mustPlan(t, Plan{Sizes: "3x4x4..5", Games: rapid.Int64Range(1, 200).Draw(t, "games"), Seed: 7}, Whole)
		for !s.Complete() {
			d, _ := NewDealer(s)
			var out []Batch
			for b, ok := d.Next(); ok; b, ok = d.Next() {
				out = append(out, b)
			}
			out = append(rapid.Permutation(out[1:]).Draw(t, "order")[:rapid.IntRange(0, len(out)-1).Draw(t, "arrive")], out[0])
			for _, b := range out {
				d.Enter(b, sample.New(b.Spec).Play(b.First, b.Count), time.Millisecond)
			}
		}
		for _, row := range s.Rows {
			if want := sample.New(s.Spec(row.Box)).Play(0, s.Games).Lengths; !maps.Equal(row.Lengths, want) {
				t.Fatalf("%v has %v, want %v", row.Box, row.Lengths, want)
			}
		}
	})
}

func TestAStudyFindsTheExceptions(t *testing.T) {
	s := mustPlan(t, Plan{Sizes: "3..4x3..6x3..7", Games: 1000, Seed: 1}, Whole)
	if err := Run(context.Background(), 3, nil, s); err != nil {
		t.Fatal(err)
	}
	var constant []cubes.Box
	for _, row := range s.Rows {
		if s.Kind(row) == Constant {
			constant = append(constant, row.Box)
		}
	}
	if got := fmt.Sprint(constant); got != "[3x3x3 3x3x4 3x5x5 3x6x7 4x5x5]" {
		t.Errorf("the exceptions are %s", got)
	}
	if chance := Unseen(1000); math.Abs(math.Pow(1-chance, 1000)-0.05) > 1e-9 {
		t.Errorf("a chance of %g is not missed one time in twenty", chance)
	}
}
