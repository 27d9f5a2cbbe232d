package chart

import (
	"testing"

	"pgregory.net/rapid"
)

func TestBarsHoldEveryGameWithinTheAxis(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		counts := rapid.MapOfN(rapid.IntRange(0, 3000), rapid.Int64Range(1, 1e9), 1, 80).Draw(t, "counts")
		c := Histogram{Series: []Series{{Counts: counts}}, Mark: rapid.IntRange(0, 4000).Draw(t, "mark"), MarkLabel: "bound"}
		a, _ := c.axis()
		var missing int64
		for _, count := range counts {
			missing += count
		}
		for _, b := range c.bars(a) {
			if missing -= b.count; b.slot < 0 || b.slot >= a.slots || counts[b.low] == 0 {
				t.Fatalf("bar %+v is off the axis %+v, or would load no game", b, a)
			}
		}
		if missing != 0 || a.slots > maxSlots+1 {
			t.Fatalf("%d games have no bar among %d slots", missing, a.slots)
		}
	})
}
