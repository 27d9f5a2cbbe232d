package hunt

// A cooling is the schedule of an annealing search: runs of falling temperature, each longer
// than the last.
type cooling struct {
	tried, span int     // the steps of this run, so far and in all
	heat        float64 // the temperature at its start
}

func (c *cooling) over() bool { return c.tried >= c.span }

// restart begins a run at about the given temperature.
func (c *cooling) restart(h *Hunt, heat float64) {
	c.tried, c.span, c.heat = 0, min(200+c.span*5/4, 1<<22), heat*(0.5+h.rng.Float64())
}

// accepts reports whether to keep a change that raises the cost by so much.
func (c *cooling) accepts(h *Hunt, rise float64) bool {
	return rise <= 0 || rise <= c.heat*(1-0.85*float64(c.tried)/float64(c.span))*h.rng.ExpFloat64()
}

// An annealer changes a move or two of a game and replays the rest. It serves every goal
// under all rules.
type annealer struct {
	*Hunt
	cooling
	game, plan []int32
	cost       float64
}

func (a *annealer) step() {
	if a.over() {
		heat := 0.7
		if !a.goal.isLength() && !a.start.grabbing {
			heat = 1.2
		}
		a.restart(a.Hunt, heat)
		// A run starts from the best game or, if it is long enough to catch up, from a new one.
		a.plan = a.plan[:0]
		if a.span < 50*len(a.line) || a.below(3) == 0 {
			a.plan = append(a.plan, a.line...)
		}
		a.cost = a.player.replay(a.plan, len(a.plan))
		a.game = append(a.game[:0], a.player.moves...)
		return
	}
	a.tried++
	a.plan = append(a.plan[:0], a.game...)
	if cost := a.player.replay(a.plan, a.change()); a.accepts(a.Hunt, cost-a.cost) {
		a.game, a.cost = append(a.game[:0], a.player.moves...), cost
	}
}

// change alters the plan, and returns the first place that may differ.
func (a *annealer) change() int {
	plan := a.plan
	i, j := a.below(len(plan)), a.below(len(plan))
	switch kind := a.below(8); {
	case kind < 2 || a.start.grabbing && kind < 7:
		plan[i] = none
	case kind < 5:
		plan[i] = a.neighbour(plan[i])
	default:
		plan[i], plan[j] = plan[j], plan[i]
		return min(i, j)
	}
	return i
}
