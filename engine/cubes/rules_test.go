package cubes_test

import (
	"encoding/json"
	"testing"

	"grabbingcubes/engine/cubes"
)

func TestRulesForABox(t *testing.T) {
	box := boxOf(t, 3, 4, 5)
	for _, c := range []struct {
		variant  cubes.Variant
		up, want cubes.Up
	}{
		{cubes.Gravity, cubes.UpLast, cubes.UpLast},
		{cubes.Gravity, cubes.UpX, cubes.UpX},
		{cubes.Gravity, cubes.UpY, cubes.UpY},
		{cubes.Gravity, cubes.UpZ, cubes.UpLast},
		{cubes.Through, cubes.UpX, cubes.UpLast},
		{cubes.Gaps, cubes.UpZ + 1, cubes.UpLast},
	} {
		got, err := cubes.Rules{Choice: cubes.Getting, Variant: c.variant, Up: c.up}.For(box)
		if want := (cubes.Rules{Choice: cubes.Getting, Variant: c.variant, Up: c.want}); got != want || err != nil {
			t.Errorf("%v, up %v: got %v, %v; want %v", c.variant, c.up, got, err, want)
		}
	}
	_, err := cubes.Rules{Variant: cubes.Gravity, Up: cubes.UpZ}.For(boxOf(t, 3, 4))
	wantError(t, err, "3x4 has no z axis to be up; its last axis is y")
}

func TestRulesAsJSON(t *testing.T) {
	for text, want := range map[string]string{
		`{}`: `{"rule":"grabbing","variant":"through"}`,
		`{"rule":" Getting","variant":"GRAVITY","up":"U"}`: `{"rule":"getting","variant":"gravity","up":"u"}`,
	} {
		var rules cubes.Rules
		if err := json.Unmarshal([]byte(text), &rules); err != nil {
			t.Fatal(err)
		}
		if got, err := json.Marshal(rules); string(got) != want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestUnknownNamesAreRefused(t *testing.T) {
	want := cubes.Rules{Choice: cubes.Getting, Variant: cubes.Gaps, Up: cubes.UpY}
	rules := want
	wantError(t, rules.Choice.UnmarshalText([]byte("grab")), `"grab" is no rule; use grabbing or getting`)
	wantError(t, rules.Variant.UnmarshalText(nil), `"" is no variant; use through, gaps or gravity`)
	wantError(t, rules.Up.UnmarshalText([]byte("q")), `"q" is no up axis; use last, x, y, z, w, v or u`)
	if rules != want {
		t.Errorf("the rules changed to %v", rules)
	}
}
