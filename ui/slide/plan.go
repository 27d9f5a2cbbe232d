package slide

import "strconv"

// A plan lays a board of any dimension out flat. The last axis runs across and the one before
// it down; each earlier axis repeats that picture, across or down, with wider gaps. Lengths
// are in cells.
type plan struct {
	sides         []int
	steps         [][2]float64 // for each axis, how far one step along it goes across and down
	width, height float64
}

func newPlan(sides []int) plan {
	const gapGrowth = 0.3
	p := plan{sides: sides, steps: make([][2]float64, len(sides))}
	size, gap := [2]float64{1, 1}, [2]float64{}
	for axis, level := len(sides)-1, 0; axis >= 0; axis-- {
		if sides[axis] == 1 && level >= 2 {
			continue
		}
		way := level % 2
		if level >= 2 {
			way = squarer(size, sides[axis])
			gap[way] += gapGrowth
		}
		p.steps[axis][way] = size[way] + gap[way]
		size[way] += float64(sides[axis]-1) * p.steps[axis][way]
		level++
	}
	p.width, p.height = size[0], size[1]
	return p
}

// squarer says whether copies of a picture should go across (0) or down (1).
func squarer(size [2]float64, copies int) int {
	if size[0] <= 1.3*size[1] && size[0]*float64(copies) <= 20 {
		return 0
	}
	return 1
}

// at returns the top left corner of a cell.
func (p plan) at(cell int) (x, y float64) {
	for axis := len(p.sides) - 1; axis >= 0; axis-- {
		along := float64(cell % p.sides[axis])
		x, y, cell = x+along*p.steps[axis][0], y+along*p.steps[axis][1], cell/p.sides[axis]
	}
	return x, y
}

// style returns the CSS variables of the whole picture, and place those of one cell.
func (p plan) style() string { return "--w:" + decimal(p.width) + ";--h:" + decimal(p.height) + ";" }

func (p plan) place(cell int) string {
	x, y := p.at(cell)
	return "--x:" + decimal(x) + ";--y:" + decimal(y) + ";"
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'g', 4, 64) }
