package kernel

import "grabbingcubes/engine/cubes"

// pulseWork is the work between pulses, in steps of a few nanoseconds.
const pulseWork = 1 << 21

// moveWork covers what a move costs beyond the work that its kernel counts.
const moveWork = 64

// A Table is where a game is played: it supplies the random numbers and keeps the score.
type Table struct {
	// Pulse, if set, is called after every so much work.
	Pulse func()
	// Opening holds the legal moves that every game begins with. They count in its score,
	// but are not recorded.
	Opening []cubes.Move
	// Record asks for each move to be appended to Moves. Its Options is 0 where the kernel
	// picks without counting the legal cubes.
	Record bool
	Moves  []cubes.Move
	// Length and Alice are the number of moves so far, and Alice's total.
	Length, Alice int

	stream Stream
	taken  int // the cubes that the opening removes
	work   int
}

// Clear makes the table ready for a game that draws from this stream.
func (t *Table) Clear(stream Stream) {
	t.stream, t.Length, t.Alice, t.Moves = stream, 0, 0, t.Moves[:0]
	t.taken = 0
	for _, move := range t.Opening {
		t.score(move.Yield)
		t.taken += move.Yield
	}
	t.spend(moveWork + len(t.Opening)*moveWork + t.taken)
}

// score counts a move.
func (t *Table) score(yield int) {
	t.Alice += yield & (t.Length&1 - 1)
	t.Length++
}

func (t *Table) record(cube cubes.Cube, yield, options int) {
	t.Moves = append(t.Moves, cubes.Move{Cube: cube, Yield: yield, Options: options})
}

func (t *Table) spend(work int) {
	if t.work += work; t.work >= pulseWork {
		t.work = 0
		if t.Pulse != nil {
			t.Pulse()
		}
	}
}
