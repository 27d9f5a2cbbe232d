// Package kernel plays one random game at a time, as fast as the box and the rules allow.
package kernel

import "grabbingcubes/engine/cubes"

// A Kernel plays random games on one box under one set of rules.
type Kernel interface {
	// Play plays a game from the full box, and returns its length and Alice's total.
	Play(t *Table) (length, alice int)
}

// For returns the fastest kernel for a box and rules.
func For(box cubes.Box, rules cubes.Rules) Kernel {
	return newPlain(box, rules)
}

// A Table is what a game is played with, and where its moves are noted.
type Table struct {
	Stream Stream
	// Pulse, if set, is called after every so much work.
	Pulse func()
	// Record asks for each move to be appended to Moves.
	Record bool
	Moves  []cubes.Cube

	work int
}

// pulseWork is the work between pulses, in steps of a few nanoseconds.
const pulseWork = 1 << 21

func (t *Table) spend(work int) {
	if t.work += work; t.work >= pulseWork && t.Pulse != nil {
		t.work = 0
		t.Pulse()
	}
}
