//go:build js

// Command slide is the sliding-block lab and, in a Web Worker, its engine.
package main

import (
	"grabbingcubes/ui/slide"
	"grabbingcubes/wasm/internal/pool"
)

func main() {
	if pool.InWorker() {
		pool.Serve(slide.Engine())
	}
	slide.Run(func(size int) slide.Workers { return pool.New(size) })
}
