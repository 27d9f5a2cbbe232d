package chart

import (
	"strings"
	"testing"
)

func TestExactSharesShowWithOrWithoutASample(t *testing.T) {
	c := Histogram{Unit: "move", Exact: map[int]float64{10: 0, 11: 8.0 / 9, 12: 1.0 / 9}}
	for _, step := range []struct {
		series []Series
		label  string
	}{
		{nil, "12 moves: exact 11.1%"},
		{[]Series{{Counts: map[int]int64{11: 9, 12: 1}}}, "12 moves: 1 game (10.0%), exact 11.1%"},
	} {
		c.Series = step.series
		var out strings.Builder
		if err := c.Node().Render(&out); err != nil {
			t.Fatal(err)
		}
		// One point for each value, and one in the legend.
		svg := out.String()
		if strings.Count(svg, "<circle") != 4 || !strings.Contains(svg, step.label) || !strings.Contains(svg, "10 moves: exact &lt;0.01%") {
			t.Errorf("want %q and three points in %s", step.label, svg)
		}
	}
}
