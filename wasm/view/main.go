//go:build js

// View is the program in the 3-D view's frame. One build serves every page.
package main

import "grabbingcubes/ui/render"

func main() {
	if err := render.Run(); err != nil {
		panic(err)
	}
}
