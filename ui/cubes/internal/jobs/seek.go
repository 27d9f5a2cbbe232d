package jobs

import (
	"fmt"
	"math/rand/v2"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/sample"
	"grabbingcubes/ui/cubes/internal/link"
	"grabbingcubes/ui/internal/words"
)

// A SeekRequest asks for the position after a game's Step moves.
type SeekRequest struct {
	Game link.Game
	// Verify asks for the moves after Step to be checked too.
	Verify bool
	// Random is a number of random moves to play from there.
	Random int
}

// A Snapshot is all that a page shows of one moment of a game.
type Snapshot struct {
	Box     cubes.Box
	Rules   cubes.Rules
	Yields  []uint16
	Max     int
	Moves   []cubes.Move
	Scores  [2]int
	Options int
	// Sound is the number of the request's moves that stand, and Fault says why no more do.
	Sound int
	Fault string
}

// Snap returns a game's current moment, which is valid until the game next changes.
func Snap(game *cubes.Game) Snapshot {
	position := game.Position()
	return Snapshot{
		Box: position.Box, Rules: position.Rules, Yields: position.Yields, Max: position.Max,
		Moves: game.Moves(), Options: game.Options(),
		Scores: [2]int{game.Score(cubes.Alice), game.Score(cubes.Bob)},
	}
}

func (e *engine) seek(r SeekRequest, pulse func()) (Snapshot, error) {
	want := r.Game
	if e.game == nil || e.game.Box() != want.Box || e.game.Rules() != want.Rules {
		e.game = cubes.NewGame(want.Box, want.Rules)
	}
	sound, fault := len(want.Moves), ""
	if r.Verify {
		if err := GoTo(e.game, want.Moves, pulse); err != nil {
			sound = len(e.game.Moves())
			fault = fmt.Sprintf("move %d is not legal (%v), so %s from there on %s dropped", sound+1, err,
				words.Count(len(want.Moves)-sound, "move"), [...]string{"was", "were"}[min(len(want.Moves)-sound-1, 1)])
		}
	}
	if err := GoTo(e.game, want.Moves[:min(want.Step, sound)], pulse); err != nil {
		return Snapshot{}, err
	}
	for range r.Random {
		if e.game.Over() {
			break
		}
		if err := e.game.Take(e.randomMove(want, pulse)); err != nil {
			return Snapshot{}, err
		}
	}
	snapshot := Snap(e.game)
	snapshot.Sound, snapshot.Fault = sound, fault
	return snapshot, nil
}

// GoTo plays as many of the moves as are legal, by the shorter way from where the game is.
func GoTo(game *cubes.Game, moves []cubes.Cube, pulse func()) error {
	shared := sharedMoves(game.Moves(), moves)
	if 2*shared < len(game.Moves()) {
		game.Reset()
	}
	for len(game.Moves()) > shared {
		game.Undo()
		pulse()
	}
	for _, c := range moves[len(game.Moves()):] {
		if err := game.Take(c); err != nil {
			return err
		}
		pulse()
	}
	return nil
}

func sharedMoves(played []cubes.Move, moves []cubes.Cube) int {
	n := 0
	for n < len(played) && n < len(moves) && played[n].Cube == moves[n] {
		n++
	}
	return n
}

// randomMove follows the seed's game, the one that `cubes play` prints, for as long as the
// players have not left it.
func (e *engine) randomMove(g link.Game, pulse func()) cubes.Cube {
	played, seed := e.game.Moves(), rand.Uint64()
	if g.Seed != link.NoSeed {
		seed = uint64(g.Seed)
		sampler, _ := e.samplerFor(Batch{Spec: sample.Spec{Box: g.Box, Rules: g.Rules, Seed: seed}}, pulse) // the full box is always legal
		if e.seeded == nil {
			e.seeded = sampler.Moves(0)
		}
		if sharedMoves(played, e.seeded) == len(played) {
			return e.seeded[len(played)]
		}
	}
	return e.game.RandomMove(rand.New(rand.NewPCG(seed, uint64(len(played)))))
}
