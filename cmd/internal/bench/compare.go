//go:build !js

package main

import (
	"fmt"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/sample"
)

// An arena is a place where the sampler meets a baseline.
type arena struct {
	baselineName string
	baseline     func(cubes.Box) player
	sampler      func(sample.Spec) player
}

// compare prints the sampler's speed under both rules as a multiple of the baseline's, which
// always plays Grabbing under Through.
func (a arena) compare(m method) error {
	fmt.Printf("%-16s %10s %10s %8s %10s %8s\n", "box", a.baselineName, "grabbing", "ratio", "getting", "ratio")
	var grabbing, getting []float64
	for _, box := range boxes {
		ratios, err := a.row(m, box, cubes.Through)
		if err != nil {
			return err
		}
		grabbing, getting = append(grabbing, ratios[0]), append(getting, ratios[1])
	}
	fmt.Printf("%-38s %7.1f× %18.1f×\n", "geometric mean", geometricMean(grabbing), geometricMean(getting))
	for _, variant := range []cubes.Variant{cubes.Gaps, cubes.Gravity} {
		if _, err := a.row(m, variantBox, variant); err != nil {
			return err
		}
	}
	return nil
}

func (a arena) row(m method, size string, variant cubes.Variant) (ratios [2]float64, err error) {
	box, err := cubes.ParseBox(size)
	if err != nil {
		return ratios, err
	}
	players := []player{a.baseline(box)}
	for _, choice := range []cubes.Choice{cubes.Grabbing, cubes.Getting} {
		players = append(players, a.sampler(sample.Spec{Box: box, Rules: cubes.Rules{Choice: choice, Variant: variant}}))
	}
	rates, err := m.race(players)
	if err != nil {
		return ratios, fmt.Errorf("%v: %w", box, err)
	}
	if variant != cubes.Through {
		size += " " + variant.String()
	}
	ratios = [2]float64{rates[1] / rates[0], rates[2] / rates[0]}
	fmt.Printf("%-16s %10.0f %10.0f %7.1f× %10.0f %7.1f×\n", size, rates[0], rates[1], ratios[0], rates[2], ratios[1])
	return ratios, nil
}
