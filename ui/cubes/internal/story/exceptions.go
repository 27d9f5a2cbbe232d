package story

import (
	"fmt"
	"strings"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/paper"
	"grabbingcubes/engine/cubes/search"
	"grabbingcubes/ui/internal/words"
)

// constantLength follows every game on a box, and returns their one length.
func constantLength(box cubes.Box) int {
	lengths := must(paper.Search{Box: box}.Solve(search.Budget{})).Lengths
	if len(lengths) != 1 {
		panic(fmt.Sprintf("story: %v is said to have one length, but has %d", box, len(lengths)))
	}
	return lengths[0].Moves
}

func exceptionRows() string {
	var rows []byte
	loners, _ := paper.Exceptions()
	for _, box := range loners {
		verdict, _ := cubes.Theory(box, cubes.Rules{})
		rows = fmt.Appendf(rows, `<tr><th scope="row"><a href="./#box=%v">%s</a></th><td>%d</td><td>%d</td></tr>`,
			box, words.Size(box), verdict.Bound, constantLength(box))
	}
	return string(rows)
}

// patternCells lists three turns of Pacher's cycle, with a dot for each column that needs no move.
func patternCells() string {
	var cells []byte
	for n := 4; n < 16; n++ {
		length := constantLength(must(cubes.NewBox(2, n, n)))
		spared := 2*n - length
		cells = fmt.Appendf(cells, `<li class="spared-%d"><span>N = %d</span> <strong>%d</strong> <span aria-hidden="true">%s</span></li>`,
			spared, n, length, strings.Repeat("<i></i>", spared))
	}
	return string(cells)
}
