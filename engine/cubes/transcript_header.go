package cubes

import (
	"fmt"
	"slices"
	"strings"
)

// A header is what a transcript says of its game, with nil for what it leaves out.
type header struct {
	box     *Box
	choice  *Choice
	variant *Variant
	up      *Up
}

// readHeader reads the header that begins at w, if one does; if none, it returns w.
//
// A line that begins with "box" and a size must be a header. Other lines are one if they
// hold nothing but a size and the names of rules. Within a line, where prose may speak of
// a box too, a header must name a rule and run up to the first pass or the line's end.
func readHeader(w word) (h header, rest word, err error) {
	start, named := w, w.is("box")
	if !named && !w.first {
		return h, start, nil
	}
	if named {
		if w = w.next().skip("size").skip(":"); !w.numeric() || w.first {
			return h, start, nil
		}
	}
	if named || w.numeric() && (strings.Contains(w.text, "x") || w.next().is("x", "by")) {
		h.box, w, err = readSize(w)
	}
	for err == nil && (w.at == start.at || !w.first) && w.text != "" && !beginsPass(w, 1) {
		if named && w.is(".", "-", "/") || w.is(":", "cubes", "rule", "rules", "variant") {
			w = w.next()
		} else {
			w, err = h.readRule(w)
		}
	}
	switch {
	case err != nil && named && start.first:
		return h, start, fmt.Errorf("the header on line %d: %w", start.line(), err)
	case err != nil || h == header{} || !start.first && h.choice == nil && h.variant == nil:
		return header{}, start, nil
	}
	return h, w, nil
}

func readSize(w word) (*Box, word, error) {
	size := w.text
	for w = w.next(); !w.first && len(size) < maxBoxText; w = w.next() {
		if !w.numeric() && !w.is("by") && strings.Trim(w.text, "x0123456789") != "" {
			break
		}
		size += " " + w.text
	}
	box, err := ParseBox(size)
	return &box, w, err
}

func (h *header) readRule(w word) (rest word, err error) {
	if i := slices.Index(choiceNames, w.text); i >= 0 && h.choice == nil {
		h.choice = new(Choice(i))
		return w.next(), nil
	}
	if i := slices.Index(variantNames, w.text); i >= 0 && h.variant == nil {
		h.variant = new(Variant(i))
		return w.next(), nil
	}
	if w.is("up") && h.up == nil {
		h.up = new(Up)
		w = w.next().skip("axis").skip(":")
		return w.next(), h.up.UnmarshalText([]byte(w.text))
	}
	return w, errUnknownRule{w}
}

// errUnknownRule puts off its message, as every line of prose makes one and few are shown.
type errUnknownRule struct{ word word }

func (e errUnknownRule) Error() string {
	return fmt.Sprintf(`%.40q does not belong; write it like "box 3x4x5, grabbing, through"`, e.word.text)
}

// merge adds what another header states. A disagreement is reported in a format that
// takes the setting's name, this header's value and the other's.
func (h *header) merge(other header, format string) error {
	if err := agree(&h.box, other.box, "box", format); err != nil {
		return err
	}
	if err := agree(&h.choice, other.choice, "rule", format); err != nil {
		return err
	}
	if err := agree(&h.variant, other.variant, "variant", format); err != nil {
		return err
	}
	if h.box != nil {
		h.up, other.up = spellUp(h.up, *h.box), spellUp(other.up, *h.box)
	}
	return agree(&h.up, other.up, "up axis", format)
}

func spellUp(up *Up, box Box) *Up {
	if up != nil && *up == UpLast {
		return new(Up(box.dims))
	}
	return up
}

func agree[T comparable](have **T, other *T, what, format string) error {
	if *have == nil {
		*have = other
	} else if other != nil && **have != *other {
		return fmt.Errorf(format, what, **have, *other)
	}
	return nil
}

// rules returns the stated rules, with the default for each that is not.
func (h *header) rules() (rules Rules, err error) {
	if h.choice != nil {
		rules.Choice = *h.choice
	}
	if h.variant != nil {
		rules.Variant = *h.variant
	}
	if h.up != nil {
		rules.Up = *h.up
	}
	return rules.For(*h.box)
}
