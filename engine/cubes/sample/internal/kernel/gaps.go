package kernel

import "grabbingcubes/engine/cubes"

// none ends a list of cells.
const none cubes.Cube = -1

// gaps plays a box of any dimension under Gaps, and works out a yield only when it draws a cell.
//
// Yields only fall, so the yield that a cell last had is a bound. Each cell is filed under that
// bound, and draws are made from the highest file. A cube that still has that yield is legal,
// and every legal cube is in that file, so each is as likely as any other to be drawn first.
// A cube that falls short is filed lower. Under Getting any cube will do, and one file is all.
type gaps struct {
	runs
	choice cubes.Choice
	pool   []cubes.Cube // room for the highest file
	first  []cubes.Cube // by yield, the start of each lower file
	next   []cubes.Cube // by cell, the next in its file
}

func newGaps(box cubes.Box, choice cubes.Choice) *gaps {
	greatest := 1
	for _, side := range box.Sides() {
		greatest += side - 1
	}
	return &gaps{runs: newRuns(box), choice: choice, pool: make([]cubes.Cube, box.Volume()),
		first: make([]cubes.Cube, greatest+1), next: make([]cubes.Cube, box.Volume())}
}

func (g *gaps) Play(t *Table) {
	g.fill()
	for yield := range g.first {
		g.first[yield] = none
	}
	pool := g.pool
	for c := range pool {
		pool[c] = cubes.Cube(c)
	}
	for level, left := len(g.first)-1, len(pool); left > 0; {
		for len(pool) == 0 {
			level--
			pool = g.openFile(level)
		}
		i, end := t.stream.Below(len(pool)), len(pool)-1
		c := pool[i]
		pool[i], pool = pool[end], pool[:end]
		t.spend(moveWork)
		if !g.holds(c) {
			continue
		}
		yield := g.yield(c)
		if yield < level && g.choice == cubes.Grabbing {
			g.next[c], g.first[yield] = g.first[yield], c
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
