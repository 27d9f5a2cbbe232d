// Package frontier holds the exact results that ship with the product: Grabbing Cubes, with lines
// through gaps, on the short boxes that search can finish. docs/exact.md says how they are made.
package frontier

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/search"
)

// A line of the table is a box, its positions, Alice's least, greatest and perfect totals, and
// then moves, share and fraction for each length.
//
//go:embed table.txt
var table string

// An Entry is the result for a box, without its games.
type Entry struct {
	Box cubes.Box
	search.Result
}

var entries = sync.OnceValue(func() (all []Entry) {
	for line := range strings.Lines(table) {
		all = append(all, parse(strings.Fields(line)))
	}
	return all
})

// parse checks nothing, as a test reads the whole table.
func parse(fields []string) (e Entry) {
	number := func(i int) int {
		n, _ := strconv.Atoi(fields[i])
		return n
	}
	e.Box, _ = cubes.ParseBox(fields[0])
	e.Positions, e.AliceMin.Cubes, e.AliceMax.Cubes, e.AlicePerfect.Cubes = number(1), number(2), number(3), number(4)
	for i := 5; i < len(fields); i += 3 {
		share, _ := strconv.ParseFloat(fields[i+1], 64)
		e.Lengths = append(e.Lengths, search.Length{Moves: number(i), Share: share, Chance: fields[i+2]})
	}
	return e
}

// All returns the table, in order of sides. Each box has its sides in ascending order.
func All() []Entry { return slices.Clone(entries()) }

// Lookup finds a box, whose sides may be in any order.
func Lookup(box cubes.Box) (Entry, bool) {
	sides := box.Sides()
	slices.Sort(sides)
	sorted, _ := cubes.NewBox(sides...)
	for _, e := range entries() {
		if e.Box == sorted {
			return e, true
		}
	}
	return Entry{}, false
}
