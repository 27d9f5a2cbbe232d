package chart

import (
	"cmp"
	"math"
	"slices"
)

// A Point is a place in a drawing, in any unit. Y grows downwards.
type Point struct{ X, Y float64 }

// neighbours lists the nodes that share an edge with each node.
type neighbours [][]int

func newNeighbours(nodes int, edges [][2]int) neighbours {
	near := make(neighbours, nodes)
	for _, e := range edges {
		if e[0] != e[1] {
			near[e[0]], near[e[1]] = append(near[e[0]], e[1]), append(near[e[1]], e[0])
		}
	}
	return near
}

// distances counts the edges from one node to each. Those out of reach lie just past the farthest.
func (near neighbours) distances(from int) []int {
	far := slices.Repeat([]int{-1}, len(near))
	far[from] = 0
	queue := append(make([]int, 0, len(near)), from)
	for at := 0; at < len(queue); at++ {
		for _, next := range near[queue[at]] {
			if far[next] < 0 {
				far[next], queue = far[queue[at]]+1, append(queue, next)
			}
		}
	}
	for node := range far {
		if far[node] < 0 {
			far[node] = far[queue[len(queue)-1]] + 1
		}
	}
	return far
}

// Layered puts each node in the column of its depth, and orders the columns to keep edges level.
// Draw it with Stretch.
func Layered(depth []int, edges [][2]int) []Point {
	points := make([]Point, len(depth))
	if len(depth) == 0 {
		return points
	}
	near, columns, fullest := newNeighbours(len(depth), edges), make([][]int, slices.Max(depth)+1), 0
	for node, d := range depth {
		columns[d] = append(columns[d], node)
		fullest = max(fullest, len(columns[d]))
	}
	wanted := make([]float64, len(depth))
	// settle sorts a column by the mean height of each node's neighbours on one side.
	settle := func(d, side int) {
		for _, node := range columns[d] {
			sum, count := 0.0, 0.0
			for _, other := range near[node] {
				if (depth[other]-d)*side > 0 {
					sum, count = sum+points[other].Y, count+1
				}
			}
			if wanted[node] = points[node].Y; count > 0 {
				wanted[node] = sum / count
			}
		}
		slices.SortStableFunc(columns[d], func(a, b int) int { return cmp.Compare(wanted[a], wanted[b]) })
		// The square root leaves room in thin columns, and still shows which are full.
		size := float64(len(columns[d]))
		for place, node := range columns[d] {
			points[node] = Point{float64(d), ((float64(place)+0.5)/size - 0.5) * math.Sqrt(size/float64(fullest))}
		}
	}
	const sweeps = 9
	for sweep := range sweeps {
		for d := range columns {
			if sweep%2 == 0 {
				settle(d, -1)
			} else {
				settle(len(columns)-1-d, 1)
			}
		}
	}
	return points
}
