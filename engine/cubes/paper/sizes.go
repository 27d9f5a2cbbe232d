package paper

import (
	"slices"

	"grabbingcubes/engine/cubes"
)

// singles are the paper's exceptions outside the series 2×N×N, with the lengths that it saw
// under each rule.
var singles = []struct {
	box      cubes.Box
	grabbing int
	getting  []int
}{
	{boxOf(3, 3, 3), 9, []int{5, 7, 9}},
	{boxOf(3, 3, 4), 9, span(7, 9)},
	{boxOf(3, 5, 5), 11, span(11, 15)},
	{boxOf(3, 6, 7), 16, span(15, 18)},
	{boxOf(4, 5, 5), 13, span(13, 20)},
}

// Exceptions returns the short boxes on which the paper saw one Grabbing length: the five
// single boxes, and the series 2×N×N.
func Exceptions() (single, series []cubes.Box) {
	for _, s := range singles {
		single = append(single, s.box)
	}
	for n := 2; n <= 100; n++ {
		series = append(series, boxOf(2, n, n))
	}
	return single, series
}

// Length returns the one Grabbing length that the paper gives for a short box, if it lists
// the box as an exception: five single boxes, and 2×N×N up to N = 100 by Christoph Pacher's
// pattern. The sides may be in any order.
func Length(box cubes.Box) (length int, listed bool) {
	n1, n2, n3 := sortedSides(box)
	if n1 == 2 && n2 == n3 && n3 <= 100 {
		return 2*n2 - [4]int{0, 1, 2, 1}[n2%4], true
	}
	for _, single := range singles {
		if single.box == boxOf(n1, n2, n3) {
			return single.grabbing, true
		}
	}
	return 0, false
}

// Covers reports whether a size is in one of the paper's runs, A to D. The sides may be in
// any order.
func Covers(box cubes.Box) bool {
	n1, n2, n3 := sortedSides(box)
	a := n1 >= 2 && n3 <= 16
	b := n1 == 2 && n2 == n3 && n3 <= 100
	primes := n1 < n2 && n2 < n3 && oddPrime(n1) && oddPrime(n2) && oddPrime(n3)
	return a || b || primes && (n3 < 32 || n1 == 3 && n3 < 98)
}

// sortedSides returns zeros unless the box has three sides.
func sortedSides(box cubes.Box) (n1, n2, n3 int) {
	if box.Dims() != 3 {
		return 0, 0, 0
	}
	sides := box.Sides()
	slices.Sort(sides)
	return sides[0], sides[1], sides[2]
}

// bound and tall are the paper's formulas. They do not call cubes.Theory, so as to check it.
func bound(box cubes.Box) int {
	n1, n2, _ := sortedSides(box)
	return n1 * n2
}

func tall(box cubes.Box) bool {
	n1, n2, n3 := sortedSides(box)
	return n1+n2-2 < n3
}

// boxOf is for sides that are known to be within the limits.
func boxOf(sides ...int) cubes.Box {
	box, _ := cubes.NewBox(sides...)
	return box
}

// shortBoxes returns the short boxes up to a volume, in dictionary order of their sorted sides.
func shortBoxes(volume int) (boxes []cubes.Box) {
	for n1 := 1; n1*n1*n1 <= volume; n1++ {
		for n2 := n1; n1*n2*n2 <= volume; n2++ {
			for n3 := n2; n1*n2*n3 <= volume; n3++ {
				if box := boxOf(n1, n2, n3); !tall(box) {
					boxes = append(boxes, box)
				}
			}
		}
	}
	return boxes
}

func oddPrime(n int) bool { return n > 2 && len(primeFactors(n)) == 1 }

func primeFactors(n int) (factors []int) {
	for divisor := 2; n > 1; divisor++ {
		for ; n%divisor == 0; n /= divisor {
			factors = append(factors, divisor)
		}
	}
	return factors
}

// span returns the numbers from first to last.
func span(first, last int) (numbers []int) {
	for n := first; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}
