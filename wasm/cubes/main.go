//go:build js

// Command cubes is the game's page and, in a Web Worker, its engine.
package main

import (
	"grabbingcubes/ui/cubes"
	"grabbingcubes/wasm/internal/pool"
)

func main() {
	if pool.InWorker() {
		pool.Serve(cubes.Engine())
	}
	cubes.Run(func(size int) cubes.Workers { return pool.New(size) })
}
