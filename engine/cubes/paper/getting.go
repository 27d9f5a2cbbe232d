package paper

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/study"
)

// gettingClaims are about Dan Asimov's Getting Cubes, on the exceptions of Grabbing.
func gettingClaims(p planner) []Claim {
	var sizes, seen []string
	for _, single := range singles {
		sizes, seen = append(sizes, single.box.String()), append(seen, seenOn(single.box, single.getting))
	}
	return []Claim{{
		ID: "getting-longer", Text: "The smallest box on which Getting allows a longer game than Grabbing.", Paper: "2×2×2: 2, 4 moves, against 2",
		basis: exact, judge: judgeLonger,
	}, {
		ID: "getting-shorter", Text: "The smallest box on which Getting allows a shorter game than Grabbing.", Paper: "2×4×4: 6 to 8 moves, against 8",
		basis: exact, judge: judgeShorter,
	}, {
		ID: "getting-two-lengths", Text: "Under Getting, 2×2×2 and 2×3×3 have only two lengths.", Paper: "2×2×2 (2, 4), 2×3×3 (5, 6)",
		basis: exact, judge: judgeTwoLengths,
	}, {
		ID: "getting-odd", Text: "Under Getting, every game on 3×3×3 has an odd length.", Paper: "5, 7, 9",
		basis: exact, judge: judgeOdd,
	}, {
		ID: "getting-4x5x5", Text: "The lengths of a million Getting games on 4×5×5.", Paper: describeHistogram(histogram4x5x5),
		Plans: p.plans(cubes.Getting, million, "4x5x5"), basis: sampled, judge: judgeHistogram,
	}, {
		ID: "getting-five-boxes", Text: "Under Getting, the five single exceptions all vary.", Paper: list(seen),
		Plans: p.plans(cubes.Getting, million, sizes...), basis: sampled, judge: judgeGettingSingles,
	}, {
		ID: "getting-3x6x7", Text: "Under Getting, 15 moves are rare on 3×6×7.", Paper: "once in 10,000 games",
		Plans: p.plans(cubes.Getting, million, "3x6x7"), basis: sampled, judge: rarity{15, 10_000, 3}.judge,
	}, {
		ID: "getting-2x50x50", Text: "Under Getting, 98 moves are rare on 2×50×50.", Paper: "about once in 1,000 games",
		Plans: p.plans(cubes.Getting, 100_000, "2x50x50"), basis: sampled, judge: rarity{98, 1000, 2}.judge,
	}, {
		ID: "getting-2xnxn", Text: "Under Getting, 2×N×N has three lengths for N from 4 to 100, and the least grows rare.", Paper: "2N−2, 2N−1 and 2N",
		Plans: p.plans(cubes.Getting, 10_000, "B"), basis: sampled, judge: judgeGettingTwins,
	}}
}

// A contrast holds every length that a box can have, under each rule.
type contrast struct {
	box               cubes.Box
	grabbing, getting []int
}

func (c contrast) String() string {
	return fmt.Sprintf("%s: %s moves, against %s", name(c.box), lengths(c.getting), lengths(c.grabbing))
}

// contrasts returns the short boxes up to a volume that pass a test, in dictionary order.
// Tall boxes have one length under both rules.
func contrasts(volume int, keep func(grabbing, getting []int) bool) (kept []contrast) {
	for _, box := range shortBoxes(volume) {
		c := contrast{box, search(box, cubes.Grabbing).possible(), search(box, cubes.Getting).possible()}
		if keep(c.grabbing, c.getting) {
			kept = append(kept, c)
		}
	}
	return kept
}

func judgeLonger([]*study.Study) Finding {
	found := contrasts(8, func(grabbing, getting []int) bool { return slices.Max(getting) > slices.Max(grabbing) })
	if len(found) == 0 {
		return Finding{Ours: "none of up to 8 cubes"}
	}
	c := found[0]
	return Finding{
		Ours:   c.String(),
		Agrees: c.box == boxOf(2, 2, 2) && slices.Max(c.getting) == 4 && slices.Equal(c.grabbing, []int{2}),
		Note:   "Every game was followed. All smaller boxes are tall.",
	}
}

func judgeShorter([]*study.Study) Finding {
	found := contrasts(32, func(grabbing, getting []int) bool { return getting[0] < grabbing[0] })
	if len(found) == 0 {
		return Finding{Ours: "none of up to 32 cubes"}
	}
	c := found[0]
	least := slices.MinFunc(found, func(a, b contrast) int { return a.box.Volume() - b.box.Volume() })
	return Finding{
		Ours:   c.String(),
		Agrees: c.box == boxOf(2, 4, 4) && slices.Equal(c.getting, span(6, 8)) && slices.Equal(c.grabbing, []int{8}),
		Note: fmt.Sprintf("Smallest only when sizes are ordered by their sides, shortest first. By volume it is %s, which the paper also shows.",
			seenOn(least.box, least.getting)),
	}
}

func judgeTwoLengths([]*study.Study) Finding {
	a, b := boxOf(2, 2, 2), boxOf(2, 3, 3)
	onA, onB := search(a, cubes.Getting).possible(), search(b, cubes.Getting).possible()
	return Finding{
		Ours:   seenOn(a, onA) + ", " + seenOn(b, onB),
		Agrees: slices.Equal(onA, []int{2, 4}) && slices.Equal(onB, []int{5, 6}),
		Note:   "The paper sampled these. Here every game was followed.",
	}
}

func judgeOdd([]*study.Study) Finding {
	possible := search(singles[0].box, cubes.Getting).possible()
	return Finding{
		Ours:   lengths(possible),
		Agrees: slices.Equal(possible, singles[0].getting),
		Note:   "The paper sampled this. Here every game was followed.",
	}
}

var histogram4x5x5 = map[int]int64{13: 29, 14: 328, 15: 14534, 16: 98570, 17: 297959, 18: 332966, 19: 212452, 20: 43162}

func describeHistogram(counts map[int]int64) string {
	var parts []string
	for _, length := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%d: %s", length, commas(counts[length])))
	}
	return strings.Join(parts, "; ")
}

// judgeHistogram compares two samples of one size, as the paper's counts are random too.
func judgeHistogram(studies []*study.Study) Finding {
	row := studies[0].Rows[0]
	ours, worst := map[int]int64{}, 0.0
	for length, bin := range row.Lengths {
		ours[length] = bin.Count
	}
	for length, theirs := range histogram4x5x5 {
		sum := float64(ours[length] + theirs)
		worst = max(worst, math.Abs(float64(ours[length]-theirs))/math.Sqrt(sum*(1-sum/(2*million))))
	}
	return Finding{
		Ours:   describeHistogram(ours),
		Agrees: worst <= deviations && slices.Equal(row.Seen(), slices.Sorted(maps.Keys(histogram4x5x5))),
		Note: fmt.Sprintf("The same lengths must come up, and each pair of counts may differ by %d standard deviations. The widest gap is %.1f.",
			deviations, worst),
	}
}

func judgeGettingSingles(studies []*study.Study) Finding {
	agrees := true
	var seen []string
	for i, single := range singles {
		row := studies[i].Rows[0]
		seen = append(seen, seenOn(row.Box, row.Seen()))
		agrees = agrees && slices.Equal(row.Seen(), single.getting)
	}
	return Finding{Ours: list(seen), Agrees: agrees, Note: "The lengths must be the same. " + unseen(million)}
}

// A rarity is a length that the paper saw about once in so many games, good to a factor.
type rarity struct {
	length         int
	onceIn, factor int64
}

func (r rarity) judge(studies []*study.Study) Finding {
	row := studies[0].Rows[0]
	count := row.Lengths[r.length].Count
	ours := fmt.Sprintf("%s in %s games", commas(count), commas(row.Played))
	if count > 0 {
		ours = fmt.Sprintf("once in %s games (%s of %s)", commas(row.Played/count), commas(count), commas(row.Played))
	}
	return Finding{
		Ours:   ours,
		Agrees: count*r.onceIn <= row.Played*r.factor && row.Played <= count*r.onceIn*r.factor,
		Note:   fmt.Sprintf("The paper's rate is rough, so ours may differ by a factor of %d.", r.factor),
	}
}

// The chance of 2N−2 moves is near 3/N². So 10,000 games expect at least 17 of them up to
// this N, but only 3 at N = 100.
const surelySeen = 40

func judgeGettingTwins(studies []*study.Study) Finding {
	var faults []string
	var sizes, missed int
	var least [2]int64 // the games of 2N−2 moves up to surelySeen, and past it
	for _, row := range studies[0].Rows {
		n, seen := row.Box.Side(1), row.Seen()
		if n < 4 {
			continue
		}
		sizes++
		least[min(1, (n-1)/surelySeen)] += row.Lengths[2*n-2].Count
		if n > surelySeen && slices.Equal(seen, span(2*n-1, 2*n)) {
			missed++
		} else if !slices.Equal(seen, span(2*n-2, 2*n)) {
			faults = append(faults, seenOn(row.Box, seen))
		}
	}
	ours := fmt.Sprintf("2N−2, 2N−1 and 2N on %d of %d sizes", sizes-missed-len(faults), sizes)
	if missed > 0 {
		ours += fmt.Sprintf(", and only the last two on %d", missed)
	}
	return Finding{
		Ours:   ours + except(faults),
		Agrees: len(faults) == 0 && 0 < least[1] && least[1] < least[0],
		Note: fmt.Sprintf("Past N = %d a size's %s games may miss the rare 2N−2, so those sizes are pooled: it came up %s times on them, and %s times on the smaller ones.",
			surelySeen, commas(studies[0].Games), commas(least[1]), commas(least[0])),
	}
}
