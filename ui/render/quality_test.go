package render

import "testing"

func TestOversamplingKeepsWithinBounds(t *testing.T) {
	for _, test := range []struct {
		name          string
		width, height int
		css, want     float64
	}{
		{"desktop", 900, 600, 900, 2},
		{"dense desktop", 1800, 1200, 900, 1.5},
		{"dense phone", 1080, 900, 360, 1},
		{"huge window", 3800, 2000, 3800, 1},
	} {
		if got := new(quality).oversampling(test.width, test.height, test.css); got != test.want {
			t.Errorf("%s: %v samples, want %v", test.name, got, test.want)
		}
	}
}

func TestOnlySlowMotionLosesSmoothing(t *testing.T) {
	var q quality
	now := 0.0
	frames := func(n int, interval float64, moving bool) float64 {
		for range n {
			now += interval
			q.note(moving, now)
		}
		return q.oversampling(900, 600, 900)
	}
	if got := frames(20, 1, false); got != 2 {
		t.Errorf("rare still frames: %v samples, want 2", got)
	}
	if got := frames(60, 0.016, true); got != 2 {
		t.Errorf("quick motion: %v samples, want 2", got)
	}
	if got := frames(10, 0.1, true); got != 1 {
		t.Errorf("slow motion: %v samples, want 1", got)
	}
	if got := frames(1, 0.1, false); got != 2 {
		t.Errorf("at rest again: %v samples, want 2", got)
	}
}
