package beetle_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grabbingcubes/engine/beetle"
)

// randomRules may have blank faces, parts with a count of 0, and parts listed before those that they need.
func randomRules(rng *rand.Rand) beetle.Rules {
	r := beetle.Rules{Faces: rng.IntN(3)}
	for i, name := range []string{"body", "left leg", "left", "leg", "a"}[:1+rng.IntN(5)] {
		p := beetle.Part{Name: name, Count: max(1-i, rng.IntN(4)), Weight: 1 + rng.IntN(3)}
		for _, earlier := range r.Parts {
			if earlier.Count > 0 && rng.IntN(3) == 0 {
				p.Needs = append(p.Needs, earlier.Name)
			}
		}
		r.Faces += p.Weight
		r.Parts = append(r.Parts, p)
	}
	rng.Shuffle(len(r.Parts), func(i, j int) { r.Parts[i], r.Parts[j] = r.Parts[j], r.Parts[i] })
	return r
}

func forRandomChains(t *testing.T, n int, check func(c *beetle.Chain, rng *rand.Rand)) {
	t.Helper()
	rng := rand.New(rand.NewPCG(20, 12))
	for range n {
		rules := randomRules(rng)
		c, err := beetle.NewChain(rules)
		if err != nil {
			t.Fatal(rules, err)
		}
		if check(c, rng); t.Failed() {
			t.Fatal("under the rules", rules)
		}
	}
}

// A plainBeetle knows only Rules.Add, and remembers its answers.
type plainBeetle struct {
	rules   beetle.Rules
	means   map[string]*big.Rat
	chances map[string]*big.Rat
}

func newPlain(rules beetle.Rules) *plainBeetle {
	return &plainBeetle{rules, map[string]*big.Rat{}, map[string]*big.Rat{}}
}

// successors calls visit for each spin that adds a piece, and returns the chance that one does.
func (p *plainBeetle) successors(s beetle.State, visit func(next beetle.State, chance *big.Rat)) *big.Rat {
	useful := new(big.Rat)
	for part, rule := range p.rules.Parts {
		if next, added := p.rules.Add(s, part); added {
			chance := big.NewRat(int64(rule.Weight), int64(p.rules.Faces))
			useful.Add(useful, chance)
			visit(next, chance)
		}
	}
	return useful
}

func (p *plainBeetle) mean(s beetle.State) *big.Rat {
	key := fmt.Sprint(s)
	if p.means[key] == nil {
		sum := big.NewRat(1, 1)
		useful := p.successors(s, func(next beetle.State, chance *big.Rat) { sum.Add(sum, chance.Mul(chance, p.mean(next))) })
		if p.means[key] = new(big.Rat); useful.Sign() > 0 {
			p.means[key].Quo(sum, useful)
		}
	}
	return p.means[key]
}

// chance is that of finishing in exactly this many spins.
func (p *plainBeetle) chance(s beetle.State, spins int) *big.Rat {
	if finished := p.mean(s).Sign() == 0; finished && spins == 0 {
		return big.NewRat(1, 1)
	} else if finished || spins == 0 {
		return new(big.Rat)
	}
	key := fmt.Sprint(s, spins)
	if p.chances[key] == nil {
		sum := new(big.Rat)
		useful := p.successors(s, func(next beetle.State, chance *big.Rat) { sum.Add(sum, chance.Mul(chance, p.chance(next, spins-1))) })
		wasted := useful.Sub(big.NewRat(1, 1), useful)
		p.chances[key] = sum.Add(sum, wasted.Mul(wasted, p.chance(s, spins-1)))
	}
	return p.chances[key]
}

func float(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}

func TestChainAgreesWithPlainRecursion(t *testing.T) {
	forRandomChains(t, 150, func(c *beetle.Chain, _ *rand.Rand) {
		plain, expected := newPlain(c.Rules), c.Expected()
		plain.mean(make(beetle.State, len(c.Rules.Parts)))
		fractions, err := c.Fractions(nil)
		if err != nil || len(plain.means) != len(c.States) || c.Rules.States() != len(c.States) {
			t.Fatalf("%v: %d states; want %d: %v", c.Rules, len(c.States), len(plain.means), err)
		}
		for i, s := range c.States {
			if want := plain.mean(s); fractions[i] != want.RatString() || !near(expected[i], float(want)) || c.Find(s) != i {
				t.Errorf("%v is found at %d, with mean %s or %v; want %d and %v", s, c.Find(s), fractions[i], expected[i], i, want)
			}
			for part := -1; part < len(s); part++ {
				next, added := c.Rules.Add(s, part)
				if got := c.Next(i, part); added != (got >= 0) || added && (got <= i || !slices.Equal(c.States[got], next)) {
					t.Errorf("part %d leads from %v to state %d; want %v", part, s, got, next)
				}
			}
		}
	})
}

func TestLengthsAgreeWithPlainRecursion(t *testing.T) {
	forRandomChains(t, 60, func(c *beetle.Chain, rng *rand.Rand) {
		plain, state := newPlain(c.Rules), rng.IntN(len(c.States))
		lengths := c.Lengths(state, nil)
		for spins, got := range lengths[:min(len(lengths), 16)] {
			if want := float(plain.chance(c.States[state], spins)); math.Abs(got-want) > 1e-14 {
				t.Errorf("%v takes %d spins with chance %v; want %v", c.States[state], spins, got, want)
			}
		}
		s := c.Summary(nil)
		if want := plain.chance(c.States[0], s.Shortest); s.ShortestChance != want.RatString() || plain.chance(c.States[0], s.Shortest-1).Sign() != 0 {
			t.Errorf("the shortest game has %d spins and chance %s; want %v", s.Shortest, s.ShortestChance, want)
		}
	})
}

func TestSummaryAgreesWithLengths(t *testing.T) {
	forRandomChains(t, 150, func(c *beetle.Chain, _ *rand.Rand) {
		s, lengths := c.Summary(nil), c.Lengths(0, nil)
		var total, mean, variance float64
		median := 0
		for spins, chance := range lengths {
			mean += chance * float64(spins)
			variance += chance * math.Pow(float64(spins)-s.MeanValue, 2)
			if total += chance; total < 0.5-1e-12 {
				median = spins + 1
			}
		}
		if !near(total, 1) || !near(mean, s.MeanValue) || !near(variance, s.Variance) || median != s.Median ||
			!near(lengths[s.Mode], slices.Max(lengths)) || !near(beetle.Wins([][]float64{lengths, lengths})[0], s.FirstPlayerWins) {
			t.Errorf("got %+v, but the lengths give total %v, mean %v, variance %v and median %d", s, total, mean, variance, median)
		}
	})
}

// race plays until a beetle is finished, and returns whose it is and the spins that it took.
func race(c *beetle.Chain, rng *rand.Rand, beetles []beetle.State) (winner, spins int) {
	for spins = 1; ; spins++ {
		for player, s := range beetles {
			beetles[player], _ = c.Rules.Add(s, c.Rules.Spin(rng))
			if slices.Equal(beetles[player], c.States[len(c.States)-1]) {
				return player, spins
			}
		}
	}
}

func TestSimulationAgrees(t *testing.T) {
	const games = 2000
	forRandomChains(t, 30, func(c *beetle.Chain, rng *rand.Rand) {
		var beetles []beetle.State
		var lengths [][]float64
		for range 1 + rng.IntN(4) {
			state := rng.IntN(len(c.States) - 1)
			beetles, lengths = append(beetles, c.States[state]), append(lengths, c.Lengths(state, nil))
		}
		won, mean := make([]float64, len(beetles)), 0.0
		for range games {
			winner, _ := race(c, rng, slices.Clone(beetles))
			won[winner] += 1.0 / games
			_, spins := race(c, rng, []beetle.State{c.States[0]})
			mean += float64(spins) / games
		}
		for player, want := range beetle.Wins(lengths) {
			if math.Abs(won[player]-want) > 4.5*math.Sqrt(math.Abs(want*(1-want))/games)+1.0/games {
				t.Errorf("of %v, player %d won %v of the games; want %v", beetles, player, won[player], want)
			}
		}
		if s := c.Summary(nil); math.Abs(mean-s.MeanValue) > 4.5*math.Sqrt(s.Variance/games)+1e-9 {
			t.Errorf("games took %v spins; want %v", mean, s.MeanValue)
		}
	})
}

func TestAFinishedPlayerHasWon(t *testing.T) {
	if got := beetle.Wins([][]float64{{0, 1}, {1}, {0, 0.5, 0.5}}); !slices.Equal(got, []float64{0, 1, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestStringIsReadBack(t *testing.T) {
	forRandomChains(t, 300, func(c *beetle.Chain, _ *rand.Rand) {
		got, err := beetle.ParseRules(c.Rules.String())
		if diff := cmp.Diff(c.Rules, got); diff != "" {
			t.Errorf("%v (-want +got)\n%s", err, diff)
		}
	})
}
