//go:build js

// Command snake is the Rubik's Snake lab and, in a Web Worker, its engine.
package main

import (
	"grabbingcubes/ui/snake"
	"grabbingcubes/wasm/internal/pool"
)

func main() {
	if pool.InWorker() {
		pool.Serve(snake.Engine())
	}
	snake.Run(func(size int) snake.Workers { return pool.New(size) })
}
