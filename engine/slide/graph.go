package slide

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// ErrTooLarge says that a graph has more states than were allowed.
var ErrTooLarge = errors.New("the graph is too large")

// A Graph is a board's whole multiway graph, as plain data. States are numbered in breadth-first
// order, so state 0 is the board.
type Graph struct {
	States []Board
	Depth  []int    // of each state: its distance from the board
	Edges  [][2]int // each once, from the nearer state to the farther
}

// NewGraph builds a board's graph, or returns ErrTooLarge if it has more than most states.
func NewGraph(b Board, most int) (*Graph, error) {
	p := newPacking(b)
	keys, numbers, g := [][]uint64{p.pack(b)}, map[string]int{}, &Graph{Depth: []int{0}}
	var name []byte
	number := func(key []uint64, otherwise int) int {
		name = name[:0]
		for _, word := range key {
			name = binary.LittleEndian.AppendUint64(name, word)
		}
		if n, found := numbers[string(name)]; found {
			return n
		}
		numbers[string(name)] = otherwise
		return otherwise
	}
	number(keys[0], 0)
	for from := 0; from < len(keys); from++ {
		if len(keys) > most {
			return nil, fmt.Errorf("%w: it has more than %d states", ErrTooLarge, most)
		}
		p.each(keys[from], func() bool {
			to := number(keys[from], len(keys))
			if to == len(keys) {
				keys, g.Depth = append(keys, slices.Clone(keys[from])), append(g.Depth, g.Depth[from]+1)
			}
			if to > from {
				g.Edges = append(g.Edges, [2]int{from, to})
			}
			return true
		})
	}
	for _, key := range keys {
		g.States = append(g.States, p.unpack(key))
	}
	return g, nil
}

// Find returns a board's number, or -1 if it is not in the graph.
func (g *Graph) Find(b Board) int { return slices.IndexFunc(g.States, b.Equal) }

// Path returns a shortest path between two states, with both ends.
func (g *Graph) Path(from, to int) []int {
	beside := make([][]int, len(g.States))
	for _, e := range g.Edges {
		beside[e[0]], beside[e[1]] = append(beside[e[0]], e[1]), append(beside[e[1]], e[0])
	}
	toward := slices.Repeat([]int{-1}, len(g.States))
	toward[to] = to
	for queue := []int{to}; toward[from] < 0; queue = queue[1:] {
		for _, state := range beside[queue[0]] {
			if toward[state] < 0 {
				toward[state], queue = queue[0], append(queue, state)
			}
		}
	}
	path := []int{from}
	for from != to {
		from = toward[from]
		path = append(path, from)
	}
	return path
}

// DOT writes the graph for Graphviz. Each state has its board as its label, and its distance.
func (g *Graph) DOT() []byte {
	text := []byte("graph multiway {\n")
	for i, b := range g.States {
		text = fmt.Appendf(text, "  s%d [label=\"%v\", distance=%d];\n", i, b, g.Depth[i])
	}
	for _, e := range g.Edges {
		text = fmt.Appendf(text, "  s%d -- s%d;\n", e[0], e[1])
	}
	return append(text, "}\n"...)
}

// GraphML writes the graph with the same data as DOT.
func (g *Graph) GraphML() []byte {
	text := []byte(`<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="label" for="node" attr.name="label" attr.type="string"/>
  <key id="distance" for="node" attr.name="distance" attr.type="int"/>
  <graph id="multiway" edgedefault="undirected">
`)
	for i, b := range g.States {
		text = fmt.Appendf(text, `    <node id="s%d"><data key="label">%v</data><data key="distance">%d</data></node>`+"\n", i, b, g.Depth[i])
	}
	for _, e := range g.Edges {
		text = fmt.Appendf(text, `    <edge source="s%d" target="s%d"/>`+"\n", e[0], e[1])
	}
	return append(text, "  </graph>\n</graphml>\n"...)
}
