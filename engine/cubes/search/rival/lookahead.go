package rival

import (
	"math"

	"grabbingcubes/engine/cubes"
)

// A position's value is the lead that the player to move gains from there on, in units.
//
// Yields only fall, so a player who always takes the greatest gets no less than the other does
// next. The value therefore lies between 0 and the greatest yield, and that of a move is at most
// its yield. These bounds are certain, and do most of the pruning.
const unit = 4

// stopWork is the work between looks at the clock: about 0.1 ms.
const stopWork = 1 << 15

// Depth is counted in quarters of a move. The costs were tuned by matches against Greedy.
const (
	moveCost  = 4
	slackCost = 8       // more, for each cube that a move yields short of the greatest
	maxDepth  = 1 << 14 // an entry's depth is 16 bits
)

// A searcher is an alpha-beta search. Unlikely moves cost more depth than likely ones, so a
// search is narrow at first, and covers every move once it is deep enough.
type searcher struct {
	*board
	table   table
	plies   []*ply
	stop    func() bool
	stopped bool
	asked   int // the work done when stop was last asked
}

// A ply is room for the lists of one position on the current line.
type ply struct {
	moves   [maxCells]move
	choices [maxCells]choice
}

// A choice is a move with a first guess at its value.
type choice struct {
	move
	guess int16
}

// lookAhead searches ever deeper, until it is certain or stop says so. The game must not be over.
func lookAhead(game *cubes.Game, stop func() bool) Advice {
	board, moves := newBoard(game)
	defer game.Position() // brings Max up to date again for whoever holds the position
	s := &searcher{board: board, table: newTable(), stop: stop}
	best, step := moves[0], 0
	for depth := 1; depth < maxDepth && !s.stopped; depth += step {
		before := s.work
		var value int
		var certain bool
		if best, value, certain = s.root(moves, best, depth); certain {
			if game.Turn() == cubes.Bob {
				value = -value
			}
			return Advice{Cube: s.cells[best.cell], Perfect: true, Alice: game.Score(cubes.Alice) + (s.left+value/unit)/2}
		}
		// Near the end of a game more depth adds little work, and longer steps reach certainty sooner.
		if s.work >= 2*before {
			step = 0
		}
		step += moveCost
	}
	return Advice{Cube: s.cells[best.cell]}
}

// root returns the best move and, of equals, the one of greatest yield. It tries the favourite
// first, so a search that is stopped still gives a move no worse.
func (s *searcher) root(moves []move, favourite move, depth int) (best move, value int, certain bool) {
	greatest := int(moves[0].yield)
	choices, certain := s.choices(0, moves, greatest, -1, maxDepth, int(favourite.cell))
	best, value = favourite, -1
	for rank, c := range choices {
		floor := value
		if c.yield > best.yield {
			floor--
		}
		if int(c.yield)*unit <= floor {
			continue
		}
		// Moves cost half here, where passing over one matters most.
		v, sure := s.weigh(0, moves, c.move, depth, depth-cost(greatest, c.move, rank)/2, floor, greatest*unit+1)
		if s.stopped {
			return best, value, false
		}
		if certain = certain && sure; v > floor {
			best, value = c.move, v
		}
	}
	return best, value, certain && s.whole
}

// cost returns the depth that a move uses up, given its place in the order of trying.
func cost(greatest int, m move, rank int) int {
	return moveCost + slackCost*(greatest-int(m.yield)) + rank
}

// estimate guesses a position's value. The players take turns at yields that fall slowly to
// nothing, so the first gains about half of the greatest; in solved positions, half a cube more.
func estimate(greatest int) int { return (greatest + 1) * unit / 2 }

// weigh returns the value of a move. An unlikely one is first tried at a reduced depth, and must
// do well at the full depth too, or the luckiest of many shallow guesses would always win.
func (s *searcher) weigh(ply int, moves []move, m move, depth, reduced, alpha, beta int) (value int, certain bool) {
	full := depth - moveCost
	if reduced < full && full > 0 {
		value, certain = s.try(ply, moves, m, reduced, alpha, alpha+1)
		if value <= alpha || certain && value >= beta || s.stopped {
			return value, certain
		}
	}
	return s.try(ply, moves, m, full, alpha, beta)
}

// try returns the value of a move, as search does that of a position.
func (s *searcher) try(ply int, moves []move, m move, depth, alpha, beta int) (value int, certain bool) {
	gain, before := int(m.yield)*unit, s.take(m)
	value, certain = s.search(ply+1, moves, depth, gain-beta, gain-alpha)
	s.undo(m, before)
	return gain - value, certain
}

// search returns the value of the position if that lies between alpha and beta, and otherwise a
// bound on it that does not. The result is certain if no estimate went into it.
func (s *searcher) search(ply int, earlier []move, depth, alpha, beta int) (value int, certain bool) {
	// The two players' cubes add up to those left, which fixes the parity of the lead.
	greatest := s.greatest(earlier)
	low, high := s.left&1*unit, (greatest-(greatest+s.left)&1)*unit
	if !s.whole {
		low, high = 0, greatest*unit
	}
	switch {
	case greatest == s.left || high <= alpha || high == low:
		return high, true
	case low >= beta:
		return low, true
	case s.tired() || depth <= 0:
		return max(low, min(estimate(greatest), high)), false
	}

	moves, present := s.list(s.ply(ply).moves[:], earlier)
	favourite := -1
	if e := s.table.slot(&present); e.bound != 0 && e.present == present {
		v := int(e.value)
		if (e.certain || int(e.depth) >= depth) && (e.bound&atLeast != 0 || v <= alpha) && (e.bound&atMost != 0 || v >= beta) {
			return v, e.certain
		}
		favourite = int(e.best)
	}

	floor, ceiling := max(alpha, low), min(beta, high)
	choices, certain := s.choices(ply, moves, greatest, floor, depth, favourite)
	if len(choices) == 0 {
		return estimate(greatest), false // the legal cubes are not on the board
	}
	value, best := floor, choices[0].cell
	for rank, c := range choices {
		if int(c.yield)*unit <= value {
			continue
		}
		rest := depth - cost(greatest, c.move, rank)
		if rank > 0 && rest < -moveCost {
			certain = false
			continue
		}
		v, sure := s.weigh(ply, moves, c.move, depth, rest, value, ceiling)
		if s.stopped {
			return value, false
		}
		if certain = certain && sure; v > value {
			value, best = min(v, high), c.cell
		}
		if value >= ceiling {
			certain = sure
			break
		}
	}
	e := entry{present: present, value: int16(value), depth: int16(depth), best: best, certain: certain}
	if value > alpha {
		e.bound |= atLeast
	}
	if value < beta {
		e.bound |= atMost
	}
	s.table.store(e)
	return value, certain
}

// choices lists the legal moves that could be worth more than floor, likeliest first. It leaves
// out those that yield too little to try at this depth, and says whether there were none.
func (s *searcher) choices(ply int, moves []move, greatest, floor, depth, favourite int) (choices []choice, all bool) {
	choices = s.ply(ply).choices[:0]
	for _, m := range moves {
		if int(m.yield)*unit <= floor || s.grabbing && int(m.yield) < greatest {
			break
		}
		if depth-cost(greatest, m, 0) < -moveCost {
			return choices, false
		}
		c := choice{m, m.yield * unit}
		if int(m.cell) == favourite {
			c.guess = math.MaxInt16
		} else if depth > moveCost && !s.tired() {
			before := s.take(m)
			c.guess -= int16(estimate(s.greatest(moves)))
			s.undo(m, before)
		}
		choices = append(choices, c)
		i := len(choices) - 1
		for ; i > 0 && choices[i-1].guess < c.guess; i-- {
			choices[i] = choices[i-1]
		}
		choices[i] = c
	}
	return choices, true
}

func (s *searcher) ply(n int) *ply {
	if n == len(s.plies) {
		s.plies = append(s.plies, new(ply))
	}
	return s.plies[n]
}

// tired reports whether the search must stop.
func (s *searcher) tired() bool {
	if s.work-s.asked >= stopWork && !s.stopped {
		s.asked, s.stopped = s.work, s.stop()
	}
	return s.stopped
}
