package story

import (
	"fmt"
	"strings"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/ui/internal/words"
)

// exceptions are the paper's short boxes of constant length, other than 2×N×N.
func exceptions() []string { return []string{"3x3x3", "3x3x4", "3x5x5", "3x6x7", "4x5x5"} }

// constantLength returns the one length that a box's sampled games have.
func constantLength(box cubes.Box) int {
	lengths := lengthsSeen(box)
	if len(lengths) != 1 {
		panic(fmt.Sprintf("story: %v is said to have one length, but has %v", box, lengths))
	}
	return lengths[0]
}

func exceptionRows() string {
	var rows []byte
	for _, size := range exceptions() {
		box := boxOf(size)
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
