package kernel

import "grabbingcubes/engine/cubes"

// gaps plays a box of any dimension under Gaps, and works out a yield only when it draws a cell.
//
// Yields only fall, so the yield that a cell last had is a bound. Each cell is filed under that
// bound, and draws are made from the highest file. A cube that still has that yield is legal,
// and every legal cube is in that file, so each is as likely as any other to be drawn first.
// A cube that falls short is filed lower. Under Getting any cube will do, and one file is all.
type gaps struct {
	runs
	files
	choice cubes.Choice
}

func newGaps(box cubes.Box, choice cubes.Choice) *gaps {
	return &gaps{runs: newRuns(box), files: newFiles(box), choice: choice}
}

func (g *gaps) Play(t *Table) {
	g.fill()
	for _, move := range t.Opening {
		g.yield(move.Cube)
		g.take(move.Cube)
	}
	pool, level := g.begin()
	for left := len(pool) - t.taken; left > 0; {
		for len(pool) == 0 {
			level--
			pool = g.openFile(level)
		}
		var c cubes.Cube
		c, pool = pull(pool, t.stream.Below(len(pool)))
		t.spend(moveWork)
		if !g.holds(c) {
			continue
		}
		yield := g.yield(c)
		if yield < level && g.choice == cubes.Grabbing {
			g.file(c, yield)
			continue
		}
		g.take(c)
		if t.Record {
			t.record(c, yield, 0)
		}
		t.score(yield)
		left -= yield
	}
}

// openFile lists the cubes filed under a yield, without the cells that have become vacant.
func (g *gaps) openFile(yield int) []cubes.Cube {
	n := 0
	for c := g.first[yield]; c != none; c = g.next[c] {
		g.pool[n] = c
		n += one(g.holds(c))
	}
	return g.pool[:n]
}
