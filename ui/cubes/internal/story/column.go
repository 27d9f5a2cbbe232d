package story

import (
	"fmt"
	"slices"

	"grabbingcubes/engine/cubes"
)

// The column that the paper's shortcut never plays in.
const spareColumn, spareRow = 1, 3

// columnDrawing shows the spare column of a game twice: from above, amid the moves that reach it,
// and from the side, as those moves would leave it if it were so many cubes high.
func columnDrawing(game *cubes.Game, height int) string {
	const pitch, floor, baseLeft, stackLeft = 36, 222, 14, 206
	var svg []byte
	cell := func(class string, left, level int, label string) {
		top := floor - (level+1)*pitch
		svg = fmt.Appendf(svg, `<g class="%s"><rect x="%d" y="%d" width="32" height="32" rx="5"/><text x="%d" y="%d">%s</text></g>`,
			class, left, top, left+16, top+21, label)
	}
	moves := chosen(game)
	diagram, _ := cubes.BaseDiagram(game.Box(), game.Rules(), moves)
	var struck []int
	for row, numbers := range diagram.Moves {
		for column, number := range numbers {
			left := baseLeft + column*pitch
			switch {
			case row == spareRow && column == spareColumn:
				cell("watched", left, row, "?")
			case row == spareRow || column == spareColumn:
				level := game.Box().Coord(moves[number-1], diagram.Axis)
				struck = append(struck, level)
				cell("reaching", left, row, fmt.Sprint(level))
			default:
				cell("remote", left, row, "")
			}
		}
	}
	for level := range height {
		class, note := "standing", "still there"
		if slices.Contains(struck, level) {
			class, note = "struck", "gone"
		}
		cell(class, stackLeft, level, fmt.Sprint(level))
		svg = fmt.Appendf(svg, `<text class="aside %s" x="%d" y="%d">%s</text>`, class, stackLeft+42, floor-level*pitch-15, note)
	}
	return fmt.Sprintf(`<svg class="column" viewBox="0 0 320 248" role="img" aria-label="%d other columns can each take one cube `+
		`from a column of %d, which leaves %d.">%s<path class="pointer" d="M66 72C66 30 150 30 194 62m-10-1 10 1-4-9"/>`+
		`<text class="view" x="66" y="240">from above</text><text class="view" x="222" y="240">from the side</text></svg>`,
		len(struck), height, height-len(struck), svg)
}
