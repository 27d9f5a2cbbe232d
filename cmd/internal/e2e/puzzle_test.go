//go:build !js

package e2e

import "testing"

func TestAFirstVisitorSolvesAPuzzle(t *testing.T) {
	t.Parallel()
	p := openGame(t, options{phone: true})
	p.waitText("#invitation", "3×3×3 box in 5 moves")
	board := p.centre("#pane")
	p.tap("#accept")
	p.waitText("#rule", "in 5 moves")
	if now := p.centre("#pane"); now != board {
		t.Errorf("the box moved from %v to %v", board, now)
	}
	for move := 1; move <= 5; move++ {
		p.tap("#hint")
		p.tap("#take")
		p.waitMoves(move)
	}
	p.waitText("#result", "Solved")
	p.wantPhoneSized()
	p.wantAccessible("solved")
	p.tap("#next-level")
	p.waitMoves(0)
	p.run(`window.old = true; setTimeout(() => location.reload())`)
	p.wait("!window.old")
	p.waitText(".level.solved", "3×3×3")
	p.waitFor(".level.solved + [aria-current=true]")
}
