package cubes

import (
	"slices"
	"testing"
	"time"

	"grabbingcubes/ui/cubes/internal/link"
)

func TestAReplacedGameComesBack(t *testing.T) {
	const puzzle, match = "mode=puzzle", "box=3x3x3&rule=getting&mode=computer&opponent=greedy"
	for name, c := range map[string]struct {
		fragment string
		replace  func(visit)
	}{
		"two replays": {match, func(v visit) {
			v.choose("replay-exact", "0")
			v.Wait(2 * time.Second)
			v.choose("replay-hunt", "1")
		}},
		"a bar": {match, func(v visit) {
			v.Do("type-games", "200")
			v.Do("simulate")
			v.choose("length-bar", "7 0")
		}},
		"two changes of side": {match, func(v visit) {
			v.Do("swap")
			v.Wait(time.Second)
			v.Do("swap")
		}},
		"a puzzle":       {match, func(v visit) { v.choose("mode", link.Puzzle) }},
		"a match":        {puzzle, func(v visit) { v.choose("mode", link.Computer) }},
		"another puzzle": {puzzle, func(v visit) { v.choose("level", "2") }},
		"the solution":   {puzzle, func(v visit) { v.Do("solution") }},
	} {
		v := open(t, c.fragment)
		v.click(1, 2, 0)
		v.Wait(time.Second)
		v.lacks("overlay", "Back to my game")
		mode, moves := v.page.mode, v.page.match.Want.Moves
		c.replace(v)
		v.shows("overlay", "Back to my game")
		v.Do("back")
		v.Wait(time.Minute)
		v.lacks("overlay", "Back to my game")
		v.played(len(moves))
		if p := v.page; p.mode != mode || !slices.Equal(p.match.Want.Moves, moves) || p.puzzles.helped != 0 {
			t.Errorf("after %s, the game is %v in %v", name, p.match.Want, p.mode)
		}
	}
}

func TestTheWayBackIsOfferedOnlyWhileItMatters(t *testing.T) {
	v := open(t, "box=3x4x5&moves=A")
	v.choose("mode", link.Puzzle)
	v.shows("overlay", "Back to my game")
	v.clickAll(fiveMoves)
	v.Do("next-level")
	v.choose("level", "0")
	v.lacks("overlay", "Back to my game")
}

func TestAPuzzleOutlastsFreePlay(t *testing.T) {
	v := open(t, "mode=puzzle")
	v.clickAll(fiveMoves[:2])
	v.choose("mode", link.Free)
	v.choose("mode", link.Puzzle)
	v.clickAll(fiveMoves[2:])
	v.shows("board", "Solved")

	v.Do("again")
	v.choose("mode", link.Free)
	v.Do("random")
	v.choose("mode", link.Puzzle)
	v.shows("board", "Not all of these moves are yours.")
}
