package hunt

import "slices"

// A scout looks for rare scores under Grabbing, where nearly all games may share a few series
// of yields and annealing has no slope to follow. It keeps a game for each state of the score
// that it has seen, and plays on at random from the states that it has met least.
type scout struct {
	*Hunt
	states [1 << 12]scoreState // by hash; a state may push out another
	used   []uint16
	plan   []int32
}

type scoreState struct {
	key   uint64
	game  []int32 // a whole game, which other states may share
	depth int     // its moves up to this state
	met   int
}

// scoutLimit is the longest game worth scouting. It also bounds the memory, to 8 MB.
const scoutLimit = 512

func (s *scout) step() {
	s.plan = s.plan[:0]
	if len(s.used) > 0 {
		from := s.any()
		for range s.below(16) {
			if other := s.any(); other.met < from.met {
				from = other
			}
		}
		from.met++
		// Going back a little finds other ways into a rare state.
		s.plan = append(s.plan, from.game[:max(from.depth-s.below(2)*s.below(8), 0)]...)
	}
	s.player.replay(s.plan, len(s.plan))

	var game []int32
	var scores [2]uint64
	for i, yield := range s.player.yields {
		scores[i%2] += uint64(yield)
		if i < len(s.plan) {
			continue
		}
		key := uint64(i+1)<<48 | scores[0]<<24 | scores[1]
		slot := key * 0x9e3779b97f4a7c15 >> 52
		state := &s.states[slot]
		if state.key == 0 {
			s.used = append(s.used, uint16(slot))
		}
		if state.key != key {
			*state = scoreState{key: key, depth: i + 1}
		}
		if state.met++; state.met == 1 || s.below(8) == 0 {
			if game == nil {
				game = slices.Clone(s.player.moves)
			}
			state.game = game
		}
	}
	s.spend(10 * len(s.player.yields))
}

func (s *scout) any() *scoreState { return &s.states[s.used[s.below(len(s.used))]] }
