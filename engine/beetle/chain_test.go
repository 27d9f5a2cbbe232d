package beetle_test

import (
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grabbingcubes/engine/beetle"
)

func chainOf(tb testing.TB, text string) *beetle.Chain {
	tb.Helper()
	rules, err := beetle.ParseRules(text)
	if err != nil {
		tb.Fatal(err)
	}
	c, err := beetle.NewChain(rules)
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

func readFigures(t *testing.T, name string) map[string]string {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	figures := map[string]string{}
	for line := range strings.Lines(string(file)) {
		if key, value, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
			figures[key] = value
		}
	}
	return figures
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(b)) }

func TestAylettsTable(t *testing.T) {
	c, got := chainOf(t, beetle.Classic().String()), map[string]string{}
	for state, mean := range c.Expected() {
		got[c.Rules.Label(c.States[state])] = fmt.Sprintf("%.5f", mean)
	}
	if diff := cmp.Diff(readFigures(t, "aylett.tsv"), got); diff != "" || len(got) != 71 {
		t.Errorf("%d rows (-want +got)\n%s", len(got), diff)
	}
}

func TestClassicFigures(t *testing.T) {
	c := chainOf(t, beetle.Classic().String())
	s := c.Summary(nil)
	got := map[string]string{
		"states": fmt.Sprint(len(c.States)), "mean": s.Mean, "mean value": fmt.Sprintf("%.5f", s.MeanValue),
		"variance": fmt.Sprintf("%.5f", s.Variance), "median": fmt.Sprint(s.Median), "mode": fmt.Sprint(s.Mode),
		"shortest": fmt.Sprint(s.Shortest), "shortest chance": s.ShortestChance, "first player wins": fmt.Sprintf("%.6f", s.FirstPlayerWins),
	}
	if diff := cmp.Diff(readFigures(t, "classic.tsv"), got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestTiesGoToTheShorterGame(t *testing.T) {
	for text, want := range map[string][2]int{"a 1 1": {1, 1}, "a 1 1/2": {1, 1}, "a 2 1/2": {3, 2}, "a 2 1/6": {10, 6}, "a 10 1/2": {19, 18}} {
		if s := chainOf(t, text).Summary(nil); [2]int{s.Median, s.Mode} != want {
			t.Errorf("%s: median %d and mode %d; want %v", text, s.Median, s.Mode, want)
		}
	}
}

func TestTinyChances(t *testing.T) {
	rare := chainOf(t, "a 1 1/100000")
	if s := rare.Summary(nil); s.Median != 69_315 || s.Mode != 1 || !near(s.FirstPlayerWins, 1/(2-1e-5)) {
		t.Errorf("got %+v", s)
	}
	if lengths := rare.Lengths(0, nil); lengths != nil || beetle.Wins([][]float64{{0, 1}, lengths}) != nil {
		t.Errorf("listed %d lengths, past the limit", len(lengths))
	}
	want := beetle.Summary{Mean: "1000000000", MeanValue: 1e9, Variance: 1e18 - 1e9, Shortest: 1, ShortestChance: "1/1000000000"}
	if got := chainOf(t, "a 1 1e-9").Summary(nil); got != want {
		t.Errorf("got %+v; want %+v", got, want)
	}
}

func TestLargestChain(t *testing.T) {
	c, pulses := chainOf(t, "leg 99999 1"), 0
	s := c.Summary(func() { pulses++ })
	if len(c.States) != beetle.MaxStates || s.Mean != "99999" || s.Median != 99_999 || s.ShortestChance != "1.000e0" || pulses == 0 {
		t.Errorf("%d states, %d pulses and %+v", len(c.States), pulses, s)
	}
}

func TestLongFractionsGiveWayToDecimals(t *testing.T) {
	c := chainOf(t, "a 900 499999993/1000000000; b 1 7/1000000000")
	if _, err := c.Fractions(nil); err == nil || !strings.Contains(err.Error(), "limit of 4,000 digits") {
		t.Errorf("got %v", err)
	}
	// The shortest game has 901 orders, each with chance 0.499999993^900 × 7e-9.
	if s := c.Summary(nil); s.Mean != "" || s.MeanValue < 1e9/7 || s.ShortestChance != "7.461e-277" {
		t.Errorf("got %+v", s)
	}
}

func TestWhatIsNoState(t *testing.T) {
	c := chainOf(t, beetle.Classic().String())
	for _, s := range []beetle.State{nil, {0, 1, 0, 0, 0}, {1, 0, 0, 0, 7}, {1, 0, 0, 0, 0, 0}} {
		if got := c.Find(s); got != -1 {
			t.Errorf("found %v at %d", s, got)
		}
	}
}

func TestLabelsTellPartsApart(t *testing.T) {
	c := chainOf(t, "leg 2 .1; legs 1 .1; left wing 1 .1; p1 2 .1; p12 1 .1; été 1 .1; èze 1 .1")
	if got, want := c.Rules.Label(c.States[len(c.States)-1]), "leg2 legs lef p1×2 p12 é è"; got != want {
		t.Errorf("got %q; want %q", got, want)
	}
}

func BenchmarkSummary(b *testing.B) {
	for name, text := range map[string]string{
		"classic": beetle.Classic().String(),
		"wide":    "a 9 1/6; b 9 1/6; c 9 1/6; d 9 1/6; e 9 1/6",
		"rare":    "a 9 1/10000; b 9 1/6; c 9 1/6; d 9 1/6; e 9 1/6",
		"long":    "leg 99999 1/6",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				chainOf(b, text).Summary(nil)
			}
		})
	}
}
