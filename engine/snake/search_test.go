package snake

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite gallery.tsv from the search")

// grow calls visit with every valid word of up to so many of these turns, and its prisms.
// Visit reports whether to lengthen the word.
func grow(joints int, turns []uint8, visit func(Word, []Prism) bool) {
	word, prisms := make(Word, joints), make([]Prism, joints+1)
	prisms[0] = firstPrism()
	var extend func(n int)
	extend = func(n int) {
		if !visit(word[:n], prisms[:n+1]) || n == joints {
			return
		}
		for _, turn := range turns {
			if next := prisms[n].next(turn); !slices.ContainsFunc(prisms[:n], next.overlaps) {
				word[n], prisms[n+1] = turn, next
				extend(n + 1)
			}
		}
	}
	extend(0)
}

var allTurns = []uint8{0, 1, 2, 3}

// coils returns the valid snakes that repeat a block of at most so many turns.
func coils(prisms, longest int) (family []Word) {
	grow(longest, allTurns, func(block Word, _ []Prism) bool {
		if len(block) > 0 {
			if word := slices.Repeat(block, prisms)[:prisms-1]; word.Check().Valid {
				family = append(family, word)
			}
		}
		return true
	})
	return family
}

// patternedLoops returns the loops that repeat a block of at most eight turns all the way round:
// as it is, or in turn with its mirror image or its reverse.
func patternedLoops(prisms int) (family []Word) {
	grow(8, allTurns, func(block Word, _ []Prism) bool {
		if len(block) == 0 || prisms%len(block) != 0 {
			return true
		}
		mirror := slices.Clone(block)
		for i, turn := range mirror {
			mirror[i] = -turn % 4
		}
		for _, other := range []Word{nil, mirror, block.reversed()} {
			unit, end := slices.Concat(block, other), firstPrism()
			if prisms%len(unit) != 0 {
				continue
			}
			word := slices.Repeat(unit, prisms/len(unit))
			for _, turn := range word {
				end = end.next(turn)
			}
			if end == firstPrism() && word[:prisms-1].Check().Valid {
				family = append(family, word[:prisms-1])
			}
		}
		return true
	})
	return family
}

// flatLoops returns the loops that lie in one plane.
func flatLoops(n int) (family []Word) {
	grow(n-1, []uint8{0, 2}, func(word Word, prisms []Prism) bool {
		if len(prisms) == n && word.Check().Closed {
			family = append(family, slices.Clone(word))
		}
		last := prisms[len(word)]
		ahead := plus(last.Cell, last.Front)
		return max(ahead[0], -ahead[0])+max(ahead[1], -ahead[1]) <= n-len(prisms) // it can still get home
	})
	return family
}

// centred returns the prisms' centroids from their mean, in units that keep them whole.
func centred(w Word) []vector {
	var sum vector
	points := make([]vector, len(w)+1)
	for i, p := range w.Prisms() {
		for axis := range 3 {
			points[i][axis] = 6*p.Cell[axis] + p.Back[axis] + p.Front[axis]
		}
		sum = plus(sum, points[i])
	}
	for i := range points {
		for axis := range 3 {
			points[i][axis] = points[i][axis]*len(points) - sum[axis]
		}
	}
	return points
}

func squared(v vector) int { return v[0]*v[0] + v[1]*v[1] + v[2]*v[2] }

// spread grows with the moment of inertia about the centre.
func spread(w Word) (sum int) {
	for _, point := range centred(w) {
		sum += squared(point)
	}
	return sum
}

func compactness(w Word) int { return -spread(w) }

// hollow grows with the distance from the centre to the nearest prism.
func hollow(w Word) int {
	return squared(slices.MinFunc(centred(w), func(a, b vector) int { return squared(a) - squared(b) }))
}

// symmetries counts the cube's 48 rotations and reflections that keep the solid, seams aside.
func symmetries(w Word) (count int) {
	var sum vector
	halves := map[vector]vector{} // the two halves of a full cell cancel
	for _, p := range w.Prisms() {
		halves[p.Cell], sum = plus(halves[p.Cell], plus(p.Back, p.Front)), plus(sum, p.Cell)
	}
	solid := map[[2]vector]bool{}
	for cell, half := range halves {
		n := len(w) + 1
		solid[[2]vector{plus(vector{n * cell[0], n * cell[1], n * cell[2]}, negated(sum)), half}] = true
	}
	for _, axes := range []vector{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
	signs:
		for flips := range 8 {
			for piece := range solid {
				var image [2]vector
				for to, from := range axes {
					sign := 1 - 2*(flips>>to&1)
					image[0][to], image[1][to] = sign*piece[0][from], sign*piece[1][from]
				}
				if !solid[image] {
					continue signs
				}
			}
			count++
		}
	}
	return count
}

// best returns the first word that scores highest. Later measures break ties.
func best(family []Word, measures ...func(Word) int) (winner Word) {
	var top []int
	for _, word := range family {
		var scores []int
		for _, measure := range measures {
			scores = append(scores, measure(word))
		}
		if slices.Compare(scores, top) > 0 {
			winner, top = word, scores
		}
	}
	return winner
}

func searchGallery() string {
	var table strings.Builder
	add := func(name, merit, kind string, family []Word, measures ...func(Word) int) {
		word := best(family, measures...)
		fmt.Fprintf(&table, "%s\t%s\tThe %s of the %d-prism %s.\n", name, word, merit, len(word)+1, kind)
	}
	const patterned, flat = "patterned loops", "flat loops"
	toy, flats, long := patternedLoops(toyPrisms), flatLoops(toyPrisms), patternedLoops(48)
	add("Ball", "most symmetric", patterned, toy, symmetries, compactness)
	add("Ring", "hollowest", patterned, toy, hollow)
	add("Tile", "most compact", flat, flats, compactness)
	add("Frame", "hollowest", flat, flats, hollow)
	add("Bar", "most spread out", flat, flats, spread)
	add("Coil", "most compact", "snakes that repeat up to 3 turns", coils(toyPrisms, 3), compactness)
	add("Bud", "most symmetric", patterned, patternedLoops(12), symmetries, compactness)
	add("Tripod", "most compact", patterned, patternedLoops(36), compactness)
	add("Crown", "most symmetric", patterned, long, symmetries, compactness)
	add("Boulder", "most compact", patterned, long, compactness)
	add("Wreath", "hollowest", patterned, long, hollow)
	add("Tower", "most compact", "snakes that repeat up to 5 turns", coils(MaxPrisms, 5), compactness)
	return table.String()
}

func TestGallery(t *testing.T) {
	found := searchGallery()
	if *update {
		if err := os.WriteFile("gallery.tsv", []byte(found), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	if found != galleryTable {
		t.Fatalf("gallery.tsv is not what the search finds; run go generate:\n%s", found)
	}
	seen := map[string]bool{}
	for _, exhibit := range Gallery() {
		report := exhibit.Word.Check()
		if !report.Valid || report.Closed != strings.Contains(exhibit.Claim, "loops") || seen[exhibit.Word.String()] {
			t.Errorf("%s is repeated or not as claimed: %+v", exhibit.Name, report)
		}
		seen[exhibit.Word.String()] = true
	}
	// The ball lies in the six face cells and twelve edge cells of a 3×3×3 block.
	ball, cells := Gallery()[0].Word, map[vector]bool{}
	for _, p := range ball.Prisms() {
		cells[p.Cell] = true
	}
	if symmetries(ball) < 24 || len(cells) != 18 {
		t.Errorf("the ball has %d symmetries and %d cells", symmetries(ball), len(cells))
	}
}
