package main

import (
	"fmt"
	"strings"

	"grabbingcubes/engine/snake"
)

type snakeCommands struct {
	Count snakeCountCommand `cmd:"" help:"Count the shapes of a Rubik's Snake."`
	Check snakeCheckCommand `cmd:"" help:"Say whether a snake's word is valid, closed and symmetric."`
	Merge mergeCommand      `cmd:"" help:"Join the shards of a count, as cubes merge does."`
}

type snakeCheckCommand struct {
	Word []string `arg:"" help:"The turns, as digits 0 to 3 or glsnake's letters Z, L, P and R; - is standard input."`
	jsonFlag
}

func (*snakeCheckCommand) Help() string {
	return `A snake of n prisms has n-1 turns. A name may come first. Prisms count from 1.

Examples:

	cubes snake check 222
	cubes snake check R L L R L R R L R L L R L R R L R L L R L R R L --json`
}

type snakeReport struct {
	Name       string          `json:"name,omitempty"`
	Prisms     int             `json:"prisms"`
	Word       string          `json:"word"`
	Letters    string          `json:"letters"`
	NormalForm string          `json:"normal_form"`
	Valid      bool            `json:"valid"`
	Closed     bool            `json:"closed"`
	Symmetric  bool            `json:"symmetric"`
	Loop       string          `json:"loop,omitempty"`
	Collision  *snakeCollision `json:"collision"`
}

type snakeCollision struct {
	Prism int    `json:"prism"`
	Hits  int    `json:"hits"`
	Cell  [3]int `json:"cell"`
}

func (cmd *snakeCheckCommand) Run(c *console) error {
	text := strings.Join(cmd.Word, " ")
	if text == "-" {
		var err error
		if text, err = readText(c, "-", "word"); err != nil {
			return err
		}
	}
	s, err := snake.Parse(text)
	if err != nil {
		return err
	}
	found := s.Word.Check()
	r := snakeReport{
		Name: s.Name, Prisms: len(s.Word) + 1, Word: s.Word.String(), Letters: s.Word.Letters(), NormalForm: s.Word.Normal().String(),
		Valid: found.Valid, Closed: found.Closed, Symmetric: found.Symmetric, Loop: found.Loop.String(),
	}
	if len(found.Collisions) > 0 {
		first := found.Collisions[0]
		r.Collision = &snakeCollision{first.Prism, first.Hits, first.Cell}
	}
	if cmd.JSON {
		return c.printJSON(r)
	}
	text = fmt.Sprintf("%d prisms\ndigits       %s\nletters      %s\nnormal form  %s\n\n", r.Prisms, r.Word, r.Letters, r.NormalForm)
	switch {
	case r.Collision != nil:
		text += fmt.Sprintf("Not valid: prism %d runs into prism %d.\n", r.Collision.Prism, r.Collision.Hits)
	case r.Closed:
		text += "Valid, and closed: its ends meet, in the loop " + r.Loop + ".\n"
	default:
		text += "Valid, and open.\n"
	}
	if r.Symmetric {
		text += "The word is symmetric: it reads the same from both ends.\n"
	}
	return c.print(text)
}
