//go:build !js

package main

import (
	"fmt"
	"io"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/sample"
)

var (
	boxes = []cubes.Box{
		mustBox(3, 4, 5), mustBox(7, 11, 13), mustBox(5, 13, 31), mustBox(16, 16, 16), mustBox(23, 29, 31), mustBox(2, 100, 100),
	}
	// variantBox is where Gaps and Gravity are timed.
	variantBox = mustBox(7, 11, 13)
	largeBox   = mustBox(100, 100, 100)
)

// These targets hold in every arena.
const (
	twoLanesTarget = 1.8
	largeSeconds   = 10
	largeMegabytes = 64
)

// targets are multiples of an arena's baseline, and 0 where there is none.
type targets struct {
	grabbing, getting float64 // in geometric mean
	eachBox, variants float64 // under Grabbing
}

// An arena is a place where the sampler meets a baseline, which plays Grabbing under Through.
type arena struct {
	name, lane, baselineName, memoryName string
	targets                              targets

	baseline func(cubes.Box) player
	simulate func(spec sample.Spec, games int64, lanes int) (sample.Report, error)
	// weigh plays one game, and gives the bytes that it needed too.
	weigh func(sample.Spec) (sample.Report, uint64, error)
}

func mustBox(sides ...int) cubes.Box {
	box, err := cubes.NewBox(sides...)
	if err != nil {
		panic(err)
	}
	return box
}

// measure prints all of the arena's tables.
func (a arena) measure(out io.Writer, m method) error {
	if err := a.compare(out, m); err != nil {
		return err
	}
	if err := a.scale(out, m); err != nil {
		return err
	}
	return a.playLarge(out)
}

// player takes a new seed for every run, so that no branch predictor can learn the games.
func (a arena) player(box cubes.Box, rules cubes.Rules, lanes int) player {
	spec := sample.Spec{Box: box, Rules: rules}
	return func(games int64) (float64, error) {
		spec.Seed++
		report, err := a.simulate(spec, games, lanes)
		if err != nil {
			return 0, fmt.Errorf("%v: %w", box, err)
		}
		return seconds(report), nil
	}
}

// seconds returns the time that a report's games took: 0 if the clock was too coarse to tell.
func seconds(report sample.Report) float64 {
	if report.GamesPerSecond == 0 {
		return 0
	}
	return float64(report.Games) / report.GamesPerSecond
}

// compare prints the speed of one lane as a multiple of the baseline's.
func (a arena) compare(out io.Writer, m method) error {
	t := newTable(out, a.name+", one "+a.lane+": games a second",
		"box", "`"+a.baselineName+"`", "Grabbing", "ratio", "target", "Getting", "ratio", "target")
	var grabbing, getting []float64
	for _, box := range boxes {
		rates, err := m.race([]player{
			a.baseline(box), a.player(box, cubes.Rules{}, 1), a.player(box, cubes.Rules{Choice: cubes.Getting}, 1),
		})
		if err != nil {
			return err
		}
		grab, get := rates[1]/rates[0], rates[2]/rates[0]
		grabbing, getting = append(grabbing, grab), append(getting, get)
		t.row(boxName(box), commas(rates[0]), commas(rates[1]), times(grab), atLeast(a.targets.eachBox, grab),
			commas(rates[2]), times(get), "")
	}
	grab, get := geometricMean(grabbing), geometricMean(getting)
	t.row("**geometric mean**", "", "", "**"+times(grab)+"**", atLeast(a.targets.grabbing, grab),
		"", "**"+times(get)+"**", atLeast(a.targets.getting, get))

	variants, players := []cubes.Variant{cubes.Gaps, cubes.Gravity}, []player{a.baseline(variantBox)}
	for _, variant := range variants {
		players = append(players, a.player(variantBox, cubes.Rules{Variant: variant}, 1))
	}
	rates, err := m.race(players)
	if err != nil {
		return err
	}
	for i, variant := range variants {
		ratio := rates[1+i] / rates[0]
		t.row(boxName(variantBox)+", "+variant.String(), commas(rates[0]), commas(rates[1+i]), times(ratio),
			atLeast(a.targets.variants, ratio), "", "", "")
	}
	return nil
}

// scale prints the speed of two lanes as a multiple of one's. Its runs are twice as long as the
// others, since the start of the second lane and the wait for the last batch count against it.
func (a arena) scale(out io.Writer, m method) error {
	m.least *= 2
	t := newTable(out, a.name+", two "+a.lane+"s: games a second", "box", "one "+a.lane, "two "+a.lane+"s", "ratio", "target")
	var ratios []float64
	for _, box := range boxes {
		rates, err := m.race([]player{a.player(box, cubes.Rules{}, 1), a.player(box, cubes.Rules{}, 2)})
		if err != nil {
			return err
		}
		ratios = append(ratios, rates[1]/rates[0])
		t.row(boxName(box), commas(rates[0]), commas(rates[1]), times(rates[1]/rates[0]), "")
	}
	mean := geometricMean(ratios)
	t.row("**geometric mean**", "", "", "**"+times(mean)+"**", atLeast(twoLanesTarget, mean))
	return nil
}

// playLarge prints the time and memory of one game of Grabbing on largeBox, with no warm-up.
func (a arena) playLarge(out io.Writer) error {
	t := newTable(out, a.name+": one game on "+boxName(largeBox), "variant", "time", "target", a.memoryName, "target")
	for _, variant := range []cubes.Variant{cubes.Through, cubes.Gaps, cubes.Gravity} {
		report, memory, err := a.weigh(sample.Spec{Box: largeBox, Rules: cubes.Rules{Variant: variant}})
		if err != nil {
			return fmt.Errorf("%v: %w", largeBox, err)
		}
		took, megabytes := seconds(report), float64(memory)/1e6
		t.row(variant.String(),
			fmt.Sprintf("%.2f s", took), verdict(fmt.Sprintf("under %d s", largeSeconds), took < largeSeconds),
			fmt.Sprintf("%.1f MB", megabytes), verdict(fmt.Sprintf("under %d MB", largeMegabytes), megabytes < largeMegabytes))
	}
	return nil
}
