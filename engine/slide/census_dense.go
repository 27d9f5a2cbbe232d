package slide

import (
	"math/bits"
	"slices"
	"sync"
)

// A ranking numbers every arrangement of distinct tiles round one blank: by the blank's cell, and
// the rank of the order in which the tiles are read. A census then needs two bits a number.
//
// The cells are read with the longest axis slowest. A move to the next cell leaves the order as it
// is, so 64 states move in one operation. Any other carries a tile past a few others, which changes
// only their digits of the rank; a small table gives the difference.
type ranking struct {
	board  Board
	cells  []int // that the blank can reach, in reading order
	tiles  []int // in the board's own order, which has rank 0
	orders int
	steps  []step
}

// A step moves the blank between two places in the reading order.
type step struct {
	from, to int
	// Ranks come in blocks that agree in all digits up to the last that changes. Those digits repeat
	// every windows blocks, and a block moves by the shift of its window.
	block, windows int
	shift          []int32
}

const (
	maxRanked  = 13      // cells: 12! ranks fit 32 bits
	maxWindows = 1 << 21 // of one step
)

// product returns low × … × high.
func product(low, high int) int {
	n := 1
	for ; low <= high; low++ {
		n *= low
	}
	return n
}

// newRanking returns nil for a board that it does not suit.
func newRanking(b Board) *ranking {
	r := &ranking{board: b, cells: []int{slices.Index(b.Cells, Blank)}}
	for i := 0; i < len(r.cells) && i <= maxRanked; i++ {
		for _, cell := range b.Neighbours(r.cells[i]) {
			if !slices.Contains(r.cells, cell) {
				r.cells = append(r.cells, cell)
			}
		}
	}
	if len(r.cells) > maxRanked || b.stock()[Blank] > 1 {
		return nil
	}
	longest := slices.Index(b.Sides, slices.Max(b.Sides))
	slices.SortFunc(r.cells, func(c, d int) int { return (b.Coords(c)[longest]-b.Coords(d)[longest])*MaxCells + c - d })
	for _, cell := range r.cells {
		if tile := b.Cells[cell]; slices.Contains(r.tiles, tile) {
			return nil
		} else if tile != Blank {
			r.tiles = append(r.tiles, tile)
		}
	}
	n := len(r.tiles)
	r.orders = product(1, n)
	for from, cell := range r.cells {
		for _, other := range b.Neighbours(cell) {
			to := slices.Index(r.cells, other)
			s := step{from: from, to: to, block: product(1, n-max(from, to)), windows: product(n-max(from, to)+1, n-min(from, to))}
			if s.windows > maxWindows {
				return nil
			}
			r.steps = append(r.steps, s)
		}
	}
	return r
}

func (r *ranking) words() int { return r.orders/64 + 1 }

func (r *ranking) memory() int64 {
	bytes := 2 * 8 * int64(len(r.cells)*r.words())
	for _, s := range r.steps {
		bytes += 4 * int64(s.windows)
	}
	return bytes
}

// unrank fills order with the picks from n things that have this rank, the first pick counting most.
func unrank(order []int, n, rank int) {
	for i := range slices.Backward(order) {
		order[i], rank = rank%(n-i), rank/(n-i)
		for j := i + 1; j < len(order); j++ {
			if order[j] >= order[i] {
				order[j]++
			}
		}
	}
}

func rankOf(order []int, n int) (rank int) {
	for i, pick := range order {
		rank = rank*(n-i) + pick
		for _, earlier := range order[:i] {
			if earlier < pick {
				rank--
			}
		}
	}
	return rank
}

func (s *step) tabulate(tiles int) {
	low, high := min(s.from, s.to), max(s.from, s.to)
	if high-low == 1 || s.shift != nil {
		return
	}
	s.shift = make([]int32, s.windows)
	order, turned := make([]int, high-low), make([]int, high-low)
	turn := 1 // the blank goes back, so the window's first tile becomes its last
	if s.to > s.from {
		turn = len(order) - 1
	}
	for window := range s.windows {
		unrank(order, tiles-low, window)
		copy(turned[copy(turned, order[turn:]):], order)
		s.shift[window] = int32((rankOf(turned, tiles-low) - window) * s.block)
	}
}

// carry adds to one set of ranks those that the step makes of another.
func (s *step) carry(to, from []uint64) {
	if s.shift == nil {
		for i, word := range from {
			to[i] |= word
		}
		return
	}
	block, windows := uint32(s.block), uint32(s.windows)
	var blockEnd, shift uint32
	for i, word := range from {
		for ; word != 0; word &= word - 1 {
			rank := uint32(i*64 + bits.TrailingZeros64(word))
			if rank >= blockEnd {
				at := rank / block
				blockEnd, shift = (at+1)*block, uint32(s.shift[at%windows])
			}
			rank += shift
			to[rank/64] |= 1 << (rank % 64)
		}
	}
}

func (r *ranking) count(m *meter) {
	seen, front := make([][]uint64, len(r.cells)), make([][]uint64, len(r.cells))
	for place := range r.cells {
		seen[place], front[place] = make([]uint64, r.words()), make([]uint64, r.words())
	}
	start := slices.Index(r.cells, slices.Index(r.board.Cells, Blank))
	front[start][0] = 1
	// The blank's cell changes colour with each move, so two layers never share a set.
	for places := []int{start}; ; {
		var states, moves int64
		var filled []int
		for _, place := range places {
			if fresh := sift(front[place], seen[place]); fresh > 0 {
				states, moves = states+fresh, moves+fresh*int64(len(r.board.Neighbours(r.cells[place])))
				filled = append(filled, place)
			}
		}
		m.finish(states, moves)
		if m.onward == 0 {
			for _, place := range filled {
				m.Farthest = r.boards(m.Farthest, place, front[place])
			}
			return
		}
		if places = r.advance(m, front, filled); m.Partial {
			return
		}
	}
}

// advance makes every step from the filled places, and returns the places that they lead to.
// Steps to different places write different sets, so a round of them can run side by side.
func (r *ranking) advance(m *meter, front [][]uint64, filled []int) (places []int) {
	var waiting []*step
	for i, s := range r.steps {
		if slices.Contains(filled, s.from) {
			waiting, places = append(waiting, &r.steps[i]), append(places, s.to)
		}
	}
	for len(waiting) > 0 && m.allows(0) {
		var round sync.WaitGroup
		var busy []int
		waiting = slices.DeleteFunc(waiting, func(s *step) bool {
			if len(busy) == max(1, m.Jobs) || slices.Contains(busy, s.to) {
				return false
			}
			busy = append(busy, s.to)
			round.Go(func() {
				s.tabulate(len(r.tiles))
				s.carry(front[s.to], front[s.from])
			})
			return true
		})
		round.Wait()
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// sift keeps only the ranks that are new, marks them as seen, and counts them.
func sift(front, seen []uint64) (fresh int64) {
	for i, word := range front {
		if word != 0 {
			word &^= seen[i]
			front[i], seen[i], fresh = word, seen[i]|word, fresh+int64(bits.OnesCount64(word))
		}
	}
	return fresh
}

// boards appends those with the blank in a place and one of a set of ranks, up to maxFarthest.
func (r *ranking) boards(list []Board, place int, ranks []uint64) []Board {
	order := make([]int, len(r.tiles))
	for i, word := range ranks {
		for ; word != 0 && len(list) < maxFarthest; word &= word - 1 {
			unrank(order, len(order), i*64+bits.TrailingZeros64(word))
			b := Board{r.board.Sides, slices.Clone(r.board.Cells)}
			b.Cells[r.cells[place]] = Blank
			for k, cell := range slices.Delete(slices.Clone(r.cells), place, place+1) {
				b.Cells[cell] = r.tiles[order[k]]
			}
			list = append(list, b)
		}
	}
	return list
}
