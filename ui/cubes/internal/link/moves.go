package link

import (
	"fmt"
	"strings"

	"grabbingcubes/engine/cubes"
)

// digits are base64url's, by value. A move is its cube's index, most significant digit first.
const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

// width returns the fewest digits that tell all the box's cubes apart.
func width(box cubes.Box) int {
	w := 1
	for 1<<(6*w) < box.Volume() {
		w++
	}
	return w
}

func writeMoves(box cubes.Box, moves []cubes.Cube) string {
	w := width(box)
	text := make([]byte, 0, w*len(moves))
	for _, c := range moves {
		for shift := 6 * (w - 1); shift >= 0; shift -= 6 {
			text = append(text, digits[c>>shift&63])
		}
	}
	return string(text)
}

// readMoves returns the moves up to the first that is damaged, and what is wrong with that one.
func readMoves(box cubes.Box, text string) ([]cubes.Cube, error) {
	var moves []cubes.Cube
	damage := func(cause string) error {
		return fmt.Errorf("move %d %s, so the moves from there on were dropped", len(moves)+1, cause)
	}
	w, volume := width(box), box.Volume()
	for ; text != ""; text = text[w:] {
		index := 0
		for i := range w {
			if i == len(text) {
				return moves, damage("is cut short")
			}
			digit := strings.IndexByte(digits, text[i])
			if digit < 0 {
				return moves, damage(fmt.Sprintf("has the stray character %.1q", text[i:]))
			}
			index = index<<6 | digit
		}
		if index >= volume {
			return moves, damage("is outside the box")
		}
		moves = append(moves, cubes.Cube(index))
	}
	return moves, nil
}
