// Package jobs holds what the pages ask of the engine, and the engine's side of each job.
package jobs

import (
	"errors"
	"time"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/sample"
	"grabbingcubes/ui/cubes/internal/link"
	"grabbingcubes/ui/internal/work"
)

// The jobs.
const (
	Seek    work.Job[SeekRequest, Snapshot] = "seek"
	Sample  work.Job[Batch, Played]         = "sample"
	Example work.Job[Batch, Record]         = "example" // the moves of the batch's first game
	Read    work.Job[Text, Record]          = "read"
)

// A Batch is a run of random games.
type Batch struct {
	Spec         sample.Spec
	First, Count int64
}

// Played is the outcome of a Batch.
type Played struct {
	Tally sample.Tally
	Took  time.Duration
}

// A Text is a transcript to read. Box serves if it names none.
type Text struct {
	Box   cubes.Box
	Bytes []byte
}

// A Record is a game that the engine made or read.
type Record struct {
	Game link.Game
	// OnlyGetting is set for a transcript that states no rule, and is legal only under Getting.
	OnlyGetting bool
}

// An engine is the state that one worker keeps between jobs. It only saves time: every
// request holds all that is needed to answer it.
type engine struct {
	game    *cubes.Game
	spec    sample.Spec
	sampler *sample.Sampler
	seeded  []cubes.Cube // the sampler's game 0, once asked for
}

// NewServer returns the engine of one worker.
func NewServer() work.Server {
	server, e := work.Server{}, &engine{}
	Seek.Handle(server, e.seek)
	Sample.Handle(server, e.sample)
	Example.Handle(server, e.example)
	Read.Handle(server, read)
	return server
}

func (e *engine) samplerFor(spec sample.Spec, pulse func()) *sample.Sampler {
	if e.sampler == nil || spec != e.spec {
		e.spec, e.sampler, e.seeded = spec, sample.New(spec), nil
	}
	e.sampler.Pulse = pulse
	return e.sampler
}

func (e *engine) sample(b Batch, pulse func()) (Played, error) {
	start := time.Now()
	tally := e.samplerFor(b.Spec, pulse).Play(b.First, b.Count)
	return Played{Tally: tally, Took: time.Since(start)}, nil
}

func (e *engine) example(b Batch, pulse func()) (Record, error) {
	moves := e.samplerFor(b.Spec, pulse).Moves(b.First)
	return Record{Game: link.Game{Box: b.Spec.Box, Rules: b.Spec.Rules, Moves: moves, Step: len(moves)}}, nil
}

func read(t Text, pulse func()) (r Record, err error) {
	given := cubes.Given{Fallback: &t.Box, Pulse: pulse}
	game, err := cubes.ReadTranscript(t.Bytes, given)
	if errors.Is(err, cubes.ErrOnlyGetting) {
		given.Choice, r.OnlyGetting = new(cubes.Getting), true
		game, err = cubes.ReadTranscript(t.Bytes, given)
	}
	if err != nil {
		return r, err
	}
	r.Game = link.Game{Box: game.Box(), Rules: game.Rules(), Step: len(game.Moves())}
	for _, move := range game.Moves() {
		r.Game.Moves = append(r.Game.Moves, move.Cube)
	}
	return r, nil
}
