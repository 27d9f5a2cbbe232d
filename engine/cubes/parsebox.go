package cubes

import (
	"fmt"
	"strconv"
	"strings"
)

// maxBoxText is far more than six sides need, and keeps refusals quick and short.
const maxBoxText = 200

// boxSigns turns each sign that people put between sides into a word of its own.
var boxSigns = strings.NewReplacer(
	"by", " x ", "x", " x ", "×", " x ", "✕", " x ", "*", " x ", ",", " x ", ";", " x ", "\ufeff", " ")

// ParseBox reads a size as people type it: 5x13x31, 5×13×31, 5 X 13 X 31,
// 5*13*31, "5, 13, 31", "5 13 31" or "5 by 13 by 31".
func ParseBox(text string) (Box, error) {
	if len(text) > maxBoxText {
		return Box{}, fmt.Errorf("the size is %d characters long; write a box like 5x13x31", len(text))
	}
	bare := strings.Trim(strings.TrimSpace(text), `()[]"'`)
	words := strings.Fields(boxSigns.Replace(strings.ToLower(bare)))
	var sides []int
	for i, word := range words {
		if word == "x" {
			if i == 0 || i == len(words)-1 || words[i-1] == "x" {
				return Box{}, fmt.Errorf("a side is missing in %q; write a box like 5x13x31", bare)
			}
			continue
		}
		if digits := strings.TrimPrefix(word, "-"); digits == "" || strings.Trim(digits, "0123456789") != "" {
			return Box{}, fmt.Errorf("%q is not a box: its sides must be whole numbers, like 5x13x31", bare)
		}
		side, err := strconv.Atoi(word)
		if err != nil {
			return Box{}, sideError(word)
		}
		sides = append(sides, side)
	}
	return NewBox(sides...)
}
