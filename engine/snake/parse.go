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
// glsnake writes a 24-prism snake with 23 letters or with 24, so 24 letters are 24 prisms in two
// cases. If the first 23 close a loop, the last is its closing turn; read as 25 prisms they would
// always collide. If they follow a name and the last is Z, that is glsnake's padding. Any other 24
// letters, and any 24 digits, are 25 prisms.
func Parse(text string) (Snake, error) {
	var kept strings.Builder
	named := 0
	for line := range strings.Lines(text) {
		if strings.HasPrefix(strings.TrimSpace(line), "#") {
			continue
		}
		if kept.WriteString(line); strings.Contains(line, ":") {
			named++
		}
	}
	if named > 1 {
		return Snake{}, fmt.Errorf("%d lines have a name and a colon; give one snake at a time", named)
	}
	name, body := splitName(strings.TrimSpace(kept.String()))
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
	case !lettered || len(word) != toyPrisms:
	case name != "" && word[toyPrisms-1] == 0:
		word = word[:toyPrisms-1]
	case word[:toyPrisms-1].Check().Closed:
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
	if end := strings.LastIndex(text, ":"); end >= 0 {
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
