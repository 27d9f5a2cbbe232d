// Package paper checks the claims of Mike Beeler's "The Grabbing Cubes Problem" (March 2016).
//
// The paper's figures are written down here; ours never are. A caller plays a claim's plans
// with package study, and hands the results to Judge. docs/paper.md gives the tolerances.
package paper

import (
	"slices"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/study"
)

// A Claim is one thing that the paper says.
type Claim struct {
	// ID names the claim in links and on the command line, and never changes.
	ID string
	// Text is the claim in our words, and Paper is the value that the paper gives.
	Text, Paper string
	// Plans are the samples that Judge needs, spelled as study.New spells them. Claims that
	// need the same games have equal plans.
	Plans []study.Plan

	basis string
	judge func(studies []*study.Study) Finding
}

// A Finding is our answer to a claim.
type Finding struct {
	Ours   string
	Agrees bool
	// Basis says how our value is known: "proved", "exact" or "sampled".
	Basis string
	// Note gives the confidence or tolerance of a sample, and any caveat.
	Note string
}

const (
	proved  = "proved"
	exact   = "exact"
	sampled = "sampled"
)

// Claims returns the paper's claims, to be checked with the games of one seed. The quick
// ones come first, and those that need the paper's long runs last.
func Claims(seed uint64) []Claim {
	p := planner{seed}
	return slices.Concat(problemClaims(p), smallClaims(p), gettingClaims(p), spreadClaims(p), runClaims(p))
}

// Judge compares the paper's value with ours. studies[i] must be all of c.Plans[i], played
// to the end; with anything else the finding says so, and does not agree.
func (c Claim) Judge(studies []*study.Study) Finding {
	ready := slices.EqualFunc(c.Plans, studies, func(plan study.Plan, s *study.Study) bool {
		return s != nil && s.Plan == plan && s.Shard == study.Whole && s.Complete()
	})
	if !ready {
		return Finding{Ours: "unknown", Basis: c.basis, Note: "The games for this claim have not all been played."}
	}
	finding := c.judge(studies)
	finding.Basis = c.basis
	return finding
}

// The paper's usual numbers of games a size.
const (
	thousand = 1000
	million  = 1_000_000
)

type planner struct{ seed uint64 }

// plans returns a plan for each of the ranges, runs or boxes.
func (p planner) plans(choice cubes.Choice, games int64, sizes ...string) []study.Plan {
	plans := make([]study.Plan, len(sizes))
	for i := range sizes {
		plans[i] = study.Plan{Sizes: sizes[i], Rules: cubes.Rules{Choice: choice}, Games: games, Seed: p.seed}
	}
	return plans
}

// runs returns the plans of some of the paper's runs, A to D.
func (p planner) runs(names ...string) []study.Plan {
	return p.plans(cubes.Grabbing, thousand, names...)
}
