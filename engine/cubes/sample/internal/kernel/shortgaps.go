package kernel

import (
	"math/bits"

	"grabbingcubes/engine/cubes"
)

// shortGaps plays the same games as gaps on a 3-D box whose lines are each shorter than a word.
// A yield then takes no loop and no branch.
type shortGaps struct {
	files
	choice cubes.Choice
	sides  [3]int
	cells  []cell
	// Each line is a word with a bit for each of its cubes. The lines are in order of their other
	// two coordinates, so alongX[y][z] runs through (0, y, z).
	alongX, alongY, alongZ [64][64]uint64
}

type cell struct{ x, y, z uint8 }

func fitsShortGaps(box cubes.Box) bool {
	return box.Dims() == 3 && max(box.Side(0), box.Side(1), box.Side(2)) < 64
}

func newShortGaps(box cubes.Box, choice cubes.Choice) *shortGaps {
	g := &shortGaps{files: newFiles(box), choice: choice, sides: [3]int(box.Sides()), cells: make([]cell, box.Volume())}
	for c := range cubes.Cube(len(g.cells)) {
		g.cells[c] = cell{uint8(box.Coord(c, 0)), uint8(box.Coord(c, 1)), uint8(box.Coord(c, 2))}
	}
	return g
}

func (g *shortGaps) Play(t *Table) {
	nx, ny, nz := g.sides[0], g.sides[1], g.sides[2]
	fillLines(g.alongX[:ny], nz, nx)
	fillLines(g.alongY[:nx], nz, ny)
	fillLines(g.alongZ[:nx], ny, nz)
	for _, move := range t.Opening {
		g.take(g.cells[move.Cube])
	}
	pool, level := g.begin()
	for left := len(pool) - t.taken; left > 0; {
		least := 1
		if g.choice == cubes.Grabbing {
			least = level
		}
		c, yield, rest := g.draw(&t.stream, pool, least)
		t.spend((len(pool) - len(rest)) * moveWork)
		if pool = rest; c == none {
			level--
			pool = g.openFile(level)
			continue
		}
		g.take(g.cells[c])
		if t.Record {
			t.record(c, yield, 0)
		}
		t.score(yield)
		left -= yield
	}
}

// fillLines makes so many lines in each plane full.
func fillLines(planes [][64]uint64, lines, length int) {
	for i := range planes {
		for j := range planes[i][:lines] {
			planes[i][j] = 1<<length - 1
		}
	}
}

// run returns the ends of the run of cubes through cell i of a line, the second just beyond it.
// If the cell is vacant, they cross.
func run(line uint64, i uint8) (from, to int) {
	return bits.Len64(^line & (2<<(i%64) - 1)), bits.TrailingZeros64(^line & -(1 << (i % 64)))
}

// draw pulls cells until one yields least or more, and files the others: the vacant ones under 0,
// which is never opened. It returns none if the pool runs out.
func (g *shortGaps) draw(stream *Stream, pool []cubes.Cube, least int) (c cubes.Cube, yield int, rest []cubes.Cube) {
	for len(pool) > 0 {
		c, pool = pull(pool, stream.Below(len(pool)))
		x, y, z := g.cells[c].x%64, g.cells[c].y%64, g.cells[c].z%64
		x0, x1 := run(g.alongX[y][z], x)
		y0, y1 := run(g.alongY[x][z], y)
		z0, z1 := run(g.alongZ[x][y], z)
		if yield = x1 - x0 + y1 - y0 + z1 - z0 - 2; yield >= least {
			return c, yield, pool
		}
		g.file(c, yield&-one(yield > 0))
	}
	return none, 0, pool
}

// take removes a cube and its rays.
func (g *shortGaps) take(c cell) {
	x, y, z := c.x%64, c.y%64, c.z%64
	x0, x1 := run(g.alongX[y][z], x)
	y0, y1 := run(g.alongY[x][z], y)
	z0, z1 := run(g.alongZ[x][y], z)
	g.alongX[y][z] &^= 1<<(x1&63) - 1<<(x0&63)
	g.alongY[x][z] &^= 1<<(y1&63) - 1<<(y0&63)
	g.alongZ[x][y] &^= 1<<(z1&63) - 1<<(z0&63)
	for i := x0; i < x1; i++ {
		g.alongY[i&63][z] &^= 1 << y
		g.alongZ[i&63][y] &^= 1 << z
	}
	for j := y0; j < y1; j++ {
		g.alongX[j&63][z] &^= 1 << x
		g.alongZ[x][j&63] &^= 1 << z
	}
	for k := z0; k < z1; k++ {
		g.alongX[y][k&63] &^= 1 << x
		g.alongY[x][k&63] &^= 1 << y
	}
}

// openFile lists the cubes filed under a yield, without the cells that have become vacant.
func (g *shortGaps) openFile(yield int) []cubes.Cube {
	pool, next, cells, n := g.pool, g.next, g.cells, 0
	for c := g.first[yield]; c != none; c = next[c] {
		pool[n] = c
		n += int(g.alongZ[cells[c].x%64][cells[c].y%64] >> (cells[c].z % 64) & 1)
	}
	return pool[:n]
}
