package route

// bestFirst searches p in order of depth plus estimate, the newest state first among equals, until
// the estimate is 0. It returns nil if that takes more than most states. If the estimate never
// exceeds the moves left, exact may be set: this is then A*, and raises the lower bound as it goes.
func (s *search) bestFirst(p Puzzle, estimate func([]byte) int, most int, exact bool) []Move {
	if s.over() {
		return nil
	}
	seen := newStore(p, most)
	seen.add(p.Start, node{parent: -1})
	var open queue
	open.push(estimate(p.Start), 0)
	state := make([]byte, len(p.Start))
	var moves []Move
	for !s.over() {
		rank, id, ok := open.pop()
		if !ok {
			break
		}
		seen.read(id, state)
		left := estimate(state)
		if int(seen.nodes[id].depth)+left != rank {
			continue // a shorter way here was found since
		}
		if exact {
			s.prove(rank)
		}
		if left == 0 {
			return seen.path(id)
		}
		moves = p.appendMoves(moves[:0], state)
		for _, m := range moves {
			if seen.full() || !s.visit(4*len(state)) {
				return nil
			}
			m.swap(state)
			child := seen.child(id, m)
			next, isNew := seen.add(state, child)
			if isNew || exact && child.depth < seen.nodes[next].depth {
				seen.nodes[next] = child
				open.push(int(child.depth)+estimate(state), next)
			}
			m.swap(state)
		}
	}
	return nil
}

// A queue holds a stack of states for each rank.
type queue struct {
	stacks [][]int32
	least  int // no lower rank has a state
}

func (q *queue) push(rank, id int) {
	for rank >= len(q.stacks) {
		q.stacks = append(q.stacks, nil)
	}
	q.stacks[rank] = append(q.stacks[rank], int32(id))
	q.least = min(q.least, rank)
}

func (q *queue) pop() (rank, id int, ok bool) {
	for ; q.least < len(q.stacks); q.least++ {
		if stack := q.stacks[q.least]; len(stack) > 0 {
			q.stacks[q.least] = stack[:len(stack)-1]
			return q.least, int(stack[len(stack)-1]), true
		}
	}
	return 0, 0, false
}
