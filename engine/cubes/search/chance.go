package search

// A layer is the positions that random play can reach in one number of moves. Their chances
// share a denominator, so passing them on takes only products and sums of whole numbers.
type layer struct {
	nodes []int32
	width int // of the denominator, in words
	// step is what the next denominator is times this one: the least multiple of every node's
	// number of legal moves. It is the product of factors.
	step    natural
	factors []uint64
}

func (g *graph) options(id int32) (moves uint64) {
	for i, end := g.edgesOf(id); i < end; i++ {
		moves += uint64(g.edge(i).moves)
	}
	return moves
}

// layers lists the layers that follow from a node, and the bytes that they take.
func (s *Solver) layers(root int32, seen []int32) (layers []layer, memory int64) {
	g, denominator := s.graph, natural{1}
	for nodes := []int32{root}; len(nodes) > 0; {
		l := layer{nodes: nodes, width: len(denominator), step: natural{1}}
		nodes, memory = nil, memory+2*4*int64(cap(nodes))
		divides := map[uint64]bool{0: true}
		for _, id := range l.nodes {
			first, end := g.edgesOf(id)
			if !s.spend(s.scouts[0], int(end-first)) {
				return nil, 0
			}
			for i := first; i < end; i++ {
				if to := g.edge(i).to; int(seen[to]) <= len(layers) {
					seen[to], nodes = int32(len(layers)+1), append(nodes, to)
				}
			}
			if options := g.options(id); !divides[options] {
				factor := options / l.step.gcd(options)
				divides[options], l.factors = true, append(l.factors, factor)
				l.step, denominator = l.step.times(factor), denominator.times(factor)
			}
		}
		layers = append(layers, l)
	}
	return layers, memory
}

// chances returns the chance that random play from a node ends after each number of moves.
func (s *Solver) chances(root int32) (lengths []Length) {
	g := s.graph
	if !s.check(4 * int64(g.size)) {
		return nil
	}
	place := make([]int32, g.size) // of each node in the next layer
	layers, memory := s.layers(root, place)
	var room [2]int
	for depth, l := range layers {
		room[depth%2] = max(room[depth%2], len(l.nodes)*l.width)
	}
	if !s.check(memory + 4*int64(g.size) + 8*int64(room[0]+room[1])) {
		return nil
	}
	now, next := make(natural, room[0]), make(natural, room[1])
	now[0] = 1
	var factors []uint64
	for depth, l := range layers {
		var after layer
		if depth+1 < len(layers) {
			after = layers[depth+1]
		}
		for i, id := range after.nodes {
			place[id] = int32(i)
		}
		clear(next[:len(after.nodes)*after.width])
		steps, share := map[uint64]natural{}, make(natural, l.width+len(l.step))
		for i, id := range l.nodes {
			chance, options := now[i*l.width:][:l.width].trim(), g.options(id)
			if options == 0 {
				lengths = append(lengths, fraction(depth, chance, factors))
				continue
			}
			if steps[options] == nil {
				steps[options], _ = l.step.divide(options)
			}
			clear(share)
			for shift, word := range steps[options] {
				share[shift:].addProduct(chance, word)
			}
			first, end := g.edgesOf(id)
			for k, each := first, share.trim(); k < end; k++ {
				e := g.edge(k)
				next[int(place[e.to])*after.width:][:after.width].addProduct(each, uint64(e.moves))
			}
			if !s.spend(s.scouts[0], int(end-first)) {
				return nil
			}
		}
		now, next, factors = next, now, append(factors, l.factors...)
	}
	return lengths
}

// fraction reduces a numerator over a product of factors.
func fraction(moves int, numerator natural, factors []uint64) Length {
	denominator := natural{1}
	for _, factor := range factors {
		shared := numerator.gcd(factor)
		numerator, _ = numerator.divide(shared)
		denominator = denominator.times(factor / shared)
	}
	length := Length{Moves: moves, Chance: numerator.String(), Share: numerator.over(denominator)}
	if below := denominator.String(); below != "1" {
		length.Chance += "/" + below
	}
	return length
}
