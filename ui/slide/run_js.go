package slide

import (
	"runtime/debug"

	ui "grabbingcubes/ui/internal/component"
)

// Wasm memory never shrinks, so garbage must be collected before it doubles what a search holds.
func init() { debug.SetMemoryLimit(max(solverMemory, censusMemory) + 30e6) }

// Run drives the document for ever, with pools of workers from newPool.
func Run(newPool func(size int) Workers) {
	p := newPage(ui.Browser(), newPool)
	p.Start(p.frameParts())
	select {}
}
