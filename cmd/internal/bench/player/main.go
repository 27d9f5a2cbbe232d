//go:build js && wasm

// Player is the sampler as the benchmark's worker loads it. It defines one function,
// play(spec, first, count), which takes a spec and returns a tally, both as JSON.
package main

import (
	"encoding/json"
	"syscall/js"

	"grabbingcubes/engine/cubes/sample"
)

func main() {
	js.Global().Set("play", js.FuncOf(play))
	select {}
}

func play(_ js.Value, args []js.Value) any {
	var spec sample.Spec
	if err := json.Unmarshal([]byte(args[0].String()), &spec); err != nil {
		panic(err)
	}
	tally, err := json.Marshal(sample.New(spec).Play(int64(args[1].Float()), int64(args[2].Float())))
	if err != nil {
		panic(err)
	}
	return string(tally)
}
