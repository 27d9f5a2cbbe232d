package paper

import (
	"math/bits"

	"grabbingcubes/engine/cubes"
)

// chances holds, for each number of moves, its chance under random play. A move empties a
// column, and a box of 64 cubes has at most 16.
type chances [17]float64

// possible returns the lengths that some legal game has.
func (c *chances) possible() (lengths []int) {
	for length, chance := range c {
		if chance > 0 {
			lengths = append(lengths, length)
		}
	}
	return lengths
}

// search follows every game on a 3-D box of 1 to 64 cubes. A position is a set of bits.
func search(box cubes.Box, choice cubes.Choice) *chances {
	s := searcher{choice: choice, known: map[uint64]*chances{0: {1}}}
	full := cubes.NewGame(box, cubes.Rules{}).Position()
	for c := range box.Volume() {
		for _, reached := range full.Reach(nil, cubes.Cube(c)) {
			s.rooks[c] |= 1 << reached
		}
	}
	// All first moves are alike, so one stands for them all.
	var all chances
	copy(all[1:], s.from((1<<box.Volume() - 1) &^ s.rooks[0])[:])
	return &all
}

type searcher struct {
	choice cubes.Choice
	rooks  [64]uint64
	known  map[uint64]*chances
}

func (s *searcher) from(left uint64) *chances {
	if known, ok := s.known[left]; ok {
		return known
	}
	legal, result := s.legal(left), new(chances)
	share := 1 / float64(bits.OnesCount64(legal))
	for ; legal != 0; legal &= legal - 1 {
		after := s.from(left &^ s.rooks[bits.TrailingZeros64(legal)])
		for length := 1; length < len(result); length++ {
			result[length] += share * after[length-1]
		}
	}
	s.known[left] = result
	return result
}

func (s *searcher) legal(left uint64) (legal uint64) {
	if s.choice == cubes.Getting {
		return left
	}
	best := 0
	for rest := left; rest != 0; rest &= rest - 1 {
		c := bits.TrailingZeros64(rest)
		if yield := bits.OnesCount64(left & s.rooks[c]); yield > best {
			best, legal = yield, 1<<c
		} else if yield == best {
			legal |= 1 << c
		}
	}
	return legal
}
