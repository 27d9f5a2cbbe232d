package main

import (
	"fmt"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/sample"
)

type playCommand struct {
	gameFlags
	seedFlag
	jsonFlag
}

func (*playCommand) Help() string {
	return `Each move is picked uniformly among the legal cubes. The game is the first that "cubes simulate" plays with the same seed, and "cubes replay" reads the output back.

Examples:

	cubes play 5x13x31
	cubes play 3 4 5 --rule getting --seed 7 > game.txt`
}

func (cmd *playCommand) Run(c *console) error {
	box, rules, err := cmd.game()
	if err != nil {
		return err
	}
	seed := cmd.seed()
	game := cubes.NewGame(box, rules)
	for _, cube := range sample.New(sample.Spec{Box: box, Rules: rules, Seed: seed}).Moves(0) {
		if err := game.Take(cube); err != nil {
			return fmt.Errorf("the sampler made an illegal move with seed %d, which is a bug: %w", seed, err)
		}
	}
	if cmd.JSON {
		report := newGameReport(game)
		report.Seed = &seed
		return c.printJSON(report)
	}
	return c.print(describeGame(game) + fmt.Sprintf("Played at random with --seed %d.\n", seed))
}
