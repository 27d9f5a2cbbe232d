package slide

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestParseReadsBoardsAsPeopleWriteThem(t *testing.T) {
	const want = "{{0,1,2},{-1,3,3}}"
	for _, text := range []string{
		want, "[[0, 1, 2], [-1, 3, 3]]", "In[3]:=\ncubeNumbers={{0,1,2},{-1,3,3}};", "In[]:= {{0,1,2},\r\n {−1,3,3},}",
		"array([[ 0  1  2]\n [-1  3  3]])", "[0,1,2]\n[-1,3,3]", "\ufeff“{{0,1,2},{-1,3,3}}”", "｛｛０,1,2},{-1,3,3}}",
		"0 1 2\n-1 3 3", "\n0,1,2\r\n\r\n-1,3,3\r\n,,\r\n", "0;1;2\n-1;3;3", "0\t1\t2\r-1\t3\t3", `"0","1.0","2"` + "\n-1,3,3",
		"My 6 puzzle [draft]\n\n| 0 | 1 | 2 |\n| -1 | 3 | 3 |", "a,b,c\n0,1,2\n-1,3,3", "0 1 2 / -1 3 3", "0E+00,1,2\n-1,3,3", "0, 1, 2; -1, 3, 3;",
	} {
		if b, err := Parse(text); err != nil || b.String() != want {
			t.Errorf("%q: got %v, %v", text, b, err)
		}
	}
}

func TestParseNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                     "no board here",
		"just words":           "no board here",
		"{{0,1},{2}}":          "ragged: {0,1}, of 2 cells, is followed by {2}, of 1 cell",
		"{{0,1},2}":            "is followed by the number 2",
		"0 1 2\n3 4":           "ragged",
		"{{1,2},{3,4}}":        "no blank",
		"{{0,1},{2,3}":         "never closed",
		"{{0,1},{2,3}}}":       `followed by "}"`,
		"{{0,1},{}}":           "empty",
		"{0,,1}":               "between two commas",
		"{0,x}":                `"x" cannot be in a cell`,
		"{0,-2}":               `"-2" cannot be`,
		"{0,1.5}":              `"1.5" cannot be`,
		"1 2 _\n0 4 5":         `line 1: "_" cannot be`,
		"N/A,1,2\n0,4,5":       `"N/A" cannot be`,
		"3 kg,1,2\n0,4,5":      `"kg" cannot be`,
		"{0,NaN}":              `"NaN" cannot be`,
		"{0,1.000}":            `"1.000" cannot be`,
		"{{0,1}} {{1,0}}":      "2 boards",
		"0 1\n2 3\n\n4 5\n6 7": "may or may not be layers",

		"{{{{{{{{{0}}}}}}}}}":       "more than 8 deep",
		strings.Repeat("0 ", 257):   "limit of 256 cells",
		strings.Repeat("{0}", 1e5):  "too long",
		"{0,999999999999999999999}": "cannot be",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func TestParseReadsWhatStringWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := anyBoard(t)
		if got, err := Parse(b.String()); err != nil || !got.Equal(b) {
			t.Fatalf("%v: got %v, %v", b, got, err)
		}
		if got, err := Parse(rapid.StringOf(rapid.RuneFrom([]rune("{}[]01-, \n;x/"))).Draw(t, "noise")); err == nil && got.Check() != nil {
			t.Fatalf("%v passes no check", got)
		}
	})
}

func TestMatchesNamesTheCause(t *testing.T) {
	b := boardOf(t, "{{0,1,1},{-1,2,3}}")
	for target, want := range map[string]string{
		"{{0,1},{1,-1},{2,3}}": "the target is 3×2, but the board is 2×3",
		"{{0,1,-1},{1,2,3}}":   "the target has a fixed block at (0 2), but the board has none there",
		"{{0,1,1},{-1,2,4}}":   "the target has a tile 4, but the board has none",
		"{{0,1,2},{-1,2,3}}":   "the target has 1 of tile 1, but the board has 2",
		"{{0,0,1},{-1,2,3}}":   "the number of blanks is 2 in the target, but 1 on the board",
	} {
		if err := b.Matches(boardOf(t, target)); err == nil || err.Error() != want {
			t.Errorf("%s: got %v", target, err)
		}
	}
}
