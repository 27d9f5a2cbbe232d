package route

import (
	"math"
	"slices"
)

// mostMatched is the most tiles of a kind that are matched exactly, which takes cubic time.
const mostMatched = 12

// An assigner bounds the moves left by the cheapest way to send each tile to a cell of its kind.
type assigner struct {
	goal         []byte
	far          [][]int
	tiles, homes [][]int // by kind: the tiles astray, and the cells that wait for them
}

func newAssigner(goal []byte, far [][]int) *assigner {
	kinds := int(slices.Max(goal)) + 1
	return &assigner{goal, far, make([][]int, kinds), make([][]int, kinds)}
}

// bound is 0 only at the goal. By the triangle inequality, a tile that is at home may as well stay.
func (a *assigner) bound(state []byte) int {
	for cell, kind := range state {
		if want := a.goal[cell]; kind != want {
			a.tiles[kind] = append(a.tiles[kind], cell)
			a.homes[want] = append(a.homes[want], cell)
		}
	}
	sum := 0
	for kind, tiles := range a.tiles {
		homes := a.homes[kind]
		a.tiles[kind], a.homes[kind] = tiles[:0], homes[:0]
		switch {
		case kind == 0 || len(tiles) == 0:
		case len(tiles) == 1:
			sum += a.far[tiles[0]][homes[0]]
		case len(tiles) <= mostMatched:
			sum += a.match(tiles, homes)
		default:
			sum += max(a.nearest(tiles, homes), a.nearest(homes, tiles))
		}
	}
	return sum
}

// nearest sums the distances from each of some cells to the nearest of others.
func (a *assigner) nearest(some, others []int) int {
	sum := 0
	for _, cell := range some {
		least, far := math.MaxInt, a.far[cell]
		for _, other := range others {
			least = min(least, far[other])
		}
		sum += least
	}
	return sum
}

// match returns the cost of a cheapest matching, by the Hungarian method. Tiles and homes count
// from 1, and home 0 holds the tile that is being added.
func (a *assigner) match(tiles, homes []int) int {
	var tilePrice, homePrice, owner [mostMatched + 1]int
	for tile := 1; tile <= len(tiles); tile++ {
		var slack, via [mostMatched + 1]int
		var reached [mostMatched + 1]bool
		for h := range slack {
			slack[h] = math.MaxInt
		}
		owner[0] = tile
		home := 0
		for owner[home] != 0 {
			reached[home] = true
			t, step, next := owner[home], math.MaxInt, 0
			for h := 1; h <= len(homes); h++ {
				if reached[h] {
					continue
				}
				if cost := a.far[tiles[t-1]][homes[h-1]] - tilePrice[t] - homePrice[h]; cost < slack[h] {
					slack[h], via[h] = cost, home
				}
				if slack[h] < step {
					step, next = slack[h], h
				}
			}
			for h := range len(homes) + 1 {
				if reached[h] {
					tilePrice[owner[h]] += step
					homePrice[h] -= step
				} else {
					slack[h] -= step
				}
			}
			home = next
		}
		for ; home != 0; home = via[home] {
			owner[home] = owner[via[home]]
		}
	}
	return -homePrice[0]
}
