//go:build !js

package main

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/sample"
)

func TestRaceAlternatesAndTakesMedians(t *testing.T) {
	var longRuns []int
	// Each player's rate changes after each of its long runs; the first is the warm-up.
	fake := func(id int, rates ...float64) player {
		least := 0.5
		return func(games int64) (float64, error) {
			seconds := float64(games) / rates[0]
			if seconds >= least {
				longRuns, rates, least = append(longRuns, id), rates[1:], 1
			}
			return seconds, nil
		}
	}
	got, err := method{runs: 3, least: time.Second}.race([]player{fake(0, 1, 64, 1024, 128), fake(1, 4096, 8, 2, 4)})
	if want := []float64{128, 4}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got rates %v, %v; want %v", got, err, want)
	}
	if want := []int{0, 1, 0, 1, 0, 1, 0, 1}; !slices.Equal(longRuns, want) {
		t.Errorf("the runs went %v; want %v", longRuns, want)
	}
}

func TestChromiumPlaysTheSameGames(t *testing.T) {
	w, stop, err := startWorker(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	for _, size := range []string{"3x4x5", "13x7x11", "3x70x66", "200x2x3", "3x3x4x4"} {
		box, err := cubes.ParseBox(size)
		if err != nil {
			t.Fatal(err)
		}
		for _, choice := range []cubes.Choice{cubes.Grabbing, cubes.Getting} {
			for _, variant := range []cubes.Variant{cubes.Through, cubes.Gaps, cubes.Gravity} {
				spec := sample.Spec{Box: box, Rules: cubes.Rules{Choice: choice, Variant: variant}, Seed: sample.MaxSeed}
				got, err := w.ask(request{Spec: spec, First: 1 << 40, Games: 10})
				if err != nil {
					t.Fatal(err)
				}
				if diff := cmp.Diff(sample.New(spec).Play(1<<40, 10), got.Tally); diff != "" {
					t.Errorf("%v %v %v (-native +Chromium):\n%s", box, choice, variant, diff)
				}
			}
		}
	}
}
