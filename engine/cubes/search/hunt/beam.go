package hunt

import "slices"

const (
	beamMemory = 32 << 20 // bytes, about, for the boards and the trail
	beamBranch = 24       // the most moves tried from one board
)

// A beam plays many games in step, and after each move keeps those that a guide likes best.
// Each pass has a guide of its own, and is wider than the last while memory allows.
type beam struct {
	*Hunt
	width, widest int
	spread        float64 // the guide's weight on uneven lines
	filled        float64 // and on lines that still hold a cube

	layer, next []node
	size, at    int // the nodes of layer in use, and expanded
	children    []child
	ranks       []int64  // each child's rating, above its place in children
	seen        []uint64 // the children's shapes, by their low bits
	trail       []link
	scratch     board
	moves       []int32
}

type node struct {
	board
	link int32
}

// A link is a move, and the place in the trail of the move before it.
type link struct{ cube, before int32 }

type child struct{ parent, cube int32 }

// newBeam returns nil if the box is too large for a beam of any use.
func newBeam(h *Hunt) *beam {
	each := 4*(len(h.start.cells)+len(h.start.counts)) + 16*len(h.line) + 64*beamBranch
	if beamMemory/each < 64 {
		return nil
	}
	return &beam{Hunt: h, widest: beamMemory / each}
}

// step expands one board, or moves on to the next layer or pass.
func (b *beam) step() {
	switch {
	case b.size == 0:
		b.restart()
	case b.at < b.size:
		b.expand()
	default:
		b.advance()
	}
}

func (b *beam) restart() {
	b.width = min(b.width+b.width/4+4, b.widest)
	b.spread, b.filled = b.rng.Float64()*tune[0]+tune[1], b.rng.Float64()*tune[2]+tune[3]
	for len(b.layer) < b.width {
		b.layer, b.next = append(b.layer, node{}), append(b.next, node{})
	}
	b.seen = make([]uint64, 2*beamBranch*b.width)
	b.layer[0].set(b.start)
	b.layer[0].link = none
	b.size, b.at, b.trail = 1, 0, b.trail[:0]
}

func (b *beam) expand() {
	parent := &b.layer[b.at]
	sign := 1
	if !parent.grabbing {
		sign = b.goal.appetite(&parent.board)
	}
	moves, _ := parent.extremes(b.moves[:0], sign)
	b.spend(len(parent.cells) + 3*parent.left)
	if !parent.grabbing {
		// Getting allows any move, and the best game may need one that looks poor.
		for range beamBranch {
			if c := int32(b.below(len(parent.cells))); parent.cells[c] > 0 {
				moves = append(moves, c)
			}
		}
	}
	b.moves = moves
	for range min(len(moves), beamBranch) {
		i := b.below(len(moves))
		c := moves[i]
		moves[i], moves = moves[0], moves[1:]
		b.try(parent, c)
	}
	b.at++
}

// try rates a move, and lists it unless a board of the same shape is listed already.
func (b *beam) try(parent *node, c int32) {
	after := &b.scratch
	after.set(&parent.board)
	yield := after.take(c)
	b.spend(len(after.cells)/16 + len(after.counts) + 6*yield)
	if after.left == 0 {
		if value := b.goal.value(after); b.goal.Better(value, b.best.Value) {
			b.offer(b.gameTo(link{c, parent.link}), value)
		}
		return
	}
	// The shape is the same for boards that differ by a reordering of planes. Others may
	// share it too, which costs a chance but proves nothing false.
	shape, squares, filled := uint64(after.played), 0, 0
	for _, count := range after.counts {
		n := uint64(count)
		x := n * 0x9e3779b97f4a7c15
		shape += (x ^ x>>29) * x
		squares += int(n * n)
		filled += int(min(n, 1))
	}
	if !b.goal.isLength() {
		shape += uint64(after.alice) << 20
	}
	slot := &b.seen[shape%uint64(len(b.seen))]
	if *slot == shape {
		return
	}
	*slot = shape
	b.ranks = append(b.ranks, int64(b.guide(after, yield, squares, filled)*256)<<32|int64(len(b.children)))
	b.children = append(b.children, child{int32(b.at), c})
}

// guide rates a board; less is better.
func (b *beam) guide(after *board, yield, squares, filled int) float64 {
	uneven := float64(squares) / float64(yield)
	if b.goal.isLength() {
		return float64(b.goal.cost(1)) * (float64(after.left) - b.spread*uneven + b.filled*float64(filled))
	}
	// Alice may expect half of what is left, and a little more if she is to move.
	total := float64(after.alice) + float64(after.left)/2
	if after.grabbing {
		total += float64(yield*(1-2*(after.played%2))) / 4
		return float64(b.goal.cost(1))*total + b.rng.Float64()*tune[4]
	}
	return float64(b.goal.cost(1))*total - b.spread*uneven
}

// advance makes the best children the new layer.
func (b *beam) advance() {
	slices.Sort(b.ranks)
	b.spend(16 * len(b.ranks))
	b.size, b.at = min(len(b.ranks), b.width), 0
	for i, rank := range b.ranks[:b.size] {
		c, to := b.children[uint32(rank)], &b.next[i]
		parent := &b.layer[c.parent]
		to.set(&parent.board)
		b.spend(len(to.cells)/8 + 6*to.take(c.cube))
		to.link, b.trail = int32(len(b.trail)), append(b.trail, link{c.cube, parent.link})
	}
	b.layer, b.next, b.children, b.ranks = b.next, b.layer, b.children[:0], b.ranks[:0]
}

// gameTo returns the moves that end with a link.
func (b *beam) gameTo(last link) []int32 {
	moves := []int32{last.cube}
	for at := last.before; at != none; at = b.trail[at].before {
		moves = append(moves, b.trail[at].cube)
	}
	slices.Reverse(moves)
	return moves
}

var tune = [8]float64{1, 0, 1, 0, 0.5}
