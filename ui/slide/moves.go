package slide

import (
	"slices"
	"strings"

	"grabbingcubes/engine/slide"
	"grabbingcubes/ui/internal/words"
)

const noCell = -1

// A heading is the way that a tile travels: along an axis, by +1 or -1.
type heading struct{ axis, step int }

// letter returns a for the first axis, b for the second and so on, as a capital for going back.
func (h heading) letter() byte {
	if h.step < 0 {
		return byte('A' + h.axis)
	}
	return byte('a' + h.axis)
}

func readHeading(letter byte) heading {
	if letter < 'a' {
		return heading{int(letter) - 'A', -1}
	}
	return heading{int(letter) - 'a', 1}
}

func headingOf(b slide.Board, m slide.Move) heading {
	from, to := b.Coords(m.From), b.Coords(m.To)
	axis := 0
	for from[axis] == to[axis] {
		axis++
	}
	return heading{axis, to[axis] - from[axis]}
}

// beside returns the next cell along a heading, or noCell off the board.
func beside(b slide.Board, cell int, h heading) int {
	if h.axis < 0 || h.axis >= len(b.Sides) {
		return noCell
	}
	stride := 1
	for _, side := range b.Sides[h.axis+1:] {
		stride *= side
	}
	if along := cell/stride%b.Sides[h.axis] + h.step; along < 0 || along >= b.Sides[h.axis] {
		return noCell
	}
	return cell + h.step*stride
}

func blanks(b slide.Board) (cells []int) {
	for cell, tile := range b.Cells {
		if tile == slide.Blank {
			cells = append(cells, cell)
		}
	}
	return cells
}

// moveInto returns the move in which a tile travels along a heading into a blank, if there is one.
func moveInto(b slide.Board, blank int, h heading) (slide.Move, bool) {
	from := beside(b, blank, heading{h.axis, -h.step})
	return slide.Move{From: from, To: blank}, from != noCell && b.Cells[from] > slide.Blank
}

// pushes returns the ways to slide the tile in a cell, each a list of moves whose first fills a
// blank. A tile with no blank beside it may push a straight row of tiles toward one.
func pushes(b slide.Board, cell int) [][]slide.Move {
	var direct, rows [][]slide.Move
	for way := range 2 * len(b.Sides) {
		var moves []slide.Move
		at := cell
		for at != noCell && b.Cells[at] > slide.Blank {
			next := beside(b, at, heading{way / 2, way%2*2 - 1})
			moves, at = append(moves, slide.Move{From: at, To: next}), next
		}
		switch slices.Reverse(moves); {
		case moves == nil || at == noCell || b.Cells[at] == slide.Wall:
		case len(moves) == 1:
			direct = append(direct, moves)
		default:
			rows = append(rows, moves)
		}
	}
	if direct != nil {
		return direct
	}
	return rows
}

// choices returns the ways in which the lifted tile can go.
func (p *page) choices() [][]slide.Move {
	if p.board.lifted == noCell {
		return nil
	}
	return pushes(p.position, p.board.lifted)
}

// tap slides the tile in a cell. One that could go several ways is lifted, until a blank is tapped.
func (p *page) tap(cell int) {
	b, choices, was := p.position, p.choices(), p.board.lifted
	p.pause()
	p.board.lifted, p.hint = noCell, ""
	if cell < 0 || cell >= len(b.Cells) || cell == was {
		return
	}
	for _, moves := range choices {
		if moves[0].To == cell {
			p.play(moves...)
			return
		}
	}
	switch ways := pushes(b, cell); {
	case b.Cells[cell] == slide.Blank:
		p.board.blank, p.hint = cell, "Tap a tile to slide it into a blank."
	case b.Cells[cell] == slide.Wall:
		p.hint = "That block is fixed."
	case len(ways) == 0:
		p.hint = "Tile " + tileText(b.Cells[cell]) + " has no way to a blank."
	case len(ways) == 1:
		p.play(ways[0]...)
	default:
		p.board.lifted = cell
		p.hint = "Tile " + tileText(b.Cells[cell]) + " can go " + words.Count(len(ways), "way") + ": tap a marked blank."
	}
}

// boardKey handles a key while the board has the focus.
func (p *page) boardKey(key string) bool {
	last := len(p.position.Sides) - 1
	h, ok := map[string]heading{
		"ArrowRight": {last, 1}, "ArrowLeft": {last, -1}, "ArrowDown": {last - 1, 1}, "ArrowUp": {last - 1, -1},
		"PageDown": {last - 2, 1}, "PageUp": {last - 2, -1},
	}[strings.TrimPrefix(key, "Shift+")]
	if letter, back := strings.CutPrefix(key, "Shift+"); len(letter) == 1 {
		if h, ok = readHeading(letter[0]), 'a' <= letter[0] && letter[0] <= 'z'; back {
			h.step = -1
		}
	}
	switch {
	case key == "n":
		empty := blanks(p.position)
		p.board.blank = empty[(slices.Index(empty, p.board.blank)+1)%len(empty)]
		p.hint = "Keys now fill the blank at " + place(p.position, p.board.blank) + "."
	case key == "Escape" && p.board.lifted != noCell:
		p.tap(noCell)
	case ok && h.axis >= 0 && h.axis <= last:
		p.slideAlong(h)
	default:
		return false
	}
	return true
}

// slideAlong moves the lifted tile along a heading, or else whichever tile can fill the keys' blank.
func (p *page) slideAlong(h heading) {
	p.pause()
	for _, moves := range p.choices() {
		if headingOf(p.position, moves[0]) == h {
			p.play(moves...)
			return
		}
	}
	if m, ok := moveInto(p.position, p.board.blank, h); ok {
		p.play(m)
	} else {
		p.hint = "No tile can slide that way into the blank."
	}
}

// place names a cell by its coordinates, counted from 1 as the source does.
func place(b slide.Board, cell int) string {
	coords := b.Coords(cell)
	for axis := range coords {
		coords[axis]++
	}
	return "(" + writeSides(coords, ", ") + ")"
}
