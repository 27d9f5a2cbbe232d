package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"grabbingcubes/engine/cubes"
)

type replayCommand struct {
	File string     `arg:"" help:"The transcript, or - for standard input."`
	Box  *cubes.Box `placeholder:"BOX" help:"The size, such as 3x4x5, if the transcript has no header."`
	ruleFlags
	jsonFlag
}

func (*replayCommand) Help() string {
	return `The file holds the paper's lines ("pass 1: take @ 0 0 0, removes 10, ..."), even amid other text, or bare coordinates, one move a line. The first pass that is illegal, or that states a wrong number, is named. Flags must agree with the file's header.

Examples:

	cubes replay game.txt
	cubes replay moves.csv --box 2x4x4 --rule getting
	cubes play 3x4x5 | cubes replay -`
}

func (cmd *replayCommand) Run(c *console) error {
	text, err := cmd.read(c)
	if err != nil {
		return err
	}
	update, erase := c.progress(-1, "moves")
	var moves int64
	game, err := cubes.ReadTranscript(text, cubes.Given{
		Box: cmd.Box, Choice: cmd.Rule, Variant: cmd.Variant, Up: cmd.Up,
		Pulse: func() { moves++; update(moves) },
	})
	erase()
	switch {
	case errors.Is(err, cubes.ErrNoBox):
		return fmt.Errorf("%w; add one, or give --box", err)
	case errors.Is(err, cubes.ErrOnlyGetting):
		return fmt.Errorf("%w; add --rule getting", err)
	case err != nil:
		return err
	}
	if err := cmd.checkUp(game.Rules()); err != nil {
		return err
	}
	if cmd.JSON {
		return c.printJSON(newGameReport(game))
	}
	return c.print(describeGame(game))
}

// read stops one byte past the limit, which is enough for the text to be refused.
func (cmd *replayCommand) read(c *console) ([]byte, error) {
	in := c.in
	if cmd.File != "-" {
		file, err := os.Open(cmd.File)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	} else if isTerminal(in) {
		fmt.Fprintln(c.err, "Paste the transcript, then press Ctrl-D on a new line (on Windows, Ctrl-Z and Enter).")
	}
	return io.ReadAll(io.LimitReader(in, cubes.MaxTranscript+1))
}
