package count

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
)

func all(plan Plan) Totals {
	var tally Tally
	counter := New(plan)
	for part := range plan.Parts() {
		tally.Add(counter.Part(part))
	}
	return plan.Totals(tally)
}

// checkKnown compares the counts for some lengths with the table.
func checkKnown(t testing.TB, least, most int) {
	table, err := os.ReadFile("testdata/counts.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		var n int
		if _, err := fmt.Sscan(line, &n); err != nil {
			t.Fatal(err)
		} else if n < least || n > most {
			continue
		}
		c := all(Plan{n, true})
		if got := fmt.Sprint(n, c.Shapes, c.Palindromes, c.UpToReversal, c.Closed, c.Loops); got != strings.ReplaceAll(line, "\t", " ") {
			t.Errorf("got %s, want %s", got, line)
		}
		if n == 24 && c.LoopsOnce != 6_721_828_475_867 { // Aylett's final answer
			t.Errorf("with loops counted once there are %d", c.LoopsOnce)
		}
	}
}

func TestKnownCounts(t *testing.T) { checkKnown(t, 2, 16) }

func BenchmarkKnownCountsOf24(b *testing.B) {
	for b.Loop() {
		checkKnown(b, 24, 24)
	}
}

func TestBothCountersAgree(t *testing.T) {
	for n := MinPrisms; n <= 13; n++ {
		for _, plan := range []Plan{{n, true}, {min(n, 10), false}} {
			if want, err := Plain(plan, nil); err != nil || all(plan) != want {
				t.Errorf("%+v: got %+v, but plain backtracking gives %+v, %v", plan, all(plan), want, err)
			}
		}
	}
}

// Only long snakes have fixed turns, so this fixes some on a short one.
func TestFixedTurnsSplitTheCount(t *testing.T) {
	for _, plan := range []Plan{{11, true}, {12, true}} {
		var sum Tally
		c := New(plan)
		for code := range uint8(64) {
			turns := []uint8{code & 3, code >> 2 & 3, code >> 4}
			part := c.symmetric(turns)
			part.Shapes, part.Closed = c.meet(turns[:2], turns[2:])
			sum.Add(part)
		}
		if got, want := plan.Totals(sum), all(plan); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestEveryPartHasItsOwnTurns(t *testing.T) {
	for n := MinPrisms; n <= 28; n++ {
		plan, seen := Plan{Prisms: n}, map[string]bool{}
		for part := range plan.Parts() {
			seen[string(plan.turnsOf(part))] = true
		}
		if len(seen) != plan.Parts() {
			t.Errorf("%d prisms: %d parts have %d beginnings", n, plan.Parts(), len(seen))
		}
	}
}

func TestTheLongestSnakesStayInTheSpace(t *testing.T) {
	c := New(Plan{MaxPrisms, true})
	straight := make([]uint8, c.plan.fixedHead()+c.plan.fixedTail())
	if shapes, closed := c.meet(straight[:c.plan.fixedTail()], straight[c.plan.fixedTail():]); closed == 0 || closed > shapes {
		t.Errorf("%d shapes, %d closed", shapes, closed)
	}
	if tally := c.symmetric(straight); tally.Palindromes == 0 || c.space != (space{}) {
		t.Errorf("got %+v, or prisms were left behind", tally)
	}
}

func TestPlainStops(t *testing.T) {
	stop := errors.New("stop")
	if totals, err := Plain(Plan{Prisms: MaxPlain}, func() error { return stop }); !errors.Is(err, stop) || totals != (Totals{}) {
		t.Errorf("got %+v, %v", totals, err)
	}
}

func TestALongPartPulses(t *testing.T) {
	c, pulses := New(Plan{Prisms: 24}), 0
	c.Pulse = func() { pulses++ }
	if c.meet(make([]uint8, c.plan.fixedTail()), nil); pulses < 20 {
		t.Errorf("only %d pulses", pulses)
	}
}
