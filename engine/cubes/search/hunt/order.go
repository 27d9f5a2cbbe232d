package hunt

// An order anneals Alice's total in Getting Cubes where lines pass through. There a game is
// a set of rooks in any order, and each cube goes to the first rook in line with it. So a
// change to a rook is judged on its own lines alone, with no replay.
type order struct {
	*Hunt
	cooling
	rooks []int32
	turn  []int32 // for each line, the place of its rook in rooks, or never
	owner []uint8 // for each cell, 0 for Alice, 1 for Bob, or nobody
	owned [3]int  // the cubes of each owner
}

const (
	never  = 1<<31 - 1
	nobody = 2
)

func (o *order) step() {
	if o.over() {
		o.restart(o.Hunt, 0.6)
		o.reset()
	}
	for range 8 {
		o.tried++
		i, j := o.below(len(o.rooks)), o.below(len(o.rooks))
		p, q := o.rooks[i], o.rooks[j]
		toP, toQ := q, p
		if o.below(2) == 0 {
			j, q = i, p
			toP = o.neighbour(p)
			toQ = toP
			if !o.free(toP, i) {
				o.spend(10)
				continue
			}
		}
		before := o.owned[0]
		o.move(i, j, toP, toQ)
		if o.owned[nobody] > 0 || !o.accepts(o.Hunt, float64(o.goal.cost(o.owned[0]-before))) {
			o.move(i, j, p, q)
		}
		o.offer(o.rooks, o.start.alice+o.owned[0])
	}
}

// reset starts from the best game or, if the run is long enough to catch up, perhaps a new one.
func (o *order) reset() {
	if o.turn == nil {
		o.turn, o.owner = make([]int32, o.start.lines), make([]uint8, len(o.start.cells))
	}
	game := o.line
	if o.span >= 200*len(game) && o.below(2) == 0 {
		o.player.replay(nil, 0)
		game = o.player.moves
	}
	o.rooks, o.owned = append(o.rooks[:0], game...), [3]int{o.start.left}
	clear(o.owner)
	for l := range o.turn {
		o.turn[l] = never
	}
	for i, c := range o.rooks {
		o.mark(c, int32(i))
	}
	for _, c := range o.rooks {
		o.settle(c)
	}
}

// free reports whether rook i may go to a cell.
func (o *order) free(c int32, i int) bool {
	for _, l := range o.start.linesAt(c) {
		if o.turn[l] != never && int(o.turn[l]) != i {
			return false
		}
	}
	return o.start.cells[c] > 0
}

// move puts rook i on p and rook j on q: either two rooks change places, or i is j and p is q.
func (o *order) move(i, j int, p, q int32) {
	from := o.rooks[i]
	o.mark(from, never)
	o.rooks[i], o.rooks[j] = p, q
	o.mark(p, int32(i))
	o.mark(q, int32(j))
	o.settle(from)
	o.settle(p)
}

func (o *order) mark(c, turn int32) {
	for _, l := range o.start.linesAt(c) {
		o.turn[l] = turn
	}
}

// settle finds the owners of the cubes in line with a cell.
func (o *order) settle(c int32) {
	start := o.start
	for _, a := range start.axes {
		for other, to := a.span(c); other < to; other += a.stride {
			if start.cells[other] == 0 {
				continue
			}
			first := int32(never)
			for _, l := range start.linesAt(other) {
				first = min(first, o.turn[l])
			}
			owner := uint8(nobody)
			if first != never {
				owner = uint8(int(first)+start.played) & 1
			}
			o.owned[o.owner[other]]--
			o.owned[owner]++
			o.owner[other] = owner
		}
		o.spend(3 * int(a.side))
	}
}
