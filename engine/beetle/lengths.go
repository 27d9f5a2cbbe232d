package beetle

const (
	maxSpins   = 1_000_000     // the longest list that Lengths returns
	maxUpdates = 1_000_000_000 // the most work that one distribution may take
	negligible = 1e-13         // the chance of a longer game at which Lengths stops
	dust       = 1e-22         // a state this unlikely is dropped; maxUpdates of them come to negligible
)

// Lengths returns at index k the chance of finishing from a state in exactly k more spins, until the
// rest is below 1e-13. It returns nil if that takes over a million spins or a billion updates of a
// state's chance. Unless pulse is nil it is called many times a second.
func (c *Chain) Lengths(state int, pulse func()) []float64 {
	if state == len(c.States)-1 {
		return []float64{1}
	}
	if c.Expected()[state] > maxSpins {
		return nil
	}
	chances, complete := []float64{0}, false
	c.flow(state, pulse, func(chance, rest float64) bool {
		chances = append(chances, chance)
		complete = rest < negligible
		return !complete && len(chances) <= maxSpins
	})
	if !complete {
		return nil
	}
	return chances
}

// flow spins from an unfinished state until visit returns false or the work passes maxUpdates. After
// each spin, visit gets the chance that this spin finished the beetle, and that it is still unfinished.
// Only states that hold some chance are touched, so the long wait for a rare part is cheap.
func (c *Chain) flow(start int, pulse func(), visit func(chance, rest float64) bool) {
	last, faces := int32(len(c.States)-1), float64(c.Rules.Faces)
	now, next := make([]float64, last+1), make([]float64, last+1)
	live, reached := []int32{int32(start)}, []int32(nil)
	now[start] = 1
	for updates, pulsed := 0, 0; updates < maxUpdates; {
		rest := 0.0
		give := func(state int32, chance float64) {
			if next[state] == 0 && chance > 0 {
				reached = append(reached, state)
			}
			next[state] += chance
		}
		for _, state := range live {
			chance := now[state]
			now[state] = 0
			if chance < dust || state == last {
				continue
			}
			rest += chance
			steps, wasted, perFace := c.from(int(state)), int32(c.Rules.Faces), chance/faces
			for _, s := range steps {
				give(s.to, perFace*float64(s.weight))
				wasted -= s.weight
			}
			give(state, perFace*float64(wasted))
			updates += len(steps) + 1
		}
		if !visit(next[last], rest-next[last]) {
			return
		}
		now, next, live, reached = next, now, reached, live[:0]
		updates += 8 // the cost of a spin itself
		beat(pulse, updates>>20 != pulsed)
		pulsed = updates >> 20
	}
}

// Wins returns each player's chance of finishing first, given their Lengths in the order in which they
// spin next. It returns nil if any of those is nil.
func Wins(lengths [][]float64) []float64 {
	wins, unfinished := make([]float64, len(lengths)), make([]float64, len(lengths))
	rounds := 0
	for player, chances := range lengths {
		if len(chances) == 0 {
			return nil
		}
		unfinished[player], rounds = 1, max(rounds, len(chances))
	}
	for round := range rounds {
		for player, chances := range lengths {
			if round >= len(chances) {
				continue
			}
			win := chances[round]
			for other, chance := range unfinished {
				if other != player {
					win *= chance
				}
			}
			wins[player] += win
			unfinished[player] = max(0, unfinished[player]-chances[round])
		}
	}
	return wins
}
