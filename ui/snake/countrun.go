package snake

import (
	"math"
	"slices"
	"time"

	"grabbingcubes/engine/snake/count"
)

const (
	// growth is the factor by which one more prism slows a long count.
	growth = 3.6
	// batchSeconds is how long a batch should take, if its parts are shorter.
	batchSeconds = 0.2
	// trustedParts is how many parts of a run weigh as much as the estimate made before it.
	trustedParts = 8
)

// timings are the seconds that one worker of this device needs for a plan, measured or sampled.
type timings map[count.Plan]float64

// cost estimates the seconds that one worker needs, from the nearest lengths that were timed. Short
// snakes slow down by less than growth, so between two timings it follows those. It is 0 with no
// timing at or below the length.
func (t timings) cost(plan count.Plan) float64 {
	nearest := func(step int) (seconds, distance float64) {
		for near := plan; near.Check() == nil; near.Prisms += step {
			if seconds = t[near]; seconds > 0 {
				break
			}
			distance++
		}
		return seconds, distance
	}
	below, down := nearest(-1)
	above, up := nearest(1)
	if below == 0 || above == 0 || down == 0 {
		return below * math.Pow(growth, down)
	}
	return below * math.Pow(above/below, down/(down+up))
}

// A run is the count of one plan, while it is under way. Its tally is never shown.
type run struct {
	plan     count.Plan
	expected float64 // seconds of one worker, as estimated beforehand
	tally    count.Tally
	next     int     // the first part that is in no batch
	out      []batch // sent and not yet answered
	done     int     // parts
	busy     float64 // seconds that workers spent on them
	elapsed  time.Duration
	since    time.Time // when elapsed was last brought up to date
}

// perPart estimates the seconds of a part. Parts are shuffled, so those done stand for the rest.
func (r *run) perPart() float64 {
	return (r.busy + trustedParts*r.expected/float64(r.plan.Parts())) / float64(r.done+trustedParts)
}

func (r *run) share() float64 { return float64(r.done) / float64(r.plan.Parts()) }

// take returns the next batch, if a part is left. Batches shrink near the end, so that lanes finish together.
func (r *run) take(lanes int) (batch, bool) {
	left := r.plan.Parts() - r.next
	if left == 0 {
		return batch{}, false
	}
	size := float64(min(r.done, left/(2*lanes)))
	if seconds := r.perPart(); seconds > 0 {
		size = min(size, batchSeconds/seconds)
	}
	b := batch{Plan: r.plan, First: r.next, Parts: max(1, int(size))}
	r.next, r.out = r.next+b.Parts, append(r.out, b)
	return b, true
}

// add takes in the answer to a batch, and reports whether the count is complete.
func (r *run) add(b batch, reply batchReply) bool {
	r.out = slices.DeleteFunc(r.out, func(other batch) bool { return other == b })
	r.tally.Add(reply.Tally)
	r.done, r.busy = r.done+reply.Parts, r.busy+reply.Seconds
	now := time.Now()
	r.elapsed, r.since = r.elapsed+now.Sub(r.since), now
	return r.done == r.plan.Parts()
}
