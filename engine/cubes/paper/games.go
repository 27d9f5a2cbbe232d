package paper

import (
	"fmt"
	"strconv"
	"strings"

	"grabbingcubes/engine/cubes"
)

// A printedGame is one of the paper's three examples.
type printedGame struct {
	box    cubes.Box
	choice cubes.Choice
	// Each pass is x, y, z, the yield, Alice's total, Bob's total and the number of options.
	passes [][7]int
	// diagram is the base diagram, top row first.
	diagram string
}

var printedGames = []printedGame{
	{boxOf(3, 4, 5), cubes.Grabbing, [][7]int{
		{0, 0, 0, 10, 10, 0, 0}, {2, 1, 2, 10, 10, 10, 24}, {1, 2, 4, 10, 20, 10, 6}, {0, 3, 3, 8, 20, 18, 6},
		{2, 0, 1, 6, 26, 18, 6}, {1, 1, 1, 5, 26, 23, 2}, {2, 3, 0, 4, 30, 23, 1}, {1, 0, 2, 3, 30, 26, 1},
		{0, 2, 1, 2, 32, 26, 2}, {0, 1, 4, 1, 32, 27, 2}, {2, 2, 3, 1, 33, 27, 1},
	}, "3-0/143/412/021"},
	{boxOf(2, 4, 4), cubes.Getting, [][7]int{
		{0, 0, 0, 8, 8, 0, 0}, {0, 1, 3, 6, 8, 6, 24}, {0, 3, 2, 4, 12, 6, 18},
		{1, 1, 0, 5, 12, 11, 14}, {1, 0, 3, 5, 17, 11, 9}, {1, 2, 1, 4, 17, 15, 4},
	}, "2-/-1/30/03"},
	{boxOf(3, 3, 3), cubes.Getting, [][7]int{
		{0, 0, 0, 7, 7, 0, 0}, {1, 1, 0, 5, 7, 5, 20}, {2, 2, 2, 7, 14, 5, 15}, {0, 1, 1, 4, 14, 9, 8}, {1, 0, 1, 4, 18, 9, 4},
	}, "--2/10-/01-"},
}

func (g printedGame) claim() Claim {
	last := g.passes[len(g.passes)-1]
	return Claim{
		ID:    "game-" + g.box.String(),
		Text:  fmt.Sprintf("The example of %s on %s is legal, with the right numbers and base diagram.", ruleName(g.choice), name(g.box)),
		Paper: describeGame(len(g.passes), last[4], last[5], g.diagram),
		basis: exact, judge: g.judge,
	}
}

func describeGame(length, alice, bob int, diagram string) string {
	return fmt.Sprintf("%d moves, Alice %d, Bob %d, diagram %s", length, alice, bob, diagram)
}

func (g printedGame) judge(evidence) Finding {
	rules := cubes.Rules{Choice: g.choice}
	game := cubes.NewGame(g.box, rules)
	var moves []cubes.Cube
	for i, pass := range g.passes {
		c, err := g.box.CubeAt(pass[:3]...)
		if err == nil {
			err = game.Take(c)
		}
		if err != nil {
			return Finding{Ours: fmt.Sprintf("pass %d: %v", i+1, err)}
		}
		move := game.Moves()[i]
		ours := [4]int{move.Yield, game.Score(cubes.Alice), game.Score(cubes.Bob), move.Options * min(i, 1)}
		if ours != [4]int(pass[3:]) {
			return Finding{Ours: cubes.TranscriptLines(g.box, rules, game.Moves(), i, i+1)[0]}
		}
		moves = append(moves, c)
	}
	diagram := drawDiagram(g.box, moves)
	return Finding{
		Ours:   describeGame(len(moves), game.Score(cubes.Alice), game.Score(cubes.Bob), diagram),
		Agrees: game.Over() && diagram == g.diagram,
		Note:   fmt.Sprintf("Replayed pass by pass. The paper counts 0 options on pass 1, where all %d cubes are legal and alike.", g.box.Volume()),
	}
}

func drawDiagram(box cubes.Box, moves []cubes.Cube) string {
	d, _ := cubes.BaseDiagram(box, cubes.Rules{}, moves)
	rows := make([]string, len(d.Moves))
	for y, row := range d.Moves {
		for _, number := range row {
			cell := "-"
			if number > 0 {
				cell = strconv.Itoa(box.Coord(moves[number-1], d.Axis))
			}
			rows[len(rows)-1-y] += cell
		}
	}
	return strings.Join(rows, "/")
}

// judgeTorus plays each example again from every first cube, by shifting the planes around.
func judgeTorus(evidence) Finding {
	alike, shifts := 0, 0
	for _, g := range printedGames {
		game := cubes.NewGame(g.box, cubes.Rules{Choice: g.choice})
		for c := range g.box.Volume() {
			if shifts++; g.survives(game, g.box.Coords(cubes.Cube(c))) {
				alike++
			}
		}
	}
	return Finding{
		Ours:   fmt.Sprintf("no change in %d of the %d shifts of the three examples", alike, shifts),
		Agrees: alike == shifts,
		Note:   "A move depends only on which cubes share a line, so any reordering of the planes keeps the game. A shift is one such.",
	}
}

func (g printedGame) survives(game *cubes.Game, shift []int) bool {
	game.Reset()
	for i, pass := range g.passes {
		for axis, by := range shift {
			pass[axis] = (pass[axis] + by) % g.box.Side(axis)
		}
		c, err := g.box.CubeAt(pass[:3]...)
		if err != nil || game.Take(c) != nil {
			return false
		}
		if move := game.Moves()[i]; move.Yield != pass[3] || i > 0 && move.Options != pass[6] {
			return false
		}
	}
	return game.Over()
}
