package snake

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// A Snake is a word with the name that was written before it, if any.
type Snake struct {
	Name string
	Word Word
}

// toyPrisms is the length of the toy, and of glsnake's models.
const toyPrisms = 24

// Parse reads turns as the digits 0 to 3 or as glsnake's letters Z, L, P and R, in either case, with
// or without spaces, commas and the like. A name may come first, ended by a colon, a tab or the
// end of its line. Lines that start with # are skipped.
//
// Twenty-four letters whose first 23 make a closed snake are a loop of 24 prisms, and the last is
// its closing turn. Read as 25 prisms they would always collide, so no valid snake is lost. Any
// other 24 letters, and any 24 digits, are 25 prisms.
func Parse(text string) (Snake, error) {
	name, body := splitName(text)
	var word Word
	var digits, lettered bool
	for _, r := range body {
		if separates(r) {
			continue
		}
		turn, ok := turnOf(r)
		if !ok {
			return Snake{}, fmt.Errorf("turn %d is %q, but a turn is 0, 1, 2 or 3, or Z, L, P or R; a name needs a colon after it", len(word)+1, r)
		}
		digits, lettered = digits || unicode.IsDigit(r), lettered || unicode.IsLetter(r)
		if word = append(word, turn); digits && lettered {
			return Snake{}, fmt.Errorf("turn %d is %q, which mixes digits and letters; use only one kind", len(word), r)
		}
	}
	switch {
	case len(word) == 0:
		return Snake{}, errors.New("there are no turns; write digits such as 0123, or letters such as Z L P R")
	case len(word) >= MaxPrisms:
		return Snake{}, fmt.Errorf("%d turns make %d prisms, but the most is %d", len(word), len(word)+1, MaxPrisms)
	case lettered && len(word) == toyPrisms && word[:toyPrisms-1].Check().Closed:
		prisms := word.Prisms()
		if turn, _ := prisms[toyPrisms-1].turnTo(prisms[0]); turn != word[toyPrisms-1] {
			return Snake{}, fmt.Errorf("the first 23 letters close a loop with the turn %c, but the 24th is %c; correct it or leave it out, or write digits for 25 prisms",
				letters[turn], letters[word[toyPrisms-1]])
		}
		word = word[:toyPrisms-1]
	}
	return Snake{Name: name, Word: word}, nil
}

func separates(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;-_/|[]{}()\"'\ufeff", r)
}

func turnOf(r rune) (turn uint8, ok bool) {
	i := strings.IndexRune("0123"+letters+"zlpr", r)
	return uint8(max(i, 0) % 4), i >= 0
}

// splitName parts a name from the turns. Tabs and line ends also separate turns, so what stands
// before one is a name only if it cannot be turns.
func splitName(text string) (name, body string) {
	var kept strings.Builder
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(strings.TrimSpace(line), "#") {
			kept.WriteString(line)
		}
	}
	text = strings.TrimSpace(kept.String())
	if strings.Count(text, ":") > 0 {
		// A second model, on a later line, is then reported rather than taken for the first.
		line, _, _ := strings.Cut(text, "\n")
		end := strings.LastIndex(line, ":")
		if end < 0 {
			end = strings.Index(text, ":")
		}
		return strings.Join(strings.Fields(text[:end]), " "), text[end+1:]
	}
	foreign := func(r rune) bool {
		_, ok := turnOf(r)
		return !ok && !separates(r)
	}
	if end := strings.IndexAny(text, "\t\r\n"); end >= 0 && strings.ContainsFunc(text[:end], foreign) {
		return strings.TrimSpace(text[:end]), text[end:]
	}
	return "", text
}
