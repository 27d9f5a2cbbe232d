package hunt

// A latin looks for a short game on a full 3-D box, by way of its base
// diagram: a partial Latin rectangle whose symbols are heights. The game is over when the row
// and the column of each blank hold every symbol between them.
//
// The counting bound is tightest when the blanks form blocks that share no row or column. So
// each attempt lays out such blocks, and anneals the symbols around them. Grabbing gets what
// it can of the result.
type latin struct {
	*Hunt
	cooling
	across, along, up axis
	rows, symbols     int

	// The rectangle is a bipartite graph. Its vertices are the rows and then the columns.
	mate   []int16   // mate[v*symbols+k] is where vertex v has symbol k, or none
	blanks [][]int16 // for each vertex, where it is blank
	has    []bool    // whether mate is not none, kept apart so that a change can be tried
	path   []int16

	blocks  []block // of this attempt
	moves   int     // the cells that they leave to fill
	lacking int     // the cubes left: over all blanks, the symbols in neither row nor column

	kept []block // the most promising blocks of late
	mark float64 // and how near they came
}

func newLatin(h *Hunt) *latin {
	x, y, z := h.start.axes[0], h.start.axes[1], h.start.axes[2]
	if x.side > z.side {
		x, z = z, x
	}
	if y.side > z.side {
		y, z = z, y
	}
	if x.side > y.side {
		x, y = y, x
	}
	l := &latin{Hunt: h, across: x, along: y, up: z, rows: int(x.side), symbols: int(z.side)}
	l.blanks = make([][]int16, x.side+y.side)
	l.mate, l.has = make([]int16, len(l.blanks)*l.symbols), make([]bool, len(l.blanks)*l.symbols)
	return l
}

func (l *latin) step() {
	if l.over() {
		l.layOut()
		return
	}
	for i := 0; i < 256 && l.lacking > 0; i++ {
		l.swap()
	}
	if l.tried += 256; l.over() || l.lacking == 0 {
		l.span = 0
		l.judge()
		l.player.replay(l.plan(), 0)
	}
}

// layOut starts an attempt, unless the blocks that it draws cannot beat the best game.
func (l *latin) layOut() {
	a, b := l.rows, len(l.blanks)-l.rows
	l.spend(16 * (a + b))
	// A blank needs symbols from other cells, which limits a block's height plus its width.
	room := layout{a, b, a + b - l.symbols}
	if l.kept == nil || l.below(32) == 0 {
		l.blocks = room.even(l.Hunt)
	} else {
		l.blocks = room.near(l.Hunt, l.kept)
	}
	l.moves = a * b
	for _, b := range l.blocks {
		l.moves -= b[0] * b[1]
	}
	if l.moves >= l.best.Value {
		return
	}
	l.fill()
	l.cooling = cooling{span: len(l.mate) * 64 << l.below(3), heat: 0.55}
}

// judge keeps the blocks of an attempt if it came about as near as those kept. The mark to
// beat eases with each attempt, so no layout is kept for ever.
func (l *latin) judge() {
	mark := float64(l.moves) + float64(l.lacking)/2
	l.mark += 0.03
	if l.kept == nil || mark <= l.mark {
		l.kept, l.mark = l.blocks, mark
	}
}

// fill writes a cyclic rectangle around blocks of blanks along the diagonal.
func (l *latin) fill() {
	block := make([]int, len(l.blanks))
	row, column := 0, l.rows
	for g, b := range l.blocks {
		for range b[0] {
			block[row], row = g+1, row+1
		}
		for range b[1] {
			block[column], column = g+1, column+1
		}
	}
	for i := range l.mate {
		l.mate[i], l.has[i] = none, false
	}
	for v := range l.blanks {
		l.blanks[v] = l.blanks[v][:0]
	}
	for v := range l.rows {
		for w := l.rows; w < len(block); w++ {
			if block[v] > 0 && block[v] == block[w] {
				l.blanks[v], l.blanks[w] = append(l.blanks[v], int16(w)), append(l.blanks[w], int16(v))
				continue
			}
			k := (v + w) % l.symbols
			i, j := v*l.symbols+k, w*l.symbols+k
			l.mate[i], l.mate[j], l.has[i], l.has[j] = int16(w), int16(v), true, true
		}
	}
	l.lacking = 0
	for v := range l.rows {
		for k := range l.symbols {
			if !l.has[v*l.symbols+k] {
				l.lacking += l.without(v, k)
			}
		}
	}
	l.spend(len(l.start.cells))
}

// without counts the vertices that meet v in a blank and lack a symbol.
func (l *latin) without(v, k int) (n int) {
	for _, w := range l.blanks[v] {
		if !l.has[int(w)*l.symbols+k] {
			n++
		}
	}
	return n
}

// trade swaps two symbols in the set of a vertex that has just one of them, and returns the
// change in lacking.
func (l *latin) trade(v, p, q int) int {
	has := l.has[v*l.symbols:]
	has[p], has[q] = has[q], has[p]
	if has[p] {
		p, q = q, p
	}
	return l.without(v, p) - l.without(v, q)
}

// swap tries to exchange two symbols along a Kempe chain: a path of cells that hold them in
// turn. The rectangle stays Latin, and only the two ends change their sets of symbols.
func (l *latin) swap() {
	v, p, q := l.below(len(l.blanks)), l.below(l.symbols), l.below(l.symbols)
	n := l.symbols
	for !l.has[v*n+p] {
		p = l.below(n)
	}
	for range 4 {
		if l.has[v*n+q] {
			q = l.below(n)
		}
	}
	l.spend(20)
	if l.has[v*n+q] {
		return
	}
	path := l.path[:0]
	for at, k := int16(v), p; at != none; at, k = l.mate[int(at)*n+k], p+q-k {
		path = append(path, at)
	}
	l.path = path
	end := int(path[len(path)-1])
	l.spend(2*len(path) + 2*len(l.blanks[v]))
	change := l.trade(v, p, q) + l.trade(end, p, q)
	if !l.accepts(l.Hunt, float64(change)) {
		for _, w := range [2]int{v, end} {
			l.has[w*n+p], l.has[w*n+q] = l.has[w*n+q], l.has[w*n+p]
		}
		return
	}
	l.lacking += change
	for _, at := range path {
		mate := l.mate[int(at)*n:]
		mate[p], mate[q] = mate[q], mate[p]
	}
}

func (l *latin) plan() (plan []int32) {
	for i, w := range l.mate[:l.rows*l.symbols] {
		if w != none {
			row, k := int32(i/l.symbols), int32(i%l.symbols)
			plan = append(plan, row*l.across.stride+(int32(w)-int32(l.rows))*l.along.stride+k*l.up.stride)
		}
	}
	return plan
}
