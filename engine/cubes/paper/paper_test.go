package paper

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/big"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/sample"
	"grabbingcubes/engine/cubes/search"
	"grabbingcubes/engine/cubes/study"
)

func newStudy(t *testing.T, plan study.Plan) *study.Study {
	t.Helper()
	s, err := study.New(plan, study.Whole)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func claimNamed(t *testing.T, id string) Claim {
	t.Helper()
	claims := Claims(1)
	i := slices.IndexFunc(claims, func(c Claim) bool { return c.ID == id })
	if i < 0 {
		t.Fatal("no claim", id)
	}
	return claims[i]
}

func TestClaimsAreWellFormed(t *testing.T) {
	ids, slug := map[string]bool{}, regexp.MustCompile(`^[a-z0-9-]+$`)
	for _, c := range Claims(sample.MaxSeed) {
		if ids[c.ID] || !slug.MatchString(c.ID) || c.Text == "" || c.Paper == "" {
			t.Errorf("repeated or incomplete: %+v", c)
		}
		ids[c.ID] = true
		for _, plan := range c.Plans {
			if spelled := newStudy(t, plan).Plan; spelled != plan || plan.Seed != sample.MaxSeed {
				t.Errorf("%s has the plan %+v; a study spells it %+v", c.ID, plan, spelled)
			}
		}
	}
}

// A plan of many games on many sizes is too slow to play here. Its stand-in has the lengths
// that the paper reports, and cubes verify plays the real one.
func studyFor(t *testing.T, plan study.Plan) *study.Study {
	t.Helper()
	s := newStudy(t, plan)
	if plan.Games < thousand || len(s.Rows) == 1 {
		if err := study.Run(t.Context(), 0, nil, s); err != nil {
			t.Fatal(err)
		}
		return s
	}
	for i := range s.Rows {
		row := &s.Rows[i]
		most := bound(row.Box)
		counts := map[int]int64{most: plan.Games - 105, most - 1: 100, most - 2: 5}
		length, listed := Length(row.Box)
		switch n := int64(row.Box.Side(1)); {
		case tall(row.Box):
			counts = map[int]int64{most: plan.Games}
		case listed && plan.Choice == cubes.Grabbing:
			counts = map[int]int64{length: plan.Games}
		case plan.Sizes == "B":
			counts[most-2] = 3 * plan.Games / (n*n + 16)
		}
		row.Played, row.Lengths = row.Games, map[int]sample.Bin{}
		for length, count := range counts {
			row.Lengths[length] = sample.Bin{Count: count}
		}
	}
	return s
}

// A doctoring sets the counts of some lengths, on a size or on all of them. A count of 0
// strikes the length out.
type doctoring struct {
	study  int
	box    string
	counts map[int]int64
}

func (d doctoring) apply(studies []*study.Study) []*study.Study {
	studies, s := slices.Clone(studies), *studies[d.study]
	studies[d.study], s.Rows = &s, slices.Clone(s.Rows)
	for i := range s.Rows {
		row := &s.Rows[i]
		if d.box != "" && row.Box.String() != d.box {
			continue
		}
		row.Lengths = maps.Clone(row.Lengths)
		for length, count := range d.counts {
			if row.Lengths[length] = (sample.Bin{Count: count}); count == 0 {
				delete(row.Lengths, length)
			}
		}
	}
	return studies
}

type counts = map[int]int64

var doctorings = map[string][]doctoring{
	"problem-327":     {{0, "", counts{64: 1}}},
	"flat":            {{0, "1x4x6", counts{4: 0, 6: 100}}, {0, "0x3x3", counts{1: 1}}},
	"one-in-nine":     {{0, "", counts{12: 113_000}}, {0, "", counts{12: 109_000}}, {0, "", counts{10: 1}}},
	"getting-2x50x50": {{0, "", counts{98: 49}}, {0, "", counts{98: 201}}},
	"getting-2xnxn": {{0, "2x40x40", counts{78: 0}}, {0, "2x90x90", counts{179: 0}}, {0, "2x90x90", counts{177: 1}},
		{0, "2x90x90", counts{178: 9000}}},
	"7x11x13":         {{0, "", counts{65: 0}}, {0, "", counts{63: 26}}, {0, "", counts{61: 6}}, {0, "", counts{78: 1}}},
	"getting-7x11x13": {{0, "", counts{77: 0}}, {0, "", counts{71: 26}}, {0, "", counts{70: 6}}},
	"bound":           {{0, "4x5x6", counts{21: 1}}, {1, "16x16x16", counts{257: 1}}},
	"tall":            {{0, "4x5x8", counts{19: 1}}, {1, "2x3x4", counts{5: 1}}},
	"run-d-tall":      {{0, "3x5x7", counts{14: 1}}},
	"exceptions":      {{0, "3x3x4", counts{8: 1}}, {2, "7x11x13", counts{76: 0, 75: 0}}, {1, "2x77x77", counts{154: 1}}},
}

// recorded returns an independent program's result for a search, without its fractions.
func recorded(t *testing.T, s Search) (result search.Result) {
	t.Helper()
	file, err := os.ReadFile("../testdata/cubes-exact.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(file) {
		var row struct {
			Box, Rule, Variant string
			Lengths            map[int]*big.Rat
		}
		if err := json.Unmarshal(line, &row); err != nil {
			t.Fatal(err)
		}
		if row.Box == s.Box.String() && row.Rule == s.Rules.Choice.String() && row.Variant == "through" {
			for _, moves := range slices.Sorted(maps.Keys(row.Lengths)) {
				share, _ := row.Lengths[moves].Float64()
				result.Lengths = append(result.Lengths, search.Length{Moves: moves, Share: share})
			}
		}
	}
	return result
}

// A search that takes seconds has a stand-in too.
func resultFor(t *testing.T, s Search) search.Result {
	t.Helper()
	if length, listed := Length(s.Box); listed && s.Box.Side(1) > 20 {
		return search.Result{Lengths: []search.Length{{Moves: length, Chance: "1", Share: 1}}}
	}
	if s.Rules.Choice == cubes.Getting && s.Box.Volume() >= 100 {
		return recorded(t, s)
	}
	result, err := s.Solve(search.Budget{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// wantSearchesMatter gives every box of a claim's searches a game of one move, and no other.
func wantSearchesMatter(t *testing.T, c Claim, studies []*study.Study) {
	t.Helper()
	e := evidence{studies, map[Search]search.Result{}}
	for _, s := range c.searches {
		e.solved[s] = search.Result{Lengths: []search.Length{{Moves: 1, Chance: "1", Share: 1}}}
	}
	if f, _ := c.weigh(e); f.Agrees && len(c.searches) > 0 {
		t.Errorf("with false searches, found %+v", f)
	}
}

func TestJudges(t *testing.T) {
	solved := map[Search]search.Result{}
	played := map[study.Plan]*study.Study{}
	for _, c := range Claims(1) {
		t.Run(c.ID, func(t *testing.T) {
			var studies []*study.Study
			for _, plan := range c.Plans {
				if played[plan] == nil {
					played[plan] = studyFor(t, plan)
				}
				studies = append(studies, played[plan])
			}
			for _, s := range c.searches {
				if solved[s].Lengths == nil {
					solved[s] = resultFor(t, s)
				}
			}
			wantSearchesMatter(t, c, studies)
			honest, _ := c.weigh(evidence{studies, solved})
			if !honest.Agrees || honest.Ours == "" || !slices.Contains([]string{proved, exact, sampled}, honest.Basis) {
				t.Errorf("found %+v", honest)
			}
			if honest.Basis == sampled && (honest.Note == "" || doctorings[c.ID] == nil) {
				t.Error("a sampled claim needs a note, and a doctored study to refuse")
			}
			for _, d := range doctorings[c.ID] {
				if f, _ := c.weigh(evidence{d.apply(studies), solved}); f.Agrees {
					t.Errorf("after %v, found %+v", d, f)
				}
			}
			if strings.HasPrefix(c.ID, "run-") && honest.Basis == exact {
				short := *studies[0]
				if short.Rows = short.Rows[1:]; c.Judge([]*study.Study{&short}).Agrees {
					t.Error("a missing size went unnoticed")
				}
			}
		})
	}
}

func TestChancesFarFromThePapersCountsDisagree(t *testing.T) {
	for id, box := range map[string]cubes.Box{"getting-4x5x5": boxOf(4, 5, 5), "getting-3x6x7": boxOf(3, 6, 7)} {
		s := searches(cubes.Getting, box)[0]
		result := recorded(t, s)
		result.Lengths[0].Share *= 10
		if f, ready := claimNamed(t, id).weigh(evidence{solved: map[Search]search.Result{s: result}}); !ready || f.Agrees {
			t.Errorf("%s found %+v", id, f)
		}
	}
}

func TestOnlyTheClaimsOwnGamesAreJudged(t *testing.T) {
	c := claimNamed(t, "problem-327")
	other := c.Plans[0]
	other.Games = 1
	for i, studies := range [][]*study.Study{nil, {nil}, {newStudy(t, c.Plans[0])}, {studyFor(t, other)}} {
		if f := c.Judge(studies); f.Agrees || f.Ours != "unknown" {
			t.Errorf("case %d: found %+v", i, f)
		}
	}
}

func TestOneTotalShowsNoDependenceOnTies(t *testing.T) {
	if f := judgeTotals(sample.Tally{Games: 100, Alice: map[int]sample.Bin{1023: {Count: 100}}}); f.Agrees {
		t.Errorf("found %+v", f)
	}
}

func TestMisprintsAreCaught(t *testing.T) {
	for field := range 7 {
		g := printedGames[0]
		g.passes = slices.Clone(g.passes)
		g.passes[4][field]++
		if f := g.judge(evidence{}); f.Agrees || !strings.HasPrefix(f.Ours, "pass ") {
			t.Errorf("with field %d wrong, found %+v", field, f)
		}
	}
	g := printedGames[2]
	if g.diagram = "--2/01-/10-"; g.judge(evidence{}).Agrees {
		t.Error("a wrong diagram went unnoticed")
	}
}

func TestACheckListsEachPieceOfWorkOnce(t *testing.T) {
	claims := []Claim{claimNamed(t, "five-boxes"), claimNamed(t, "run-a"), claimNamed(t, "exceptions")}
	check, err := NewCheck(claims)
	if err != nil || len(check.Studies) != 4 || len(check.Searches) != 5+99 {
		t.Fatalf("%d studies and %d searches: %v", len(check.Studies), len(check.Searches), err)
	}
	for _, claim := range claims {
		if f, ready := check.Judge(claim); ready || f.Agrees || f.Ours != "unknown" {
			t.Errorf("with nothing done, %s found %+v", claim.ID, f)
		}
	}
}

func TestAClaimRunsItsOwnSearches(t *testing.T) {
	if f := claimNamed(t, "five-boxes").Judge(nil); !f.Agrees || f.Basis != exact {
		t.Errorf("found %+v", f)
	}
}

func TestCoversIsTheFourRuns(t *testing.T) {
	inRuns := map[cubes.Box]bool{}
	for _, plan := range (planner{}).runs("A", "B", "C", "D") {
		for _, row := range newStudy(t, plan).Rows {
			inRuns[row.Box] = true
		}
	}
	for n3 := range 102 {
		for n2 := range n3 + 1 {
			for n1 := range n2 + 1 {
				if got := Covers(boxOf(n3, n1, n2)); got != inRuns[boxOf(n1, n2, n3)] {
					t.Fatalf("Covers(%dx%dx%d) = %v", n3, n1, n2, got)
				}
			}
		}
	}
	if Covers(boxOf(3, 3)) || Covers(boxOf(3, 3, 3, 3)) {
		t.Error("the paper has only three dimensions")
	}
}

func TestLength(t *testing.T) {
	for size, want := range map[string]int{
		"2x2x2": 2, "3x2x3": 5, "4x4x2": 8, "2x5x5": 9, "2x100x100": 200, "7x3x6": 16, "5x4x5": 13, "3x3x4": 9,
		"2x101x101": 0, "2x1x1": 0, "2x2x3": 0, "3x4x5": 0, "2x2": 0, "2x2x2x2": 0, "0x0x0": 0,
	} {
		box, err := cubes.ParseBox(size)
		if got, listed := Length(box); err != nil || got != want || listed != (want > 0) {
			t.Errorf("Length(%s) = %d, %v (%v); want %d", size, got, listed, err, want)
		}
	}
}

func BenchmarkDirectClaims(b *testing.B) {
	for _, c := range Claims(1) {
		if len(c.Plans) == 0 {
			b.Run(c.ID, func(b *testing.B) {
				for b.Loop() {
					c.Judge(nil)
				}
			})
		}
	}
}
