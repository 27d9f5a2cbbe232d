//go:build !js

package e2e

import "testing"

func TestAHuntIsStoppedAndReplayed(t *testing.T) {
	t.Parallel()
	p := openAt(t, "box=7x11x13", options{})
	p.click("#hunt-shortest")
	p.waitText("#goal-shortest", "best found")
	p.click("#hunt-shortest")
	p.waitText("#hunt-shortest", "Hunt")
	found := p.number("#goal-shortest strong")
	p.wantAccessible("after a hunt")
	p.choose("#speed", "512")
	p.click("#goal-shortest [data-on-click=replay-hunt]")
	p.waitFor("#result")
	if played := p.number("#moves"); played != found {
		t.Errorf("the replay has %d moves, want %d", played, found)
	}
}
