package study

import (
	"context"
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/sample"
)

func played(t rapid.TB, plan Plan, shard Shard) *Study {
	t.Helper()
	s := mustPlan(t, plan, shard)
	if err := Run(context.Background(), 2, nil, s); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestMergedShardsEqualOneRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plan := drawPlan(t)
		shards := make([]*Study, rapid.IntRange(1, 7).Draw(t, "shards"))
		for i := range shards {
			shards[i] = played(t, plan, Shard{i + 1, len(shards)})
		}
		merged, err := Merge(rapid.Permutation(shards).Draw(t, "order")...)
		if err != nil {
			t.Fatal(err)
		}
		sameStudy(t, played(t, plan, Whole), merged)
	})
}

func TestMergeNamesTheShardsThatItRefuses(t *testing.T) {
	plan := Plan{Sizes: "3x4x4..5", Games: 20, Seed: 7}
	reseeded := plan
	reseeded.Seed = 8
	shard := func(index, count int) *Study { return played(t, plan, Shard{index, count}) }
	newer := shard(2, 2)
	newer.Sampler++
	for want, shards := range map[string][]*Study{
		"there are no shards":                                      nil,
		"shard 2/2 is missing":                                     {shard(1, 2)},
		"6 of the 8 shards are missing: 1,3-5,7-8":                 {shard(6, 8), shard(2, 8)},
		"shard 1/2 is given twice":                                 {shard(1, 2), shard(2, 2), shard(1, 2)},
		"shard 2/2 is unfinished, with 0 of 20 games":              {shard(1, 2), mustPlan(t, plan, Shard{2, 2})},
		"shard 2/3 does not match shard 1/2: they cut":             {shard(1, 2), shard(2, 3)},
		"shard 2/2 does not match shard 1/2: it has seed 8, not 7": {shard(1, 2), played(t, reseeded, Shard{2, 2})},
		"shard 2/2 does not match shard 1/2: it has sampler":       {shard(1, 2), newer},
	} {
		if _, err := Merge(shards...); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestMergedSimulationsEqualOneRun(t *testing.T) {
	box, _ := cubes.NewBox(5, 3, 4)
	rapid.Check(t, func(t *rapid.T) {
		plan := drawPlan(t)
		rules, _ := plan.For(box)
		spec := sample.Spec{Box: box, Rules: rules, Seed: plan.Seed}
		shards := make([]*Simulation, rapid.IntRange(1, 7).Draw(t, "shards"))
		for i := range shards {
			s, err := NewSimulation(spec, plan.Games, Shard{i + 1, len(shards)})
			if err != nil || s.Play(context.Background(), 2, nil) != nil {
				t.Fatal("not played:", err)
			}
			file, _ := json.Marshal(s)
			if shards[i], err = ReadSimulation(file); err != nil {
				t.Fatal(err)
			}
		}
		got, err := MergeSimulations(shards...)
		want := sample.NewReport(spec, sample.New(spec).Play(0, plan.Games), 0)
		if err != nil || got.Spec != spec || got.Games != want.Games || !maps.Equal(got.Lengths, want.Lengths) || !maps.Equal(got.Alice, want.Alice) {
			t.Fatalf("got %+v, %v; want %+v", got, err, want)
		}
	})
}
