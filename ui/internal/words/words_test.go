package words

import "testing"

func TestParseWhole(t *testing.T) {
	for text, want := range map[string]int64{
		"7": 7, " 1,000 ": 1000, "1.000.000": 1e6, "10 000": 1e4, "1'000": 1000, "10k": 1e4, "2M": 2e6, "1e6": 1e6, "1\u202f000": 1000,
	} {
		if got, err := ParseWhole(text, "it", 1, 1e9); got != want || err != nil {
			t.Errorf("ParseWhole(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "0", "-5", "1.5", "1,00", "1.5k", ".500", "0.500", "1,000.000", "1234,567", "k", "1e99", "ten", "2,000,000,000"} {
		if got, err := ParseWhole(text, "it", 1, 1e9); err == nil {
			t.Errorf("ParseWhole(%q) = %d, want a refusal", text, got)
		}
	}
}

func TestWriting(t *testing.T) {
	for got, want := range map[string]string{
		Number(-123456): "-123,456", Number(999): "999", Count(1, "box"): "1 box", Count(2000, "box"): "2,000 boxes",
		Percent(1): "100%", Percent(0.99999): ">99.9%", Percent(1e-7): "<0.01%", Percent(1.0 / 9): "11.1%", Sentence("no"): "No.",
		AtMost(0.00299): "0.3%", AtMost(0.259): "26%", AtMost(2.2e-6): "0.0003%",
		TimeLeft(0.2): "About 1 second left.", TimeLeft(100): "About 2 minutes left.", TimeLeft(46800): "About 13 hours left.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
