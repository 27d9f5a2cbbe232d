package kernel

import "math/bits"

// A set holds coordinates along one axis, a bit each. The kernels are compiled once for each
// width, and a loop that starts at word 1 vanishes from the narrowest.
type set interface {
	[1]uint64 | [2]uint64 | [4]uint64
}

// fullSet returns the coordinates 0 to n−1.
func fullSet[S set](n int) (s S) {
	for i := range n {
		s[i/64] |= 1 << (i % 64)
	}
	return s
}

// word returns the place of a coordinate in a set of so many words. The remainder spares a
// bounds check.
func word(i uint8, words int) uint { return uint(i) / 64 % uint(words) }

// member returns 1 if the set holds i, and otherwise 0.
func member[S set](s *S, i uint8) uint64 { return (*s)[word(i, len(*s))] >> (i % 64) & 1 }

func remove[S set](s *S, i uint8) { (*s)[word(i, len(*s))] &^= 1 << (i % 64) }

// countBoth returns the size of the intersection.
func countBoth[S set](a, b *S) int {
	n := bits.OnesCount64((*a)[0] & (*b)[0])
	for w := 1; w < len(*a); w++ {
		n += bits.OnesCount64((*a)[w] & (*b)[w])
	}
	return n
}

func disjoint[S set](a, b *S) bool {
	both := (*a)[0] & (*b)[0]
	for w := 1; w < len(*a); w++ {
		both |= (*a)[w] & (*b)[w]
	}
	return both == 0
}

// lowest returns the least coordinate in word w of a set. The word must not be 0.
func lowest(w int, word uint64) uint8 { return uint8(w*64 + bits.TrailingZeros64(word)) }

// last reports whether w is a set's last word. A loop that ends on this test, unlike one over
// a range, is no loop at all for the narrowest set, and loops are dear in wasm.
func last[S set](w int) bool {
	var s S
	return len(s) == 1 || w == len(s)-1
}

// one returns 1 for true and 0 for false, and compiles to no branch.
func one(b bool) int {
	if b {
		return 1
	}
	return 0
}
