package rival

import (
	"math/bits"

	"grabbingcubes/engine/cubes"
)

// maxCells is the most cells that a search chooses its moves from.
const maxCells = 256

// A set holds some of a board's cells, a bit each.
type set [maxCells / 64]uint64

func (s *set) add(cell uint8) { s[cell/64] |= 1 << (cell % 64) }

// A move is one of a board's cells, with its yield.
type move struct {
	yield int16
	cell  uint8
}

// A board plays moves and takes them back, on the cells that held the best cubes at the start.
type board struct {
	cells []cubes.Cube
	// whole says that those are all the cubes. Cells only become vacant, under Gravity too,
	// so a set of cells then stands for exactly one position.
	whole    bool
	grabbing bool
	left     int // cubes, on these cells or others
	work     int // in steps of a few nanoseconds

	// A whole board under Through is played on sets, as a cell always reaches the same others.
	reach   []set
	present set

	// Any other is played on the caller's game.
	game   *cubes.Game
	yields []uint16
	sides  int // their sum: about the work of removing one cube
}

// newBoard returns the board of a game that is not over, and its moves, greatest yield first.
func newBoard(game *cubes.Game) (*board, []move) {
	position := game.Position()
	b := &board{cells: bestCells(position), left: game.Left(), grabbing: game.Rules().Choice == cubes.Grabbing,
		game: game, yields: position.Yields}
	b.whole = len(b.cells) == b.left
	for axis := range position.Box.Dims() {
		b.sides += position.Box.Side(axis)
	}
	if b.whole && position.Rules.Variant == cubes.Through {
		b.useSets(position)
	}
	all := make([]move, len(b.cells))
	for cell := range all {
		all[cell].cell = uint8(cell)
	}
	moves, _ := b.list(nil, all)
	return b, moves
}

// bestCells returns up to maxCells cubes of the greatest yields. Where only some cubes of a
// yield fit, they are spread over the box, so that one move does not touch them all.
func bestCells(position *cubes.Position) (cells []cubes.Cube) {
	counts := make([]int, position.Max+1)
	for _, yield := range position.Yields {
		counts[yield]++
	}
	least, room := position.Max, maxCells
	for ; least > 1 && counts[least] < room; least-- {
		room -= counts[least]
	}
	credit := counts[least] - 1
	for c, yield := range position.Yields {
		if int(yield) == least {
			if credit += room; credit < counts[least] {
				continue
			}
			credit -= counts[least]
		}
		if int(yield) >= least {
			cells = append(cells, cubes.Cube(c))
		}
	}
	return cells
}

func (b *board) useSets(position *cubes.Position) {
	index := make([]uint8, len(position.Yields))
	for cell, c := range b.cells {
		index[c] = uint8(cell)
		b.present.add(uint8(cell))
	}
	b.reach = make([]set, len(b.cells))
	var reached []cubes.Cube
	for cell, c := range b.cells {
		reached = position.Reach(reached[:0], c)
		for _, other := range reached {
			b.reach[cell].add(index[other])
		}
	}
}

// yield returns 0 for a vacant cell.
func (b *board) yield(cell uint8) int {
	if b.reach == nil {
		return int(b.yields[b.cells[cell]])
	}
	present, reach := &b.present, &b.reach[cell]
	if present[cell/64]>>(cell%64)&1 == 0 {
		return 0
	}
	return bits.OnesCount64(present[0]&reach[0]) + bits.OnesCount64(present[1]&reach[1]) +
		bits.OnesCount64(present[2]&reach[2]) + bits.OnesCount64(present[3]&reach[3])
}

// greatest returns the greatest yield, given the list of an earlier position. Yields only fall,
// so it seldom reads far.
func (b *board) greatest(earlier []move) (greatest int) {
	if b.grabbing && !b.whole {
		return b.game.Position().Max
	}
	for _, m := range earlier {
		if int(m.yield) <= greatest {
			break
		}
		greatest = max(greatest, b.yield(m.cell))
		b.work++
	}
	return greatest
}

// list brings the list of an earlier position up to date, in the room given. It returns the
// cells that hold a cube, both by falling yield and as a set.
func (b *board) list(room, earlier []move) (moves []move, present set) {
	moves = room[:0]
	for _, m := range earlier {
		if m.yield = int16(b.yield(m.cell)); m.yield == 0 {
			continue
		}
		present.add(m.cell)
		moves = append(moves, m)
		i := len(moves) - 1
		for ; i > 0 && moves[i-1].yield < m.yield; i-- {
			moves[i] = moves[i-1]
		}
		moves[i] = m
	}
	b.work += 4 * len(earlier)
	return moves, present
}

// take plays a legal move, and returns what undo needs.
func (b *board) take(m move) (before set) {
	before = b.present
	b.left -= int(m.yield)
	if b.reach != nil {
		reach := &b.reach[m.cell]
		b.present = set{before[0] &^ reach[0], before[1] &^ reach[1], before[2] &^ reach[2], before[3] &^ reach[3]}
		b.work += 8
		return before
	}
	if err := b.game.Take(b.cells[m.cell]); err != nil {
		panic(err)
	}
	b.work += int(m.yield) * (b.sides + 32)
	if b.grabbing {
		b.work += len(b.yields) // the game looks for its ties anew
	}
	return before
}

func (b *board) undo(m move, before set) {
	b.present = before
	b.left += int(m.yield)
	if b.reach == nil {
		b.game.Undo()
	}
}
