package hunt

import (
	"fmt"
	"strings"
)

// A Goal says what a hunt looks for.
type Goal uint8

// The goals.
const (
	Shortest   Goal = iota // the fewest moves
	Longest                // the most moves
	AliceLeast             // Alice's least total
	AliceMost              // Alice's greatest total
)

var goalNames = [...]string{"shortest", "longest", "alice-least", "alice-most"}

func (g Goal) String() string {
	if int(g) >= len(goalNames) {
		return fmt.Sprintf("goal %d", uint8(g))
	}
	return goalNames[g]
}

// MarshalText writes the goal's name.
func (g Goal) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads a goal's name in any letter case.
func (g *Goal) UnmarshalText(text []byte) error {
	for i, name := range goalNames {
		if strings.EqualFold(string(text), name) {
			*g = Goal(i)
			return nil
		}
	}
	return fmt.Errorf("%q is not a goal: use shortest, longest, alice-least or alice-most", text)
}

// Better reports whether the value a is strictly better than b.
func (g Goal) Better(a, b int) bool { return g.cost(a) < g.cost(b) }

// cost turns a value into a number that the searches lower.
func (g Goal) cost(value int) int {
	if g == Longest || g == AliceMost {
		return -value
	}
	return value
}

func (g Goal) isLength() bool { return g == Shortest || g == Longest }

// value returns what a finished game is worth.
func (g Goal) value(b *board) int {
	if g.isLength() {
		return b.played
	}
	return b.alice
}

// appetite is +1 if a large yield serves the goal at a board's next move, and -1 if a small one does.
func (g Goal) appetite(b *board) int {
	if g.isLength() {
		return g.cost(1)
	}
	return g.cost(2*(b.played%2) - 1)
}
