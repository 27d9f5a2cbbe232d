//go:build !js

package e2e

import "testing"

func TestBeetleIsSpunAndSimulated(t *testing.T) {
	t.Parallel()
	// Every face is a leg, so the next spin wins. These rules are solved in a worker.
	p := open(t, serve(t, built)+"beetle.html#rules=leg%202%201/1&players=2&spins=11", options{})
	p.waitFor("html[data-state=ready]")
	p.waitFor("#states .lit")
	p.click("#spin")
	p.waitText("#prompt", "Player 1 wins in 2 spins!")
	p.keys("u")
	p.waitText("#prompt", "Player 1 to spin.")

	p.run(`location.hash = "players=4&spins=1111"`)
	p.waitFor("#seat-4 .body.grown")
	p.click(`#states [data-arg="70"]`)
	p.waitText("#details strong", "body, head, eye ×2, antenna ×2, leg ×6")
	p.click("#simulate")
	p.waitFor("#sampling .sampled")
	p.click("#simulate")
	p.waitText("#simulate", "Simulate")
	p.wantAccessible("with four players and a simulation")
}
