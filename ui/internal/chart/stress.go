package chart

import (
	"math"
	"slices"
)

const (
	pivotTerms = 400_000    // pairs of a node and a pivot: up to 632 nodes, every node is a pivot
	nearTerms  = 40         // the closest nodes that each node heeds beside the pivots
	effort     = 20_000_000 // terms weighed in all rounds together
	maxRounds  = 300
)

// Spread places nodes so that their distances on the page follow those in the graph, with an edge
// about 1 long and node 0 on the left. It starts from pivot scaling (Brandes and Pich, 2006) and
// then lowers sparse stress (Ortmann, Klimenta and Brandes, 2016). The same graph always gives the
// same places. It calls pulse often.
func Spread(nodes int, edges [][2]int, pulse func()) []Point {
	if nodes < 2 {
		return make([]Point, nodes)
	}
	near := newNeighbours(nodes, edges)
	pivots := choosePivots(near, min(nodes, max(pivotTerms/nodes, 20)), pulse)
	points := pivots.scale(pulse)
	springs, count := pivots.springs(near, pulse)
	for range min(maxRounds, effort/count) {
		for node, own := range springs {
			points[node] = relax(points[node], own, points)
		}
		pulse()
	}
	level(points)
	return points
}

// Pivots are nodes far from one another, each of which stands in for those nearest to it.
type pivots struct {
	nodes []int
	far   [][]int // from each pivot to each node
	owner []int   // each node's nearest pivot
}

func choosePivots(near neighbours, count int, pulse func()) pivots {
	p := pivots{owner: make([]int, len(near))}
	gap := slices.Repeat([]int{math.MaxInt}, len(near))
	for pivot := range count {
		next := slices.Index(gap, slices.Max(gap))
		p.nodes, p.far = append(p.nodes, next), append(p.far, near.distances(next))
		for node, d := range p.far[pivot] {
			if d < gap[node] {
				gap[node], p.owner[node] = d, pivot
			}
		}
		pulse()
	}
	return p
}

// scatter returns a number from -0.5 to 0.5 that looks unrelated to its neighbours'.
func scatter(n int) float64 {
	_, fraction := math.Modf(math.Abs(math.Sin(float64(n+1)) * 1e4))
	return fraction - 0.5
}

// scale projects the nodes on the two directions in which their distances to the pivots vary most.
func (p pivots) scale(pulse func()) []Point {
	const mostPivots, rounds = 50, 40
	rows := centredSquares(p.far[:min(len(p.far), mostPivots)])
	var axes [2][]float64
	for a := range axes {
		axis := make([]float64, len(p.owner))
		for node := range axis {
			axis[node] = scatter(2*node + a)
		}
		for range rounds {
			next := make([]float64, len(axis))
			for _, row := range rows {
				addScaled(next, row, inner(row, axis))
			}
			if a == 1 {
				addScaled(next, axes[0], -inner(axes[0], next))
			}
			clear(axis)
			addScaled(axis, next, 1/(math.Sqrt(inner(next, next))+1e-9))
			pulse()
		}
		axes[a] = axis
	}
	// The nudge parts nodes that all pivots see alike.
	points := make([]Point, len(p.owner))
	size := float64(slices.Max(p.far[0])) / (slices.Max(axes[0]) - slices.Min(axes[0]) + 1e-9)
	for node := range points {
		points[node] = Point{size*axes[0][node] + scatter(2*node)/4, size*axes[1][node] + scatter(2*node+1)/4}
	}
	return points
}

// centredSquares squares the distances, and shifts them so that each row and column sums to zero.
func centredSquares(far [][]int) [][]float64 {
	rows, means := make([][]float64, len(far)), make([]float64, len(far[0]))
	for i := range rows {
		row, mean := make([]float64, len(means)), 0.0
		for node, d := range far[i] {
			row[node] = float64(d * d)
			mean += row[node] / float64(len(row))
		}
		for node := range row {
			row[node] -= mean
		}
		rows[i] = row
		addScaled(means, row, 1/float64(len(rows)))
	}
	for _, row := range rows {
		addScaled(row, means, -1)
	}
	return rows
}

func inner(a, b []float64) (sum float64) {
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}

func addScaled(to, from []float64, factor float64) {
	for i, x := range from {
		to[i] += factor * x
	}
}

// A spring pulls a node to a distance from another.
type spring struct {
	to             int32
	length, weight float32
}

// springs ties each node to those closest to it, and to the pivots beyond them.
func (p pivots) springs(near neighbours, pulse func()) (springs [][]spring, count int) {
	// within[pivot][r] counts the pivot's own nodes up to r away.
	within := make([][]int, len(p.nodes))
	for pivot := range within {
		within[pivot] = []int{0}
	}
	for node, pivot := range p.owner {
		r := p.far[pivot][node]
		for len(within[pivot]) <= r {
			within[pivot] = append(within[pivot], within[pivot][len(within[pivot])-1])
		}
		for ; r < len(within[pivot]); r++ {
			within[pivot][r]++
		}
	}
	springs = make([][]spring, len(near))
	tiedTo := slices.Repeat([]int{-1}, len(near))
	for node := range near {
		own := append(make([]spring, 0, nearTerms+len(p.nodes)+1), spring{to: int32(node)})
		tiedTo[node] = node
		for at := 0; at < len(own) && len(own) < nearTerms; at++ {
			for _, next := range near[own[at].to] {
				if d := own[at].length + 1; tiedTo[next] != node {
					tiedTo[next], own = node, append(own, spring{int32(next), d, 1 / (d * d)})
				}
			}
		}
		for pivot, other := range p.nodes {
			if d := p.far[pivot][node]; tiedTo[other] != node {
				share := within[pivot][min(d/2, len(within[pivot])-1)]
				own = append(own, spring{int32(other), float32(d), float32(share) / float32(d*d)})
			}
		}
		springs[node], count = own[1:], count+len(own)
		pulse()
	}
	return springs, count
}

// relax returns the weighted mean of the places where a node's springs would have it.
func relax(at Point, springs []spring, points []Point) Point {
	var x, y, total float64
	for _, s := range springs {
		other, weight := points[s.to], float64(s.weight)
		dx, dy := at.X-other.X, at.Y-other.Y
		reach := float64(s.length) / math.Sqrt(dx*dx+dy*dy+1e-12)
		x, y, total = x+weight*(other.X+reach*dx), y+weight*(other.Y+reach*dy), total+weight
	}
	return Point{x / total, y / total}
}

// level turns a drawing until it lies along its greatest extent, with node 0 on the left.
func level(points []Point) {
	var centre Point
	for _, p := range points {
		centre.X, centre.Y = centre.X+p.X/float64(len(points)), centre.Y+p.Y/float64(len(points))
	}
	var xx, xy, yy float64
	for node, p := range points {
		x, y, weight := p.X-centre.X, p.Y-centre.Y, 1.0
		if node == 0 { // it decides how a round drawing lies
			weight += float64(len(points)) / 10
		}
		xx, xy, yy = xx+weight*x*x, xy+weight*x*y, yy+weight*y*y
	}
	sin, cos := math.Sincos(math.Atan2(2*xy, xx-yy) / 2)
	if (points[0].X-centre.X)*cos+(points[0].Y-centre.Y)*sin > 0 {
		sin, cos = -sin, -cos
	}
	for i, p := range points {
		x, y := p.X-centre.X, p.Y-centre.Y
		points[i] = Point{x*cos + y*sin, y*cos - x*sin}
	}
}
