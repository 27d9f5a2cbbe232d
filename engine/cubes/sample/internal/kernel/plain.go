package kernel

import (
	"math/rand/v2"

	"grabbingcubes/engine/cubes"
)

// plain plays any box under any rules, on a cubes.Game.
type plain struct {
	game   *cubes.Game
	stream Stream
	rng    *rand.Rand
}

func newPlain(box cubes.Box, rules cubes.Rules) *plain {
	p := &plain{game: cubes.NewGame(box, rules)}
	p.rng = rand.New(&p.stream)
	return p
}

func (p *plain) Play(t *Table) (length, alice int) {
	game := p.game
	game.Reset()
	p.stream = t.Stream
	for !game.Over() {
		t.spend(game.Options() + 1000)
		move := game.RandomMove(p.rng)
		if err := game.Take(move); err != nil {
			panic(err)
		}
		if t.Record {
			t.Moves = append(t.Moves, move)
		}
	}
	return len(game.Moves()), game.Score(cubes.Alice)
}
