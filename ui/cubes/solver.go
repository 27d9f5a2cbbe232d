package cubes

import (
	"errors"
	"fmt"
	"time"

	"grabbingcubes/engine/cubes/search"
	"grabbingcubes/ui/cubes/internal/link"
	"grabbingcubes/ui/cubes/internal/searches"
	"grabbingcubes/ui/internal/words"
)

const thinkTime = time.Second

// A solver is the one worker that holds exact search's memory. It serves the exact results, the
// coach and the strongest opponent, one question at a time.
type solver struct {
	pool     Workers
	memory   int64
	think    time.Duration
	busy     bool
	topic    searches.Topic // of the last question
	progress search.Progress
	// wary is set once a search has failed or been stopped. No other then starts unless it is asked for.
	wary bool
}

// searching reports whether an exact search has gone on for long enough to show.
func (s *solver) searching() bool { return s.busy && s.progress.Positions > 0 }

func (s *solver) progressText() string {
	seconds := int(s.progress.Elapsed / time.Second)
	return fmt.Sprintf("Solving: %s, %d MB, %d:%02d of at most %s.",
		words.Count(s.progress.Positions, "position"), s.progress.Memory/1e6+1, seconds/60, seconds%60, timeLimit(s.topic))
}

func timeLimit(topic searches.Topic) string {
	return words.Count(int(topic.Limit()/time.Minute), "minute")
}

// end gives the worker's memory back.
func (s *solver) end(wary bool) {
	s.pool.Stop()
	s.busy, s.wary = false, wary
}

// syncSolver asks the most pressing question that the page's state leaves open.
func (p *page) syncSolver() {
	if p.solver.busy || p.match.Busy() {
		return
	}
	now, x, c := p.match.Now, &p.exact, &p.coach
	switch {
	case x.wanted != nil:
		p.ask(*x.wanted, p.solved)
	case p.inMatch() && x.from(nil) == nil && !x.triedFull:
		x.triedFull = true
		p.ask(searches.Question{Topic: searches.Solution, Game: now.Game.Fresh()}, func(a searches.Answer, _ error) { p.keepSolution(nil, a.Result) })
	case p.opponent.due:
		p.ask(searches.Question{Topic: searches.Strongest, Game: now.Game}, func(a searches.Answer, err error) { p.playReply(now, a, err) })
	case c.asked == now:
		p.askHint(now)
	case c.showing && c.outcomes.at != now && !now.Over() && !p.watch.on && !p.theirTurn():
		p.askOutcomes(now)
	}
}

// ask calls done with the answer. If a search that the player did not ask for fails, the question
// stays open, and is asked again without one.
func (p *page) ask(q searches.Question, done func(searches.Answer, error)) {
	s := &p.solver
	if s.wary {
		q.Effort = searches.Never
	}
	q.Game.Seed, q.Memory, q.Think = link.NoSeed, s.memory, s.think
	s.busy, s.topic, s.progress = true, q.Topic, search.Progress{}
	searches.Consult.Watch(s.pool, q, func(progress search.Progress) {
		if progress != s.progress {
			s.progress = progress
			p.draw()
		}
	}, func(a searches.Answer, err error) {
		if s.busy = false; a.TooLarge != "" {
			err = errors.New(a.TooLarge)
		}
		if err != nil {
			s.end(true)
		}
		if err == nil || q.Effort == searches.Never || q.Topic == searches.Solution {
			done(a, err)
		}
		p.draw()
	})
}

// forgetSearches drops all that was worked out for another box or other rules.
func (p *page) forgetSearches() {
	p.solver.end(false)
	p.stopHunt()
	p.exact, p.hunter.finds, p.coach = exact{}, [len(goals)]*quarry{}, coach{showing: p.coach.showing}
}
