// Frontier solves Grabbing Cubes on the short boxes of the paper's run A that the budget allows,
// and writes the table that package frontier embeds.
//
// It saves each box as it is solved and skips those that the file holds, so it can be stopped and
// run again. Empty the file to make all of it anew. Boxes given as arguments are tried instead.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/search"
)

const (
	maxSide = 16
	// hope is how far past the budget a box's forecast may be, and the box still be tried.
	hope = 8
)

func main() {
	path := flag.String("table", "engine/cubes/search/frontier/table.txt", "the file to complete")
	limit := flag.Duration("time", 10*time.Minute, "for each box")
	megabytes := flag.Int64("memory", 4000, "megabytes for each box")
	jobs := flag.Int("jobs", runtime.NumCPU(), "threads")
	flag.Parse()
	debug.SetMemoryLimit(*megabytes * 1e6)
	if err := complete(*path, flag.Args(), search.Budget{Time: *limit, Memory: *megabytes * 1e6, Jobs: *jobs}); err != nil {
		log.Fatal(err)
	}
}

func shortBoxes() (boxes []cubes.Box) {
	for x := 2; x <= maxSide; x++ {
		for y := x; y <= maxSide; y++ {
			for z := y; z <= min(maxSide, x+y-2); z++ {
				box, _ := cubes.NewBox(x, y, z)
				boxes = append(boxes, box)
			}
		}
	}
	return boxes
}

func complete(path string, sizes []string, budget search.Budget) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	lines := map[string]string{}
	for line := range strings.Lines(string(text)) {
		lines[strings.Fields(line)[0]] = line
	}
	boxes := shortBoxes()
	var queue []cubes.Box
	for _, size := range sizes {
		box, err := cubes.ParseBox(size)
		if err != nil || !slices.Contains(boxes, box) {
			return fmt.Errorf("%q is not a short box with ascending sides from 2 to %d", size, maxSide)
		}
		queue = append(queue, box)
	}
	if queue == nil {
		missing := slices.DeleteFunc(slices.Clone(boxes), func(b cubes.Box) bool { return lines[b.String()] != "" })
		queue = byForecast(missing, budget.Memory*hope)
	}
	for _, box := range queue {
		start := time.Now()
		result, err := search.New(box, cubes.Rules{}, budget).Solve(cubes.NewGame(box, cubes.Rules{}))
		debug.FreeOSMemory()
		if err != nil {
			log.Print(err)
			continue
		}
		log.Printf("%v: %d positions in %.1f s", box, result.Positions, time.Since(start).Seconds())
		lines[box.String()] = format(box, result)
		var table []byte
		for _, box := range boxes {
			table = append(table, lines[box.String()]...)
		}
		if err := os.WriteFile(path, table, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// byForecast returns the boxes that may fit in some memory, the likeliest first.
func byForecast(boxes []cubes.Box, memory int64) (hopeful []cubes.Box) {
	need := map[cubes.Box]int64{}
	hopeless := map[[3]int]bool{}
	for _, box := range boxes {
		// A box is nearly always harder than one that is two layers thinner.
		x, y, z := box.Side(0), box.Side(1), box.Side(2)
		if hopeless[[3]int{x - 2, y, min(z, x+y-4)}] {
			hopeless[[3]int{x, y, z}] = true
			continue
		}
		solver, game := search.New(box, cubes.Rules{}, search.Budget{Memory: memory}), cubes.NewGame(box, cubes.Rules{})
		for ; solver.Fits(game); solver.Budget.Memory /= 2 {
			need[box] = solver.Budget.Memory
		}
		if hopeless[[3]int{x, y, z}] = need[box] == 0; need[box] > 0 {
			hopeful = append(hopeful, box)
		}
	}
	slices.SortStableFunc(hopeful, func(a, b cubes.Box) int { return int(need[a] - need[b]) })
	log.Print("to try: ", hopeful)
	return hopeful
}

func format(box cubes.Box, r search.Result) string {
	line := fmt.Sprint(box, r.Positions, r.AliceMin.Cubes, r.AliceMax.Cubes, r.AlicePerfect.Cubes)
	for _, length := range r.Lengths {
		line += fmt.Sprintf(" %d %.10g %s", length.Moves, length.Share, length.Chance)
	}
	return line + "\n"
}
