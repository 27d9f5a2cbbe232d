package slide

import (
	"maps"
	"math"
	"math/bits"
	"slices"
)

// A packing writes a board in a few bits a cell. A blank is 0.
type packing struct {
	board  Board
	values []int // by code
	mask   uint64
	words  int
	fields []field // of the cells that are not walls
}

type field struct {
	cell, word int
	shift      uint
	beside     []*field
}

func newPacking(b Board) *packing {
	p := &packing{board: b, values: slices.Sorted(maps.Keys(b.stock())), fields: make([]field, 0, len(b.Cells))}
	width := max(1, bits.Len(uint(len(p.values)-1)))
	byCell := make([]*field, len(b.Cells))
	for cell, value := range b.Cells {
		if i := len(p.fields); value != Wall {
			p.fields = append(p.fields, field{cell: cell, word: i / (64 / width), shift: uint(i % (64 / width) * width)})
			byCell[cell], p.words = &p.fields[i], p.fields[i].word+1
		}
	}
	for i := range p.fields {
		for _, cell := range b.Neighbours(p.fields[i].cell) {
			p.fields[i].beside = append(p.fields[i].beside, byCell[cell])
		}
	}
	p.mask = 1<<width - 1
	return p
}

func (p *packing) pack(b Board) []uint64 {
	key := make([]uint64, p.words)
	for _, f := range p.fields {
		key[f.word] |= uint64(slices.Index(p.values, b.Cells[f.cell])) << f.shift
	}
	return key
}

func (p *packing) unpack(key []uint64) Board {
	b := Board{p.board.Sides, slices.Clone(p.board.Cells)}
	for _, f := range p.fields {
		b.Cells[f.cell] = p.values[key[f.word]>>f.shift&p.mask]
	}
	return b
}

// each makes every move on a key in turn, and takes it back after calling visit, until that returns false.
func (p *packing) each(key []uint64, visit func() bool) {
	for i := range p.fields {
		blank := &p.fields[i]
		if key[blank.word]>>blank.shift&p.mask != 0 {
			continue
		}
		for _, from := range blank.beside {
			if tile := key[from.word] >> from.shift & p.mask; tile != 0 {
				key[from.word] ^= tile << from.shift
				key[blank.word] ^= tile << blank.shift
				goOn := visit()
				key[from.word] ^= tile << from.shift
				key[blank.word] ^= tile << blank.shift
				if !goOn {
					return
				}
			}
		}
	}
}

// A keySet holds one layer. It grows by pages and is used again, as a browser never gives memory back.
type keySet struct {
	words, size int
	pages       [][]uint64
	slots       []int32 // open addressing: a key's number plus 1
}

const pageKeys = 1 << 8

func newKeySet(words int) *keySet { return &keySet{words: words, slots: make([]int32, pageKeys)} }

// memory counts the slots twice, for the smaller tables that they outgrew.
func (s *keySet) memory() int64 {
	return int64(len(s.pages))*int64(pageKeys*8*s.words+48) + 2*4*int64(len(s.slots))
}

func (s *keySet) key(i int) []uint64 { return s.pages[i/pageKeys][i%pageKeys*s.words:][:s.words] }

func (s *keySet) find(key []uint64) (slot int, found bool) {
	var hash uint64
	for _, word := range key {
		hash = (hash ^ word ^ word>>31) * 0x9e3779b97f4a7c15
		hash ^= hash >> 29
	}
	mask := len(s.slots) - 1
	for slot = int(hash*0x9e3779b97f4a7c15>>32) & mask; s.slots[slot] != 0; slot = (slot + 1) & mask {
		if slices.Equal(s.key(int(s.slots[slot]-1)), key) {
			return slot, true
		}
	}
	return slot, false
}

func (s *keySet) put(slot int, key []uint64) {
	if s.size == len(s.pages)*pageKeys {
		s.pages = append(s.pages, make([]uint64, pageKeys*s.words))
	}
	copy(s.key(s.size), key)
	s.size++
	s.slots[slot] = int32(s.size)
}

func (s *keySet) grow(goOn func() bool) {
	s.slots = make([]int32, 2*len(s.slots))
	for i := 0; i < s.size && (i%(1<<16) != 0 || goOn()); i++ {
		slot, _ := s.find(s.key(i))
		s.slots[slot] = int32(i + 1)
	}
}

// countSparse takes the census with three layers in memory at a time, as a move leads only to the
// layer before or after. It returns false if it gave up on passing a number of states.
func countSparse(b Board, m *meter, most int64) bool {
	p := newPacking(b)
	before, now, next := newKeySet(p.words), newKeySet(p.words), newKeySet(p.words)
	allows := func(more int64) bool { return m.allows(before.memory() + now.memory() + next.memory() + more) }
	key := p.pack(b)
	slot, _ := now.find(key)
	now.put(slot, key)
	var moves int64
	visit := func() bool {
		moves++
		if _, old := before.find(key); !old {
			if slot, found := next.find(key); !found {
				next.put(slot, key)
			}
		}
		if next.size == math.MaxInt32 {
			m.Partial, m.Reason = true, "the next layer has over two billion states"
		} else if 3*next.size > 2*len(next.slots) && allows(8*int64(len(next.slots))) {
			next.grow(func() bool { return allows(0) })
		}
		return !m.Partial && (moves%1024 != 0 || allows(0))
	}
	for ; ; before, now, next = now, next, before {
		if m.States > most {
			return false
		}
		// The layer is recorded first, and its moves once they are known.
		m.finish(int64(now.size), 0)
		clear(next.slots)
		next.size, moves = 0, 0
		for i := 0; i < now.size && !m.Partial; i++ {
			copy(key, now.key(i))
			p.each(key, visit)
		}
		if m.onward += moves; m.Partial {
			return true
		}
		if next.size == 0 {
			for i := range min(now.size, maxFarthest) {
				m.Farthest = append(m.Farthest, p.unpack(now.key(i)))
			}
			return true
		}
	}
}
