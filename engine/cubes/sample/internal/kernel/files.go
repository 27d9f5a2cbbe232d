package kernel

import "grabbingcubes/engine/cubes"

// none ends a list of cells.
const none cubes.Cube = -1

// files sorts cells by the yield that they last had. The highest file is a pool to draw from,
// and the others are linked lists.
type files struct {
	pool  []cubes.Cube // room for the highest file
	first []cubes.Cube // by yield, the start of each lower file
	next  []cubes.Cube // by cell, the next in its file
}

func newFiles(box cubes.Box) files {
	greatest := 1
	for _, side := range box.Sides() {
		greatest += side - 1
	}
	return files{pool: make([]cubes.Cube, box.Volume()),
		first: make([]cubes.Cube, greatest+1), next: make([]cubes.Cube, box.Volume())}
}

// begin puts every cell in the highest file, and returns that file and its yield.
func (f *files) begin() (pool []cubes.Cube, yield int) {
	for yield := range f.first {
		f.first[yield] = none
	}
	pool = f.pool
	for c := range pool {
		pool[c] = cubes.Cube(c)
	}
	return pool, len(f.first) - 1
}

func (f *files) file(c cubes.Cube, yield int) { f.next[c], f.first[yield] = f.first[yield], c }

// pull takes the cell at place i out of a pool.
func pull(pool []cubes.Cube, i int) (c cubes.Cube, rest []cubes.Cube) {
	end := len(pool) - 1
	c, pool[i] = pool[i], pool[end]
	return c, pool[:end]
}
