package cubes_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"grabbingcubes/engine/cubes"
)

func TestTheory(t *testing.T) {
	gravity := func(up cubes.Up) cubes.Rules { return cubes.Rules{Variant: cubes.Gravity, Up: up} }
	for _, c := range []struct {
		sides                         []int
		rules                         cubes.Rules
		axis, bound, crossing, height int
		tall                          bool
	}{
		{[]int{5, 13, 31}, cubes.Rules{}, 2, 65, 16, 31, true},
		{[]int{31, 5, 13}, cubes.Rules{Choice: cubes.Getting}, 0, 65, 16, 31, true},
		{[]int{3, 4, 5}, cubes.Rules{}, 2, 12, 5, 5, false},
		{[]int{3, 4, 6}, cubes.Rules{}, 2, 12, 5, 6, true},
		{[]int{4, 4, 3}, cubes.Rules{}, 1, 12, 5, 4, false},
		{[]int{1, 6, 6}, cubes.Rules{}, 2, 6, 5, 6, true},
		{[]int{7}, cubes.Rules{}, 0, 1, 0, 7, true},
		{[]int{2, 2, 2, 3}, cubes.Rules{}, 3, 8, 3, 3, false},
		{[]int{2, 4, 2, 2}, cubes.Rules{}, 1, 8, 3, 4, true},
		{[]int{0, 9, 9}, cubes.Rules{}, 2, 0, 0, 9, true},
		{[]int{5, 13, 31}, gravity(cubes.UpLast), 2, 65, 16, 31, true},
		{[]int{5, 13, 31}, gravity(cubes.UpX), 0, 403, 42, 5, false},
		{[]int{0, 9, 9}, gravity(cubes.UpX), 0, 0, 0, 0, true},
	} {
		want := cubes.Verdict{Axis: c.axis, Bound: c.bound, Crossing: c.crossing, Height: c.height}
		if got, ok := cubes.Theory(boxOf(t, c.sides...), c.rules); !ok || got != want || got.Tall() != c.tall {
			t.Errorf("%v %v: got %+v, ok %t, tall %t; want %+v, tall %t", c.sides, c.rules, got, ok, got.Tall(), want, c.tall)
		}
	}
	if got, ok := cubes.Theory(boxOf(t, 5, 13, 31), cubes.Rules{Variant: cubes.Gaps}); ok {
		t.Errorf("under gaps, got %+v", got)
	}
}

func TestTheoryHoldsInPlay(t *testing.T) {
	forRules(t, func(t *testing.T, rules cubes.Rules) {
		checkSeeded(t, func(t *rapid.T) {
			box := drawBox(t, 400)
			rules.Up = drawUp(t, box)
			verdict, _ := cubes.Theory(box, rules)
			// Few random boxes are only just tall, where a wrong test would show.
			if sides := box.Sides(); rapid.Bool().Draw(t, "borderline") {
				sides[verdict.Axis] = verdict.Crossing + rapid.IntRange(0, 1).Draw(t, "spare")
				box = boxOf(t, sides...)
				verdict, _ = cubes.Theory(box, rules)
			}
			rng := drawRNG(t)
			for range 10 {
				length := len(playOut(t, cubes.NewGame(box, rules), rng))
				if length > verdict.Bound || verdict.Tall() && length != verdict.Bound {
					t.Fatalf("%v lasted %d moves, against %+v", box, length, verdict)
				}
			}
		})
	}, cubes.Through, cubes.Gravity)
}

func TestBobAtBestTiesUnderGrabbing(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		game := cubes.NewGame(drawBox(t, 400), cubes.Rules{})
		moves := playOut(t, game, drawRNG(t))
		falling := slices.IsSortedFunc(moves, func(a, b cubes.Move) int { return b.Yield - a.Yield })
		if !falling || game.Score(cubes.Bob) > game.Score(cubes.Alice) {
			t.Fatalf("Alice has %d and Bob %d after %v", game.Score(cubes.Alice), game.Score(cubes.Bob), moves)
		}
	})
}

// diagramText writes a game's base diagram as the paper does, top row first.
func diagramText(box cubes.Box, rules cubes.Rules, moves []cubes.Cube) string {
	diagram, ok := cubes.BaseDiagram(box, rules, moves)
	if !ok {
		return "none"
	}
	var rows []string
	for _, row := range slices.Backward(diagram.Moves) {
		heights := slices.Repeat([]string{"-"}, len(row))
		for column, move := range row {
			if move > 0 {
				heights[column] = strconv.Itoa(box.Coord(moves[move-1], diagram.Axis))
			}
		}
		rows = append(rows, strings.Join(heights, " "))
	}
	return strings.Join(rows, " / ")
}

func TestBaseDiagramsOfThePaper(t *testing.T) {
	for name, want := range map[string]string{
		"3x4x5-grabbing.txt": "3 - 0 / 1 4 3 / 4 1 2 / 0 2 1",
		"2x4x4-getting.txt":  "2 - / - 1 / 3 0 / 0 3",
		"3x3x3-getting.txt":  "- - 2 / 1 0 - / 0 1 -",
	} {
		game, err := cubes.ReadTranscript([]byte(transcriptFile(t, name)), cubes.Given{})
		if err != nil {
			t.Fatal(err)
		}
		var moves []cubes.Cube
		for _, move := range game.Moves() {
			moves = append(moves, move.Cube)
		}
		if got := diagramText(game.Box(), game.Rules(), moves); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestBaseDiagramLooksAlongTheColumns(t *testing.T) {
	for _, c := range []struct {
		sides, move []int
		rules       cubes.Rules
		want        string
	}{
		{[]int{5, 2, 3}, []int{4, 1, 2}, cubes.Rules{}, "- 4 / - - / - -"},
		{[]int{3, 5, 2}, []int{2, 4, 0}, cubes.Rules{}, "- - - / - - 4"},
		{[]int{2, 2, 3}, []int{1, 0, 2}, cubes.Rules{Variant: cubes.Gravity, Up: cubes.UpX}, "1 - / - - / - -"},
		{[]int{2, 2, 3}, nil, cubes.Rules{Variant: cubes.Gaps}, "none"},
		{[]int{2, 3}, nil, cubes.Rules{}, "none"},
		{[]int{2, 2, 2, 2}, nil, cubes.Rules{}, "none"},
		{[]int{2, 0, 3}, nil, cubes.Rules{}, "none"},
	} {
		box := boxOf(t, c.sides...)
		var moves []cubes.Cube
		if c.move != nil {
			cube, err := box.CubeAt(c.move...)
			if err != nil {
				t.Fatal(err)
			}
			moves = append(moves, cube)
		}
		if got := diagramText(box, c.rules, moves); got != c.want {
			t.Errorf("%v %v: got %s, want %s", box, c.rules, got, c.want)
		}
	}
}
