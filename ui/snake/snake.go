// Package snake is the Rubik's Snake lab's page. It exports only what its wasm program and
// the site's builder call.
package snake

import (
	"grabbingcubes/ui/internal/lab"
	"grabbingcubes/ui/internal/work"
)

var spec = lab.Spec{
	Name: "snake", Styles: []string{"snake-count.css"},
	Panels: []string{"snake", "word", "gallery", "count"}, Shown: []string{"snake"}, Height: 620,
}

// Workers run the page's requests on the function that Engine returns.
type Workers = work.Workers
