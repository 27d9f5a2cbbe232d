package sample

import (
	"time"

	"grabbingcubes/engine/cubes"
)

// A Report is the result of a simulation, as `cubes simulate --json` writes it.
type Report struct {
	Spec
	// Sampler is the Version that played the games.
	Sampler int   `json:"sampler"`
	Games   int64 `json:"games"`
	// Lengths and Alice count the games by their number of moves, and by Alice's total.
	Lengths        map[int]int64 `json:"lengths"`
	Alice          map[int]int64 `json:"alice"`
	GamesPerSecond float64       `json:"games_per_second"`
	// Bound and Tall are what cubes.Theory proves, and nil where it proves nothing.
	Bound *int  `json:"bound,omitempty"`
	Tall  *bool `json:"tall,omitempty"`
}

// NewReport returns the report on a tally of spec's games that took elapsed to play.
func NewReport(spec Spec, tally Tally, elapsed time.Duration) Report {
	report := Report{
		Spec: spec, Sampler: Version, Games: tally.Games,
		Lengths: counts(tally.Lengths), Alice: counts(tally.Alice),
	}
	if elapsed > 0 {
		report.GamesPerSecond = float64(tally.Games) / elapsed.Seconds()
	}
	if verdict, ok := cubes.Theory(spec.Box, spec.Rules); ok {
		report.Bound, report.Tall = new(verdict.Bound), new(verdict.Tall())
	}
	return report
}

func counts(bins map[int]Bin) map[int]int64 {
	counts := make(map[int]int64, len(bins))
	for value, bin := range bins {
		counts[value] = bin.Count
	}
	return counts
}
