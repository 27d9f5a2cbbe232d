package route

import (
	"bytes"
	"math/bits"
	"runtime"
	"slices"
)

// mostPatternCells is the most cells that fit the bit sets with which tables are built.
const mostPatternCells = 64

// patterns are additive pattern databases (Korf and Felner 2002). The tiles are split into groups,
// and a group's table gives the least moves of its own tiles that bring them to cells of their kinds.
// A tile is named by its cell in the goal. A table's index has a digit for the cell of each tile.
type patterns struct {
	size          int   // of the largest group
	group, weight []int // by tile: its table, and the value of its digit
	tables        [][]byte
}

func (p *patterns) bytes() (sum int64) {
	if p != nil {
		for _, table := range p.tables {
			sum += int64(len(table))
		}
	}
	return sum
}

func power(base, exponent int) int {
	product := 1
	for range exponent {
		product *= base
	}
	return product
}

// groupSize is the most tiles whose tables have at most entries each, and can be built in memory.
func (s *search) groupSize(entries int) int {
	cells, size := len(s.Goal), 1
	for cells <= mostPatternCells && size+1 < cells {
		each := power(cells, size+1)
		tables, scratch := (cells-1+size)/(size+1), max(2, 1<<bits.Len(uint(cells-1))/8)+1
		if each > entries || int64(each)*int64(tables+scratch) > s.memory*3/4-s.held.bytes() {
			break
		}
		size++
	}
	return size
}

// groups splits the tiles into compact groups, as tiles near each other get in each other's way
// the most. It starts far from the blank, and keeps tiles of a kind together.
func (s *search) groups(size int) (groups [][]int) {
	var left []int
	for cell, kind := range s.Goal {
		if kind != 0 {
			left = append(left, cell)
		}
	}
	fromBlank := s.far[bytes.IndexByte(s.Goal, 0)]
	for len(left) > 0 {
		var group []int
		cost := func(cell int) int {
			sum := -fromBlank[cell]
			for _, member := range group {
				if s.Goal[member] != s.Goal[cell] {
					sum += 4 * s.far[member][cell]
				}
			}
			return sum
		}
		for len(group) < size && len(left) > 0 {
			next := slices.MinFunc(left, func(a, b int) int { return cost(a) - cost(b) })
			group = append(group, next)
			left = slices.DeleteFunc(left, func(cell int) bool { return cell == next })
		}
		groups = append(groups, group)
	}
	return groups
}

// buildPatterns returns nil if the search is stopped first.
func (s *search) buildPatterns(size int) *patterns {
	cells := len(s.Goal)
	p := &patterns{size: size, group: make([]int, cells), weight: make([]int, cells)}
	for g, group := range s.groups(size) {
		for digit, tile := range group {
			p.group[tile], p.weight[tile] = g, power(cells, digit)
		}
		var table []byte
		switch {
		case len(group) == 1:
			table = s.loneTable(group[0])
		case cells <= 16:
			table = groupTable[uint16](s, group)
		case cells <= 32:
			table = groupTable[uint32](s, group)
		default:
			table = groupTable[uint64](s, group)
		}
		if table == nil {
			return nil
		}
		p.tables = append(p.tables, table)
	}
	return p
}

// loneTable gives the distance to the nearest cell of the tile's kind.
func (s *search) loneTable(tile int) []byte {
	table := bytes.Repeat([]byte{255}, len(s.Goal))
	for home, kind := range s.Goal {
		if kind == s.Goal[tile] {
			for cell, far := range s.far[home] {
				table[cell] = min(table[cell], byte(far))
			}
		}
	}
	return table
}

type cellSet interface{ uint16 | uint32 | uint64 }

// A builder searches breadth first from a group's goals. Other tiles move for nothing, so a
// state is a placement of the group with the set of cells that the blank can roam.
type builder[Set cellSet] struct {
	*search
	tiles  []int
	beside []Set
	table  []byte
	roamed []Set    // by placement: where the blank has been
	next   []uint64 // a bit for each placement of the next layer
}

func groupTable[Set cellSet](s *search, tiles []int) []byte {
	entries := power(len(s.Goal), len(tiles))
	if entries > 1<<21 {
		runtime.GC() // frees the last table's scratch
	}
	b := builder[Set]{search: s, tiles: tiles, beside: make([]Set, len(s.Goal))}
	b.roamed, b.table = make([]Set, entries), bytes.Repeat([]byte{255}, entries)
	b.next = make([]uint64, (entries+63)/64)
	for cell, others := range s.Beside {
		for _, other := range others {
			b.beside[cell] |= 1 << other
		}
	}
	b.seed(0, 0, 0)
	layer := make([]uint64, len(b.next))
	for depth, grew := byte(1), true; grew && depth < 255; depth++ {
		layer, b.next, grew = b.next, layer, false
		for w, word := range layer {
			for ; word != 0; word &= word - 1 {
				if !s.work(64) {
					return nil
				}
				b.expand(w*64+bits.TrailingZeros64(word), depth)
				grew = true
			}
			layer[w] = 0
		}
	}
	return b.table
}

// seed marks every placement with each tile, from the given digit on, on a cell of its kind.
func (b *builder[Set]) seed(digit, index int, taken Set) {
	if digit == len(b.tiles) {
		b.mark(index, taken, bytes.IndexByte(b.Goal, 0), 0)
		return
	}
	for cell, kind := range b.Goal {
		if kind == b.Goal[b.tiles[digit]] && taken>>cell&1 == 0 {
			b.seed(digit+1, index+cell*power(len(b.Goal), digit), taken|1<<cell)
		}
	}
}

// expand slides each tile into each cell where the blank has been. Were the blank to get there in
// the layer being made, an entry would come out too low, which is safe.
func (b *builder[Set]) expand(index int, depth byte) {
	var cells [16]uint8
	var taken Set
	base, rest := uint32(len(b.beside)), uint32(index)
	for digit := range b.tiles {
		cells[digit], rest = uint8(rest%base), rest/base
		taken |= 1 << cells[digit]
	}
	roamed, weight := b.roamed[index], 1
	for _, cell := range cells[:len(b.tiles)] {
		from := int(cell)
		for open := b.beside[from] & roamed; open != 0; open &= open - 1 {
			to := bits.TrailingZeros64(uint64(open))
			if next := index + (to-from)*weight; b.roamed[next]>>cell&1 == 0 {
				b.mark(next, taken^1<<cell^open&-open, from, depth)
			}
		}
		weight *= int(base)
	}
}

// mark records a new state. Several blanks are taken to roam everywhere.
func (b *builder[Set]) mark(index int, taken Set, blank int, depth byte) {
	roam := ^taken
	if b.blanks == 1 {
		roam = 1 << blank
		for edge := roam; edge != 0; {
			more := b.beside[bits.TrailingZeros64(uint64(edge))] &^ (taken | roam)
			roam |= more
			edge = edge&(edge-1) | more
		}
	}
	if b.roamed[index] == 0 {
		b.table[index] = depth
	}
	b.roamed[index] |= roam
	b.next[index>>6] |= 1 << (index & 63)
}
