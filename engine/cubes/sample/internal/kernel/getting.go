package kernel

// getting plays Getting Cubes under Through. It keeps no yields: it draws cells until it hits
// a cube, and every cube is as likely as any other to be hit first.
type getting[S set] struct {
	board[S]
	// columns has room for every column. During a game its front lists all that hold a cube,
	// and some empty ones that no draw has hit yet.
	columns []column
}

func newGetting[S set](s shape) *getting[S] {
	g := &getting[S]{columns: make([]column, s.nx*s.ny)}
	g.init(s)
	return g
}

func (g *getting[S]) Play(t *Table) {
	g.fill()
	for _, move := range t.Opening {
		g.close(g.coords(move.Cube))
	}
	columns := g.columns[:0]
	for x := range g.nx {
		for y := range g.ny {
			if member(&g.xy[x], uint8(y)) != 0 {
				columns = append(columns, column{uint8(x), uint8(y)})
			}
		}
	}
	for left := g.volume() - t.taken; left > 0; {
		var x, y, z uint8
		columns, x, y, z = g.draw(&t.stream, columns)
		yield := countBoth(&g.xz[x], &g.yz[y]) + countBoth(&g.xy[x], &g.zy[z]) + countBoth(&g.yx[y], &g.zx[z]) - 2
		g.close(x, y, z)
		if t.Record {
			t.record(g.cube(x, y, z), yield, left)
		}
		t.score(yield)
		left -= yield
	}
	t.spend(g.volume() + len(g.columns)*moveWork)
}

// draw picks a cube, and returns the list without its column or any empty one that it met.
func (g *getting[S]) draw(stream *Stream, columns []column) (rest []column, x, y, z uint8) {
	state, nz := *stream, uint64(g.nz)
	for {
		// Two multiplications in a row are Stream.Below of the number of cells, split in two.
		n := uint64(len(columns))
		first := state.Uint64() >> 32 * n
		second := uint64(uint32(first)) * nz
		if !fair(uint32(second), uint32(n*nz)) {
			continue
		}
		drawn := &columns[first>>32]
		x, y, z = drawn.x, drawn.y, uint8(second>>32)
		hit := member(&g.xz[x], z)&member(&g.yz[y], z) != 0
		if hit || disjoint(&g.xz[x], &g.yz[y]) {
			*drawn, columns = columns[n-1], columns[:n-1]
		}
		if hit {
			*stream = state
			return columns, x, y, z
		}
	}
}
