package slide

import (
	"math/big"
	"slices"
)

// A region is a largest set of cells that are joined without passing a wall. No tile leaves its own.
type region struct {
	cells  []int   // in order along it, if it is a corridor or a ring
	beside [][]int // for every cell of the board
}

// A block is a largest set of cells that no one cell's removal would split. Blocks meet at cut cells.
//
// A lone blank enters a block only by its gate, and puts back every tile on its way there when it
// returns. So whenever the blank is where it began, each block's other cells hold the tiles that they began with.
type block struct {
	gate  int
	cells []int // all but the gate; in order round it, if it is a ring
	ring  bool
}

func regionsOf(b Board) (regions []region) {
	beside := make([][]int, len(b.Cells))
	for cell, tile := range b.Cells {
		if tile != Wall {
			beside[cell] = b.Neighbours(cell)
		}
	}
	seen := make([]bool, len(b.Cells))
	for cell, tile := range b.Cells {
		if tile == Wall || seen[cell] {
			continue
		}
		r := region{beside: beside}
		r.cells = r.walk(cell, func(int) bool { return true })
		if r.corridor() {
			end := slices.IndexFunc(r.cells, func(cell int) bool { return len(beside[cell]) < 2 })
			r.cells = r.walk(r.cells[end], func(int) bool { return true })
		}
		for _, cell := range r.cells {
			seen[cell] = true
		}
		regions = append(regions, r)
	}
	return regions
}

// walk lists the cells that first leads to through open cells, depth first.
func (r region) walk(first int, open func(int) bool) (cells []int) {
	seen := make([]bool, len(r.beside))
	var visit func(int)
	visit = func(cell int) {
		seen[cell], cells = true, append(cells, cell)
		for _, next := range r.beside[cell] {
			if !seen[next] && open(next) {
				visit(next)
			}
		}
	}
	visit(first)
	return cells
}

// withSides counts the cells that have from least to most neighbours.
func (r region) withSides(least, most int) (count int) {
	for _, cell := range r.cells {
		if sides := len(r.beside[cell]); least <= sides && sides <= most {
			count++
		}
	}
	return count
}

func (r region) ring() bool     { return r.withSides(2, 2) == len(r.cells) }
func (r region) corridor() bool { return r.withSides(0, 2) == len(r.cells) && !r.ring() }

// blocks returns the blocks as a blank in cell root meets them (Hopcroft and Tarjan's method).
func (r region) blocks(root int) (blocks []block) {
	order := make([]int, len(r.beside))
	var stack []int
	clock := 0
	var visit func(int) int
	visit = func(cell int) int {
		clock++
		order[cell] = clock
		low := clock
		for _, next := range r.beside[cell] {
			if order[next] != 0 {
				low = min(low, order[next])
				continue
			}
			mark := len(stack)
			stack = append(stack, next)
			below := visit(next)
			low = min(low, below)
			if below >= order[cell] {
				blocks = append(blocks, r.newBlock(cell, slices.Clone(stack[mark:])))
				stack = stack[:mark]
			}
		}
		return low
	}
	visit(root)
	return blocks
}

// newBlock takes cells in depth-first order, which is the order round a ring.
func (r region) newBlock(gate int, cells []int) block {
	all, ends := append([]int{gate}, cells...), 0
	for _, cell := range all {
		for _, next := range r.beside[cell] {
			if slices.Contains(all, next) {
				ends++
			}
		}
	}
	return block{gate: gate, cells: cells, ring: ends == 2*len(all)}
}

// way returns the moves that take a lone blank from one cell to another by a shortest way.
func (r region) way(from, to int) (moves []Move) {
	towards := map[int]int{to: to}
	for queue := []int{to}; len(queue) > 0; queue = queue[1:] {
		for _, next := range r.beside[queue[0]] {
			if _, seen := towards[next]; !seen {
				towards[next], queue = queue[0], append(queue, next)
			}
		}
	}
	for ; from != to; from = towards[from] {
		moves = append(moves, Move{From: towards[from], To: from})
	}
	return moves
}

// shifted returns b once the region's lone blank has gone to a cell.
func (r region) shifted(b Board, cell int) Board {
	for _, m := range r.way(r.blankCells(b)[0], cell) {
		b = b.after(m)
	}
	return b
}

// tilesAt returns the tiles in some cells, in their order and without blanks.
func tilesAt(b Board, cells []int) (tiles []int) {
	for _, cell := range cells {
		if b.Cells[cell] != Blank {
			tiles = append(tiles, b.Cells[cell])
		}
	}
	return tiles
}

func (r region) blankCells(b Board) []int {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell int) bool { return b.Cells[cell] != Blank })
}

func tally(tiles []int) map[int]int {
	count := map[int]int{}
	for _, tile := range tiles {
		count[tile]++
	}
	return count
}

// surplusTile returns a tile of which some has more than others, if there is one.
func surplusTile(some, others []int) (tile int, ok bool) {
	has, wants := tally(some), tally(others)
	for _, tile := range some {
		if has[tile] > wants[tile] {
			return tile, true
		}
	}
	return 0, false
}

// twinTile returns a tile that occurs twice, if there is one.
func twinTile(tiles []int) (tile int, ok bool) {
	count := tally(tiles)
	for _, tile := range tiles {
		if count[tile] > 1 {
			return tile, true
		}
	}
	return 0, false
}

// tileOrders counts the orders of some tiles that look different.
func tileOrders(tiles []int) *big.Int {
	orders := new(big.Int).MulRange(1, int64(len(tiles)))
	for _, count := range tally(tiles) {
		orders.Quo(orders, new(big.Int).MulRange(1, int64(count)))
	}
	return orders
}

// leastTurn returns the least number of places, at least 1, by which some turns into others, or 0.
func leastTurn(some, others []int) int {
	for turn := 1; turn <= len(some); turn++ {
		if slices.Equal(slices.Concat(some[turn:], some[:turn]), others) {
			return turn
		}
	}
	return 0
}

// swapsBetween is the least number of swaps that turns one order of distinct tiles into another.
func swapsBetween(some, others []int) (swaps int) {
	some = slices.Clone(some)
	for i, tile := range others {
		if j := slices.Index(some, tile); j != i {
			some[i], some[j] = some[j], some[i]
			swaps++
		}
	}
	return swaps
}
