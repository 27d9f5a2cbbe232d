package kernel

import "grabbingcubes/engine/cubes"

// gravity plays a 3-D box under Gravity, with z as the up axis. A position is just the
// heights of the columns.
//
// A level line holds no more cubes than the one below it. So a column's greatest yield is at
// its foot, and is kept up to the top of the lowest column that stands in either of its planes.
type gravity struct {
	shape
	choice  cubes.Choice
	heights []int // by x, then y
	byX     [cubes.MaxSide]plane
	byY     [cubes.MaxSide]plane
	// standing and legal have room for every column.
	standing []column
	legal    []foot
}

// A plane sums up the columns that stand in an upright plane.
type plane struct{ columns, lowest int }

// A foot is the legal cubes of a column, which are its lowest.
type foot struct {
	column
	cubes int
}

func newGravity(box cubes.Box, rules cubes.Rules) *gravity {
	up := rules.UpAxis(box)
	s := turned(box, (up+1)%3, (up+2)%3, up)
	n := s.nx * s.ny
	return &gravity{shape: s, choice: rules.Choice,
		heights: make([]int, n), standing: make([]column, n), legal: make([]foot, n)}
}

func (g *gravity) height(c column) *int { return &g.heights[int(c.x)*g.ny+int(c.y)] }

func (g *gravity) Play(t *Table) {
	standing := g.standing
	for i := range standing {
		standing[i], g.heights[i] = column{uint8(i / g.ny), uint8(i % g.ny)}, g.nz
	}
	for _, move := range t.Opening {
		x, y, z := g.coords(move.Cube)
		g.take(column{x, y}, int(z))
	}
	for standing = g.survey(standing); len(standing) > 0; standing = g.survey(standing) {
		legal, options := g.gather(standing)
		z := t.stream.Below(options)
		for ; z >= legal[0].cubes; legal = legal[1:] {
			z -= legal[0].cubes
		}
		at := legal[0].column
		yield := g.take(at, z)
		if t.Record {
			t.record(g.cube(at.x, at.y, uint8(z)), yield, options)
		}
		t.score(yield)
		t.spend(moveWork + g.nx + g.ny + 2*len(standing))
	}
}

// survey drops the empty columns from a list, and sums up the rest by plane.
func (g *gravity) survey(columns []column) (standing []column) {
	for i := range max(g.nx, g.ny) {
		g.byX[i], g.byY[i] = plane{lowest: g.nz}, plane{lowest: g.nz}
	}
	standing = columns[:0]
	for _, c := range columns {
		if height := *g.height(c); height > 0 {
			standing = append(standing, c)
			a, b := &g.byX[c.x], &g.byY[c.y]
			*a, *b = plane{a.columns + 1, min(a.lowest, height)}, plane{b.columns + 1, min(b.lowest, height)}
		}
	}
	return standing
}

// gather lists the legal cubes, and counts them.
func (g *gravity) gather(standing []column) (legal []foot, options int) {
	legal = g.legal[:0]
	best := 0
	for _, c := range standing {
		n := *g.height(c)
		if g.choice == cubes.Grabbing {
			a, b := &g.byX[c.x], &g.byY[c.y]
			sum := n + a.columns + b.columns
			if sum < best {
				continue
			}
			if sum > best {
				best, legal, options = sum, legal[:0], 0
			}
			n = min(a.lowest, b.lowest)
		}
		legal = append(legal, foot{c, n})
		options += n
	}
	return legal, options
}

// take empties a column, and takes a cube from each other in its planes that reaches above z.
func (g *gravity) take(at column, z int) (yield int) {
	yield, *g.height(at) = *g.height(at), 0
	trim := func(height *int) {
		lost := one(*height > z)
		*height -= lost
		yield += lost
	}
	for x := range g.nx {
		trim(g.height(column{uint8(x), at.y}))
	}
	for y := range g.ny {
		trim(g.height(column{at.x, uint8(y)}))
	}
	return yield
}
