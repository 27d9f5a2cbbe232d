//go:build !js

package e2e

import "testing"

func TestSnakesAreCountedAndStopped(t *testing.T) {
	t.Parallel()
	p := open(t, serve(t, built)+"snake.html#prisms=12&loops=1", options{})
	p.waitFor("html[data-state=ready]")
	p.click("#count-start")
	p.waitFor("#count-progress[data-seconds]")
	p.waitText("#count-figures", "2,333,757")
	p.waitText("#count-table", "7,198")

	p.click("[data-on-click=count-toy]")
	p.waitFor("#count-progress progress")
	// The page may still be scrolling to the button.
	p.focus("#count-start")
	p.keys("\r")
	p.waitText("#count-progress", "Stopped")
	p.waitText("#count-figures", "not yet counted")
}
