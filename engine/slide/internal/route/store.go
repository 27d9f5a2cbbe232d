package route

import (
	"runtime"
	"slices"
)

// A store numbers a fixed most of states, packed into words, and keeps the way to each.
type store struct {
	bits, words int
	packed      []uint64
	nodes       []node
	slots       []int32 // open addressing: a state's number plus one
	key         []uint64
}

type node struct {
	parent   int32 // -1 at a root
	depth    int32
	from, to uint8 // the move from the parent
	side     uint8 // which end a search from both ends came from
}

func (p Puzzle) words() int {
	each := 64 / p.cellBits()
	return (len(p.Start) + each - 1) / each
}

// stateBytes is what a stored state costs: its words, its node, two slots and a place in a queue that grows.
func (p Puzzle) stateBytes() int64 { return int64(8*p.words() + 12 + 8 + 12) }

func newStore(p Puzzle, most int) *store {
	if most > 1<<18 {
		runtime.GC() // wasm memory never shrinks, so the last search's must be used again
	}
	words := p.words()
	return &store{
		bits: p.cellBits(), words: words,
		packed: make([]uint64, 0, most*words),
		nodes:  make([]node, 0, most),
		slots:  make([]int32, 2*most),
		key:    make([]uint64, words),
	}
}

func (s *store) full() bool { return len(s.nodes) == cap(s.nodes) }

// add returns the number of state, and stores it with n if it is new. The store must not be full.
func (s *store) add(state []byte, n node) (id int, isNew bool) {
	each, hash := 64/s.bits, uint64(0)
	for w := range s.key {
		word := uint64(0)
		for _, kind := range state[w*each : min(len(state), (w+1)*each)] {
			word = word<<s.bits | uint64(kind)
		}
		s.key[w] = word
		hash = (hash ^ word ^ word>>32) * 0x9e3779b97f4a7c15
		hash = (hash ^ hash>>29) * 0xbf58476d1ce4e5b9
	}
	slot := int((hash >> 32) * uint64(len(s.slots)) >> 32)
	for s.slots[slot] != 0 {
		id = int(s.slots[slot]) - 1
		if slices.Equal(s.key, s.packed[id*s.words:][:s.words]) {
			return id, false
		}
		if slot++; slot == len(s.slots) {
			slot = 0
		}
	}
	s.packed = append(s.packed, s.key...)
	s.nodes = append(s.nodes, n)
	s.slots[slot] = int32(len(s.nodes))
	return len(s.nodes) - 1, true
}

// read unpacks state number id.
func (s *store) read(id int, state []byte) {
	each := 64 / s.bits
	for w, word := range s.packed[id*s.words:][:s.words] {
		for cell := min(len(state), (w+1)*each) - 1; cell >= w*each; cell-- {
			state[cell] = byte(word & (1<<s.bits - 1))
			word >>= s.bits
		}
	}
}

// child is the node that m leads to from state number id.
func (s *store) child(id int, m Move) node {
	n := s.nodes[id]
	return node{parent: int32(id), depth: n.depth + 1, from: uint8(m.From), to: uint8(m.To), side: n.side}
}

// path returns the moves from its root to state number id, and never nil.
func (s *store) path(id int) []Move {
	moves := []Move{}
	for n := s.nodes[id]; n.parent >= 0; n = s.nodes[n.parent] {
		moves = append(moves, Move{int(n.from), int(n.to)})
	}
	slices.Reverse(moves)
	return moves
}
