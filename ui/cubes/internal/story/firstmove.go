package story

import (
	"cmp"
	"fmt"
	"slices"

	"grabbingcubes/engine/cubes"
)

// A cube in the drawing is twice as wide as run, its top twice as high as rise, and its sides as high as edge.
const run, rise, edge = 18, 8, 20

const cubeShape = `<defs><g id="cube"><path d="M0-8 18 0v20L0 28-18 20V0z"/>` +
	`<path class="left" d="M-18 0 0 8v20L-18 20z"/><path class="right" d="M18 0 0 8v20L18 20z"/></g></defs>`

// firstMoveDrawing shows the box of Problem 327, lying flat, with one move's cubes lifted out.
func firstMoveDrawing() string {
	const lift = 7
	box := boxOf("5x13x31")
	game := cubes.NewGame(box, cubes.Rules{})
	move := must(box.CubeAt(4, 5, 17))
	taken := game.Position().Reach(nil, move)
	must(game, game.Take(move))

	var rest []cubes.Cube
	for index, yield := range game.Position().Yields {
		if cube := cubes.Cube(index); yield > 0 && exposed(game.Position(), cube) {
			rest = append(rest, cube)
		}
	}
	return fmt.Sprintf(`<svg class="first-move" viewBox="-240 -190 804 560" role="img" aria-label="A box of %d cubes. `+
		`Three crossing lines of them, %d in all, have been lifted out.">%s<g class="rest">%s</g><g class="taken">%s</g></svg>`,
		box.Volume(), len(taken), cubeShape, drawCubes(box, rest, 0, move), drawCubes(box, taken, lift, move))
}

// exposed reports whether a cube has a free face on a side that the drawing shows.
func exposed(position *cubes.Position, cube cubes.Cube) bool {
	box := position.Box
	for axis, side := range box.Sides() {
		if box.Coord(cube, axis) == side-1 || position.Yields[int(cube)+box.Stride(axis)] == 0 {
			return true
		}
	}
	return false
}

// drawCubes draws from back to front, with x up, y to the left and z to the right.
func drawCubes(box cubes.Box, list []cubes.Cube, lift int, marked cubes.Cube) (svg []byte) {
	nearness := func(c cubes.Cube) int { return box.Coord(c, 0) + box.Coord(c, 1) + box.Coord(c, 2) }
	for _, cube := range slices.SortedStableFunc(slices.Values(list), func(a, b cubes.Cube) int {
		return cmp.Compare(nearness(a), nearness(b))
	}) {
		at, class := box.Coords(cube), ""
		if cube == marked {
			class = ` class="chosen"`
		}
		svg = fmt.Appendf(svg, `<use href="#cube" x="%d" y="%d"%s/>`, (at[2]-at[1])*run, (at[2]+at[1])*rise-(at[0]+lift)*edge, class)
	}
	return svg
}
