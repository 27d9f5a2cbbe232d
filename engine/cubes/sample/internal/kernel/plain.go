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
	sides  int // their sum: about the work of removing one cube
}

func newPlain(box cubes.Box, rules cubes.Rules) *plain {
	p := &plain{game: cubes.NewGame(box, rules)}
	p.rng = rand.New(&p.stream)
	for _, side := range box.Sides() {
		p.sides += side
	}
	return p
}

func (p *plain) Play(t *Table) {
	game := p.game
	game.Reset()
	p.stream = t.stream
	volume := game.Left()
	for !game.Over() {
		if err := game.Take(game.RandomMove(p.rng)); err != nil {
			panic(err)
		}
		move := game.Moves()[t.Length]
		if t.Record {
			t.record(move.Cube, move.Yield, move.Options)
		}
		t.score(move.Yield)
		t.spend(moveWork + move.Yield*p.sides)
		if game.Rules().Choice == cubes.Grabbing {
			// The ties are sifted after every move, and the whole box after some.
			t.spend(move.Options + volume/16)
		}
	}
}
