package cubes_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"grabbingcubes/engine/cubes"
)

var boxSpellings = map[string][]string{
	"5x13x31": {
		"5x13x31", "5×13×31", "5 X 13 X 31", "5*13*31", "5, 13, 31", "5 13 31", "5 by 13 by 31",
		"5,13,31", "5;13;31", "5\t13\t31\r\n", "5 BY 13 By 31", "5-by-13-by-31", "05x13x31",
		"(5, 13, 31)", "[5,13,31]", "{5, 13, 31}", `"5x13x31"`, "“5x13x31”", "`5x13x31`",
		"5x13x31.", "(5 x 13 x 31).", "5x13x31?", `$5 \times 13 \times 31$`,
		"５ｘ１３Ｘ３１", "（５，１３，３１）", "5、13、31。", "５\u3000１３＊３１", "٥×١٣×٣١", "۵×۱۳×۳۱",
		"5х13Х31", // Cyrillic
		"5·13⋅31", "5⨯13✕31", "5✖\ufe0f13✖\ufe0f31", "5\u00a0×\u200913 × 31", "\ufeff(5x13x31)\u200b",
	},
	"31x5x13":               {"31x5x13"},
	"7":                     {"7"},
	"0x5":                   {"0x5"},
	"2x100x100":             {"2,100,100"},
	"1x200":                 {"1,200"}, // 1200 is no side
	"256x256x16":            {"256x256x16"},
	"0x256x256x256x256x256": {"0 256 256 256 256 256"},
}

var boxRefusals = map[string]string{
	"":                        "no size given; write a box like 5x13x31",
	" () ":                    "no size given; write a box like 5x13x31",
	"3x4x":                    `a side is missing in "3x4x"; write a box like 5x13x31`,
	"x3":                      `a side is missing in "x3"; write a box like 5x13x31`,
	"3,,4":                    `a side is missing in "3,,4"; write a box like 5x13x31`,
	"2.5x3":                   `"2.5x3" is not a box: its sides must be whole numbers, like 5x13x31`,
	".5x3":                    `".5x3" is not a box: its sides must be whole numbers, like 5x13x31`,
	"3³":                      `"3³" is not a box: its sides must be whole numbers, like 5x13x31`,
	"three":                   `"three" is not a box: its sides must be whole numbers, like 5x13x31`,
	"2,5x3":                   `"2,5x3" is not a box: its sides must be whole numbers up to 256, with one kind of sign between them, like 5x13x31`,
	"2x1,200":                 `"2x1,200" is not a box: its sides must be whole numbers up to 256, with one kind of sign between them, like 5x13x31`,
	"1,024":                   "a side of 1,024 is out of range; a side is from 0 to 256",
	"2 x 2 x 1,000":           "a side of 1,000 is out of range; a side is from 0 to 256",
	"1,000,000":               "a side of 1,000,000 is out of range; a side is from 0 to 256",
	"3x-4":                    "a side of -4 is out of range; a side is from 0 to 256",
	"257":                     "a side of 257 is out of range; a side is from 0 to 256",
	"99999999999999999999":    "a side of 99999999999999999999 is out of range; a side is from 0 to 256",
	"1x1x1x1x1x1x1":           "the box has 7 sides, but the most is 6",
	"256x256x17":              "256x256x17 holds 1114112 cubes, but the most is 1048576",
	"256 256 256 256 256 256": "256x256x256x256x256x256 holds 281474976710656 cubes, but the most is 1048576",
	strings.Repeat("1×", 150): "the size is 300 characters long; write a box like 5x13x31",
}

func TestParseBox(t *testing.T) {
	for want, texts := range boxSpellings {
		for _, text := range texts {
			if box, err := cubes.ParseBox(text); err != nil || box.String() != want {
				t.Errorf("%q: got %q, %v; want %s", text, box, err, want)
			}
		}
	}
}

func TestParseBoxRefuses(t *testing.T) {
	for text, want := range boxRefusals {
		_, err := cubes.ParseBox(text)
		wantError(t, err, want)
	}
}

func FuzzParseBox(f *testing.F) {
	for _, texts := range boxSpellings {
		for _, text := range texts {
			f.Add(text)
		}
	}
	for text := range boxRefusals {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		box, err := cubes.ParseBox(text)
		if err != nil {
			if message := err.Error(); strings.ContainsAny(message, "\r\n") || !utf8.ValidString(message) {
				t.Fatalf("the error is not one line of text: %q", message)
			}
			return
		}
		if box.Volume() > cubes.MaxVolume {
			t.Fatalf("%v is past the limit", box)
		}
		if again, err := cubes.ParseBox(box.String()); again != box || err != nil {
			t.Fatalf("%v reads back as %v, %v", box, again, err)
		}
	})
}
