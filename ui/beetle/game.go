package beetle

import (
	"slices"
	"strconv"

	"grabbingcubes/engine/beetle"
)

const (
	defaultPlayers, mostPlayers = 2, 4

	blank  = -1 // the part on a face that gives nothing
	nobody = -1
)

// A game is the spins so far, and the beetles that they have built. Players take turns, and the
// first to finish wins.
type game struct {
	rules   beetle.Rules
	spins   []int // the part that each showed
	beetles []beetle.State
	added   bool // by the last spin
}

func newGame(rules beetle.Rules, players int) game {
	g := game{rules: rules, beetles: make([]beetle.State, players)}
	for i := range g.beetles {
		g.beetles[i] = make(beetle.State, len(rules.Parts))
	}
	return g
}

// turn returns the player who spins next.
func (g game) turn() int { return len(g.spins) % len(g.beetles) }

// last returns the player who spun last.
func (g game) last() int { return (len(g.spins) - 1) % len(g.beetles) }

// inFocus returns the winner, or else the player who spins next.
func (g game) inFocus() int {
	if g.over() {
		return g.last()
	}
	return g.turn()
}

func (g game) over() bool { return len(g.spins) > 0 && finished(g.rules, g.beetles[g.last()]) }

func (g game) winner() int {
	if g.over() {
		return g.last()
	}
	return nobody
}

func (g *game) play(part int) {
	player := g.turn()
	next, added := g.rules.Add(g.beetles[player], part)
	g.beetles[player], g.added, g.spins = next, added, append(g.spins, part)
}

// undone returns the game without its last spin.
func (g game) undone() game {
	before := newGame(g.rules, len(g.beetles))
	for _, part := range g.spins[:len(g.spins)-1] {
		before.play(part)
	}
	return before
}

func finished(rules beetle.Rules, s beetle.State) bool {
	for i, part := range rules.Parts {
		if s[i] < part.Count {
			return false
		}
	}
	return true
}

// lacking names the parts that a beetle must get before this one.
func lacking(rules beetle.Rules, s beetle.State, part int) (names []string) {
	for i, other := range rules.Parts {
		if s[i] == 0 && slices.Contains(rules.Parts[part].Needs, other.Name) {
			names = append(names, other.Name)
		}
	}
	return names
}

func playerName(player int) string { return "Player " + strconv.Itoa(player+1) }

func playerClass(player int) string { return "player-" + strconv.Itoa(player+1) }
