//go:build js

// Command beetle is the Beetle lab and, in a Web Worker, its engine.
package main

import (
	"grabbingcubes/ui/beetle"
	"grabbingcubes/wasm/internal/pool"
)

func main() {
	if pool.InWorker() {
		pool.Serve(beetle.Engine())
	}
	beetle.Run(func(size int) beetle.Workers { return pool.New(size) })
}
