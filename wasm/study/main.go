//go:build js

// Command study is the Study page and, in a Web Worker, its engine.
package main

import (
	"grabbingcubes/ui/cubes/study"
	"grabbingcubes/wasm/internal/pool"
)

func main() {
	if pool.InWorker() {
		pool.Serve(study.Engine())
	}
	study.Run(func(size int) study.Workers { return pool.New(size) })
}
