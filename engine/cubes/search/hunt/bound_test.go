package hunt

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"grabbingcubes/engine/cubes"
)

// truth tries every game, and returns for each goal the best that is still to come.
func truth(t *testing.T, game *cubes.Game, known map[string][4]int) (best [4]int) {
	key := []byte{byte(game.Turn())}
	for _, yield := range game.Position().Yields {
		key = append(key, byte(min(yield, 1)))
	}
	if best, ok := known[string(key)]; ok {
		return best
	}
	first := true
	for c := range cubes.Cube(game.Box().Volume()) {
		if !game.Position().Legal(c) {
			continue
		}
		before := game.Score(cubes.Alice)
		take(t, game, c)
		gain, rest := game.Score(cubes.Alice)-before, truth(t, game, known)
		game.Undo()
		for goal, value := range [4]int{rest[0] + 1, rest[1] + 1, rest[2] + gain, rest[3] + gain} {
			if first || Goal(goal).Better(value, best[goal]) {
				best[goal] = value
			}
		}
		first = false
	}
	known[string(key)] = best
	return best
}

// meets checks that the bound allows the true value, and that a short hunt reaches it.
func meets(t *testing.T, game *cubes.Game, goal Goal, want int) {
	t.Helper()
	h := New(game, goal, 1)
	find := h.runFor(0)
	for work := int64(1e4); goal.Better(want, find.Value) && work < 1e9; work *= 2 {
		find = h.runFor(work)
	}
	check(t, game, goal, find)
	if find.Value != want {
		t.Errorf("%s, %v: found %d against a bound of %d, want %d", describe(game), goal, find.Value, find.Bound, want)
	}
}

func TestAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 400 {
		game := randomGame(t, rng, 16<<rng.IntN(4))
		for game.Left() > 16 {
			take(t, game, game.RandomMove(rng))
		}
		played, alice := len(game.Moves()), game.Score(cubes.Alice)
		for goal, rest := range truth(t, game, map[string][4]int{}) {
			meets(t, game, Goal(goal), rest+[4]int{played, played, alice, alice}[goal])
		}
	}
}

func TestAgainstIndependentResults(t *testing.T) {
	text, err := os.ReadFile("../../testdata/cubes-exact.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(text) {
		var exact struct {
			cubes.Rules
			Box     cubes.Box
			Lengths map[int]string
			Least   int `json:"alice_min"`
			Most    int `json:"alice_max"`
		}
		if err := json.Unmarshal(line, &exact); err != nil {
			t.Fatal(err)
		}
		lengths := slices.Sorted(maps.Keys(exact.Lengths))
		for goal, want := range [4]int{lengths[0], lengths[len(lengths)-1], exact.Least, exact.Most} {
			meets(t, cubes.NewGame(exact.Box, exact.Rules), Goal(goal), want)
		}
	}
}
