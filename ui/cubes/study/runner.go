package study

import (
	"time"

	"grabbingcubes/engine/cubes/study"
	"grabbingcubes/ui/cubes/internal/jobs"
)

// A runner plays studies on a pool of workers. Halting drops the batches under way, and
// starting again deals whatever the studies still lack.
type runner struct {
	pool    Workers
	lanes   int
	changed func()

	studies []*study.Study
	dealer  *study.Dealer
	running bool
	err     error
	out     int // batches under way

	spent   time.Duration // before the latest start
	started time.Time
	// The time left goes by the pace since older, so that a slow start is soon forgotten.
	older, newer milestone
}

type milestone struct {
	at   time.Time
	done float64
}

// set replaces the studies, without starting on them.
func (r *runner) set(studies ...*study.Study) {
	r.halt()
	r.studies, r.spent = studies, 0
	r.dealer, r.err = study.NewDealer(studies...)
}

func (r *runner) start() {
	if r.running || r.complete() {
		return
	}
	if r.dealer, r.err = study.NewDealer(r.studies...); r.err != nil {
		return
	}
	r.running, r.started = true, time.Now()
	r.newer = milestone{r.started, r.done()}
	r.older = r.newer
	r.deal()
}

func (r *runner) halt() {
	if r.running {
		r.spent, r.running, r.out = r.elapsed(), false, 0
		r.pool.Stop()
	}
}

// deal keeps a second batch queued for each worker, so that none waits while the page draws.
func (r *runner) deal() {
	for r.out < 2*r.lanes {
		batch, ok := r.dealer.Next()
		if !ok {
			break
		}
		r.out++
		jobs.Sample.Call(r.pool, jobs.Batch{Spec: batch.Spec, First: batch.First, Count: batch.Count}, func(played jobs.Played, err error) {
			if r.out, r.err = r.out-1, err; err != nil {
				r.halt()
			} else {
				r.dealer.Enter(batch, played.Tally, played.Took)
				if time.Since(r.newer.at) > max(time.Second, time.Since(r.started)/3) {
					r.older, r.newer = r.newer, milestone{time.Now(), r.done()}
				}
				r.deal()
			}
			r.changed()
		})
	}
	if r.out == 0 {
		r.halt()
	}
}

func (r *runner) complete() bool {
	for _, s := range r.studies {
		if !s.Complete() {
			return false
		}
	}
	return true
}

// done returns the share of the work that is done.
func (r *runner) done() float64 {
	if r.dealer == nil || len(r.studies) == 0 {
		return 0
	}
	return r.dealer.Done()
}

func (r *runner) elapsed() time.Duration {
	if r.running {
		return r.spent + time.Since(r.started)
	}
	return r.spent
}

// secondsLeft extrapolates from the recent pace, once there is enough to go by.
func (r *runner) secondsLeft() (seconds float64, known bool) {
	since, gained := time.Since(r.older.at).Seconds(), r.done()-r.older.done
	return since * (1 - r.done()) / gained, r.running && r.older.at != r.started && gained > 0
}
