package route

import "slices"

// meet searches breadth first from both ends, through at most most states. It alone can prove
// that there is no solution.
func (s *search) meet(most int) {
	if s.over() {
		return
	}
	seen := newStore(s.Puzzle, most)
	seen.add(s.Start, node{parent: -1})
	seen.add(s.Goal, node{parent: -1, side: 1})
	layers := [2][2]int{{0, 1}, {1, 2}} // the numbers of each side's last layer
	state := make([]byte, len(s.Start))
	var moves []Move
	for length := 1; !s.over(); length++ {
		side := 0
		if layers[1][1]-layers[1][0] < layers[0][1]-layers[0][0] {
			side = 1
		}
		first := len(seen.nodes)
		for id := layers[side][0]; id < layers[side][1]; id++ {
			seen.read(id, state)
			moves = s.appendMoves(moves[:0], state)
			for _, m := range moves {
				if seen.full() || !s.visit(len(state)) {
					return
				}
				m.swap(state)
				met, _ := seen.add(state, seen.child(id, m))
				m.swap(state)
				if int(seen.nodes[met].side) == side {
					continue
				}
				path := slices.Concat(seen.path(id), []Move{m}, backwards(seen.path(met)))
				if side == 1 {
					path = backwards(path)
				}
				s.offer(path)
				s.prove(len(path))
				return
			}
		}
		if first == len(seen.nodes) {
			s.Impossible = true
			return
		}
		layers[side] = [2]int{first, len(seen.nodes)}
		s.prove(length + 1)
	}
}
