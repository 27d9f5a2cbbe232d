package hunt

// An annealer changes a move or two of a game and replays the rest. It keeps a worse game
// with a chance that falls as it cools, and each cooling is longer than the last.
type annealer struct {
	*Hunt
	game, plan  []int32
	cost        int
	tried, span int     // the steps of this cooling, so far and in all
	heat        float64 // the temperature at its start
}

func (a *annealer) step() {
	if a.tried == a.span {
		a.tried, a.span = 0, min(200+a.span*3/2, 1<<24)
		a.game, a.cost = append(a.game[:0], a.line...), a.goal.cost(a.best.Value)
		a.heat = 0.2 + 0.4*a.rng.Float64()
		if !a.goal.isLength() && !a.start.grabbing {
			a.heat *= 3
		}
	}
	a.tried++
	a.plan = append(a.plan[:0], a.game...)
	cost := a.player.replay(a.plan, a.change())
	heat := a.heat * (1 - 0.8*float64(a.tried)/float64(a.span))
	if float64(cost-a.cost) <= heat*a.rng.ExpFloat64() {
		a.game, a.cost = append(a.game[:0], a.player.moves...), cost
	}
}

// change alters the plan, and returns the first place that may differ.
func (a *annealer) change() int {
	plan := a.plan
	i, j := a.below(len(plan)), a.below(len(plan))
	i, j = min(i, j), max(i, j)
	kind := a.below(8)
	switch {
	case kind < 2 || a.start.grabbing && kind < 7:
		plan[j] = none
		return j
	case kind < 4:
		plan[j] = a.neighbour(plan[j])
		return j
	case kind < 5:
		plan[i] = a.neighbour(plan[i])
	default:
		plan[i], plan[j] = plan[j], plan[i]
	}
	return i
}
