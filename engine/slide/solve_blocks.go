package slide

import (
	"slices"

	"grabbingcubes/engine/slide/internal/route"
)

// solveBlocks looks for any solution of a solvable region with one blank and cut cells: the blank
// goes to each block's gate, sorts that block and returns. Cells are numbered as in the region's puzzle.
func (r region) solveBlocks(from, to Board, limits route.Limits) []route.Move {
	blanks := r.blankCells(from)
	blocks := r.blocks(blanks[0])
	if len(blanks) > 1 || len(blocks) == 1 {
		return nil
	}
	moves := []route.Move{}
	add := func(from, to int) {
		moves = route.Then(moves, route.Move{From: slices.Index(r.cells, from), To: slices.Index(r.cells, to)})
	}
	undo := func(way []Move) {
		for _, m := range slices.Backward(way) {
			add(m.To, m.From)
		}
	}
	near := r.shifted(to, blanks[0])
	for _, k := range blocks {
		if slices.Equal(tilesAt(from, k.cells), tilesAt(near, k.cells)) {
			continue
		}
		inner := region{cells: append([]int{k.gate}, k.cells...), beside: r.beside}
		found := new(route.Solver).Glance(inner.puzzle(r.shifted(from, k.gate), r.shifted(near, k.gate)), limits)
		if found.Moves == nil {
			return nil
		}
		way := r.way(blanks[0], k.gate)
		for _, m := range way {
			add(m.From, m.To)
		}
		for _, m := range found.Moves {
			add(inner.cells[m.From], inner.cells[m.To])
		}
		undo(way)
	}
	undo(r.way(r.blankCells(to)[0], blanks[0]))
	return moves
}
