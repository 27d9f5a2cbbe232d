package search

import (
	"math/bits"
	"slices"

	"grabbingcubes/engine/cubes"
)

// A sorter splits the legal moves of a position into classes that a symmetry joins.
//
// It labels the position again with other free choices. Two orders that give one key differ by
// a symmetry, so the moves that they send to one cell are alike. A few such symmetries, drawn
// at random, nearly always join all that can be joined.
type sorter struct {
	*labeller
	moves []int32 // the legal moves, as places in the list
	// leader and size are by place in the list. A class is led by its first move, and counted there.
	leader, size []int32

	owner    []int32 // by cell: the place that the first order sent there
	firstKey []uint64
	hashes   []uint64
}

// worthJoining is the number of moves that joining must be able to save, to pay for itself.
const worthJoining = 4

// sort finds the legal moves, and their classes if the position may have symmetries.
func (s *sorter) sort(list []cubes.Cube, symmetric bool) {
	s.moves = s.legal(s.moves, list)
	s.leader, s.size = sized(s.leader, len(list)), sized(s.size, len(list))
	clear(s.size)
	for _, i := range s.moves {
		s.leader[i], s.size[i] = i, 1
	}
	if symmetric && len(s.moves) > worthJoining {
		s.join(list)
	}
}

func (s *sorter) join(list []cubes.Cube) {
	s.label(list)
	s.owner, s.firstKey, s.hashes = sized(s.owner, 64*s.words), append(s.firstKey[:0], s.key...), s.hashes[:0]
	spare := 0 // the most moves that joining can save: moves of two hashes are never alike
	for k, i := range s.source {
		if s.size[i] > 0 {
			if s.owner[s.image[k]], spare = i, spare+1; len(s.hashes) == 0 || s.hash[k] != s.hashes[len(s.hashes)-1] {
				s.hashes = append(s.hashes, s.hash[k])
			}
		}
	}
	slices.Sort(s.hashes)
	spare -= len(slices.Compact(s.hashes))
	for salt, misses := uint64(1), 0; spare >= worthJoining && misses < bits.Len(uint(spare))-1; salt++ {
		before := spare
		if s.reorder(mix(salt)); slices.Equal(s.key, s.firstKey) {
			for k, i := range s.source {
				if s.size[i] > 0 && s.unite(i, s.owner[s.image[k]]) {
					spare--
				}
			}
		}
		if spare == before {
			misses++
		}
	}
}

func (s *sorter) unite(i, j int32) bool {
	if i, j = s.find(i), s.find(j); i == j {
		return false
	}
	i, j = min(i, j), max(i, j)
	s.leader[j] = i
	s.size[i] += s.size[j]
	return true
}

// find returns the leader of a move's class.
func (s *sorter) find(i int32) int32 {
	for s.leader[i] != i {
		s.leader[i] = s.leader[s.leader[i]]
		i = s.leader[i]
	}
	return i
}
