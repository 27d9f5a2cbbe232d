package cubes_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"pgregory.net/rapid"

	"grabbingcubes/engine/cubes"
)

var paperTranscripts = []string{"3x4x5-grabbing.txt", "2x4x4-getting.txt", "3x3x3-getting.txt"}

func transcriptFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/transcripts/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func givenBox(t testing.TB, size string) cubes.Given {
	t.Helper()
	box, err := cubes.ParseBox(size)
	if err != nil {
		t.Fatal(err)
	}
	return cubes.Given{Box: &box}
}

func rewriteTranscript(t *testing.T, text string, given cubes.Given) string {
	t.Helper()
	game, err := cubes.ReadTranscript([]byte(text), given)
	if err != nil {
		t.Fatalf("%v\nin\n%s", err, text)
	}
	return cubes.Transcript(game.Box(), game.Rules(), game.Moves())
}

func TestTranscriptsOfThePaper(t *testing.T) {
	for _, name := range paperTranscripts {
		want := transcriptFile(t, name)
		if got := rewriteTranscript(t, want, cubes.Given{}); got != want {
			t.Errorf("%s was written again as\n%s", name, got)
		}
	}
}

func TestTranscriptAsSaved(t *testing.T) {
	want := transcriptFile(t, "3x4x5-grabbing.txt")
	notepad := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(want)) {
		notepad = append(notepad, byte(unit), byte(unit>>8))
	}
	for name, text := range map[string]string{
		"CRLF and BOM":    "\ufeff" + strings.ReplaceAll(want, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(want, "\n", "\r"),
		"UTF-16":          string(notepad),
		"capitals":        strings.ToUpper(want),
		"tabs":            strings.ReplaceAll(want, " ", "\t"),
		"no-break spaces": strings.ReplaceAll(want, " ", "\u00a0"),
		"quoted cells":    `"` + strings.NewReplacer(", ", `";"`, "\n", "\"\n;;\n\"").Replace(want),
		"quoted mail":     "> " + strings.ReplaceAll(want, "\n", "\n> "),
		"one line":        "Here it is: " + strings.ReplaceAll(want, "\n", " ") + "and that is all.",
		"a word a line":   strings.ReplaceAll(want, " ", "\n"),
	} {
		t.Run(name, func(t *testing.T) {
			if got := rewriteTranscript(t, text, cubes.Given{}); got != want {
				t.Errorf("read as\n%s", got)
			}
		})
	}
}

func TestTranscriptAmidProseWrappedAtAnyWidth(t *testing.T) {
	want := transcriptFile(t, "3x4x5-grabbing.txt")
	words := strings.Fields(transcriptFile(t, "pasted.txt"))
	for width := 30; width < 1300; width++ {
		var text strings.Builder
		column := 0
		for _, word := range words {
			if column += len(word) + 1; column > width {
				text.WriteString("\n")
				column = len(word)
			}
			text.WriteString(word + " ")
		}
		// A line that begins "box 5x13x31" is a header, and is refused as a faulty one.
		if strings.Contains(text.String(), "\nbox 5x") {
			continue
		}
		if got := rewriteTranscript(t, text.String(), givenBox(t, "3x4x5")); got != want {
			t.Fatalf("at width %d, read as\n%s", width, got)
		}
	}
}

// Each case in forms.txt is a line "== name", a text, and a line "-> " with the header and
// moves that it is read as, or its error. The fallback box is 3x4x5.
func TestTranscriptForms(t *testing.T) {
	for _, section := range strings.Split(transcriptFile(t, "forms.txt"), "== ")[1:] {
		name, section, _ := strings.Cut(section, "\n")
		text, want, _ := strings.Cut(section, "-> ")
		t.Run(name, func(t *testing.T) {
			var got string
			if game, err := cubes.ReadTranscript([]byte(text), cubes.Given{Fallback: givenBox(t, "3x4x5").Box}); err != nil {
				got = err.Error()
			} else {
				got = cubes.TranscriptHeader(game.Box(), game.Rules())
				for _, move := range game.Moves() {
					got += "; " + game.Box().Name(move.Cube)
				}
			}
			if want = strings.TrimSpace(want); got != want {
				t.Errorf("\n got %s\nwant %s", got, want)
			}
		})
	}
}

func TestTranscriptAndGiven(t *testing.T) {
	const header = "box 3x4x5, grabbing, gravity, up z\n"
	for want, given := range map[string]cubes.Given{
		"box 3x4x5, but 3x3x3":       givenBox(t, "3x3x3"),
		"rule grabbing, but getting": {Choice: new(cubes.Getting)},
		"variant gravity, but gaps":  {Variant: new(cubes.Gaps)},
		"up axis z, but x":           {Up: new(cubes.UpX)},
	} {
		if _, err := cubes.ReadTranscript([]byte(header), given); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
	if got := rewriteTranscript(t, header, cubes.Given{Up: new(cubes.UpLast)}); got != header {
		t.Errorf("read as %s", got)
	}

	whole := transcriptFile(t, "2x4x4-getting.txt")
	_, passes, _ := strings.Cut(whole, "\n")
	if _, err := cubes.ReadTranscript([]byte(passes), cubes.Given{}); !errors.Is(err, cubes.ErrNoBox) {
		t.Errorf("with no box, got %v", err)
	}
	given := givenBox(t, "2x4x4")
	if _, err := cubes.ReadTranscript([]byte(passes), given); !errors.Is(err, cubes.ErrOnlyGetting) {
		t.Errorf("with no rule, got %v", err)
	}
	pulses := 0
	given.Choice, given.Pulse = new(cubes.Getting), func() { pulses++ }
	if got := rewriteTranscript(t, passes, given); got != whole || pulses != 6 {
		t.Errorf("after %d pulses, read as\n%s", pulses, got)
	}
}

func TestTranscriptRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		box, err := cubes.NewBox(rapid.SliceOfN(rapid.IntRange(1, 4), 1, cubes.MaxDims).Draw(t, "sides")...)
		if err != nil {
			t.Fatal(err)
		}
		rules, err := cubes.Rules{
			Choice:  cubes.Choice(rapid.IntRange(0, 1).Draw(t, "choice")),
			Variant: cubes.Variant(rapid.IntRange(0, 2).Draw(t, "variant")),
			Up:      cubes.Up(rapid.IntRange(0, box.Dims()).Draw(t, "up")),
		}.For(box)
		if err != nil {
			t.Fatal(err)
		}
		game := cubes.NewGame(box, rules)
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		bare := cubes.TranscriptHeader(box, rules)
		for n := rapid.IntRange(0, 200).Draw(t, "moves"); n > 0 && !game.Over(); n-- {
			cube := game.RandomMove(rng)
			if err := game.Take(cube); err != nil {
				t.Fatal(err)
			}
			bare += "\n" + box.Name(cube)
		}
		text := cubes.Transcript(box, rules, game.Moves())
		for _, form := range []string{text, strings.ReplaceAll(text, "\n", " "), bare} {
			read, err := cubes.ReadTranscript([]byte(form), cubes.Given{})
			if err != nil || read.Box() != box || read.Rules() != rules || !slices.Equal(read.Moves(), game.Moves()) {
				t.Fatalf("%v: this did not come back:\n%s", err, form)
			}
		}

		from := rapid.IntRange(0, len(game.Moves())).Draw(t, "from")
		to := rapid.IntRange(from, len(game.Moves())).Draw(t, "to")
		if got := cubes.TranscriptLines(box, rules, game.Moves(), from, to); !slices.Equal(got, strings.Split(text, "\n")[1+from:1+to]) {
			t.Fatalf("the window is %q", got)
		}
	})
}

// A slip of one key must never give another game without a word.
func TestTranscriptWithATypo(t *testing.T) {
	want := transcriptFile(t, "3x4x5-grabbing.txt")
	for at := strings.Index(want, "\n"); at < len(want); at++ {
		for _, typo := range []string{"", "o", "1", " ", "-", ".", "\n"} {
			text := want[:at] + typo + want[at+1:]
			game, err := cubes.ReadTranscript([]byte(text), cubes.Given{})
			if err == nil && cubes.Transcript(game.Box(), game.Rules(), game.Moves()) != want {
				t.Fatalf("misread:\n%s", text)
			}
		}
	}
}

// Quadratic work on any of these would take many minutes.
func TestTranscriptTimeIsLinear(t *testing.T) {
	for _, unit := range []string{"\n", "box ", "box 3x4x5\n", "0 ", "up\n", "pass 9 ", "0 a\n", "x", "(0,0,0) # ", "grabbing cubes "} {
		for _, head := range []string{"", "take @ 0 0 0 "} {
			start := time.Now()
			_, _ = cubes.ReadTranscript([]byte(head+strings.Repeat(unit, 1<<19/len(unit))), givenBox(t, "3x4x5"))
			if took := time.Since(start); took > 20*time.Second {
				t.Errorf("%q then many of %q took %v", head, unit, took)
			}
		}
	}
	if _, err := cubes.ReadTranscript(make([]byte, cubes.MaxTranscript+1), cubes.Given{}); err == nil || !strings.Contains(err.Error(), "32 MB") {
		t.Errorf("past the limit, got %v", err)
	}
}

func FuzzReadTranscript(f *testing.F) {
	for _, name := range append(paperTranscripts, "pasted.txt") {
		f.Add(transcriptFile(f, name))
	}
	for section := range strings.SplitSeq(transcriptFile(f, "forms.txt"), "== ") {
		text, _, _ := strings.Cut(section, "-> ")
		f.Add(text)
	}
	given := cubes.Given{Fallback: givenBox(f, "3x4x5").Box}
	f.Fuzz(func(t *testing.T, text string) {
		game, err := cubes.ReadTranscript([]byte(text), given)
		if err != nil {
			if message := err.Error(); strings.Contains(message, "\n") || len(message) > 1500 {
				t.Errorf("the error is not one line: %q", message)
			}
			return
		}
		want := cubes.Transcript(game.Box(), game.Rules(), game.Moves())
		if got := rewriteTranscript(t, want, cubes.Given{}); got != want {
			t.Errorf("wrote\n%sand then\n%s", want, got)
		}
	})
}
