package cubes_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"grabbingcubes/engine/cubes/internal/plain"
)

func TestCubesAreNumberedWithTheLastAxisFastest(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		box := drawBox(t, 400)
		cells := plain.Full(box.Sides(), plain.Rules{}).Cells()
		if box.Volume() != len(cells) {
			t.Fatalf("%v has volume %d, want %d", box, box.Volume(), len(cells))
		}
		for i, cell := range cells {
			coords := cell[:box.Dims()]
			if c, err := box.CubeAt(coords...); err != nil || int(c) != i || !slices.Equal(box.Coords(c), coords) {
				t.Fatalf("%v is cube %d (%v) at %v, want cube %d", coords, c, err, box.Coords(c), i)
			}
		}
	})
}

func TestCubeAtSaysWhyThereIsNone(t *testing.T) {
	for want, coords := range map[string][]int{
		"a cube of 3x4x5 has 3 coordinates, not 2":          {1, 2},
		"0 4 0 is outside 3x4x5, where y runs from 0 to 3":  {0, 4, 0},
		"0 0 -1 is outside 3x4x5, where z runs from 0 to 4": {0, 0, -1},
	} {
		_, err := boxOf(t, 3, 4, 5).CubeAt(coords...)
		wantError(t, err, want)
	}
	_, err := boxOf(t, 3, 0).CubeAt(0, 0)
	wantError(t, err, "3x0 has no cubes")
}

func TestRefusedTextLeavesTheBox(t *testing.T) {
	box := boxOf(t, 3, 4, 5)
	if err := box.UnmarshalText([]byte("3x4x")); err == nil || box != boxOf(t, 3, 4, 5) {
		t.Errorf("got box %q and error %v", box, err)
	}
}
