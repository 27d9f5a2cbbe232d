package snake

import "math/big"

// Bounds are Peter Aylett's bounds on the number of snakes, from "Rubik's Snake Combinations" (2011).
type Bounds struct {
	// TrivialLower turns only every other joint, which keeps pairs of prisms in planes of their
	// own, and halves the count so that no snake is counted from both ends.
	TrivialLower *big.Int
	// RefinedLower counts snakes that never step back along one axis, and cross each plane across
	// it on a straight diagonal.
	RefinedLower *big.Int
	// TrivialUpper counts all words.
	TrivialUpper *big.Int
}

// BoundsFor computes the bounds for a snake of at least one prism.
func BoundsFor(prisms int) Bounds {
	joints := uint(max(prisms-1, 0))
	power := func(bits uint) *big.Int { return new(big.Int).Lsh(big.NewInt(1), bits) }

	// (1,1,1)·M^joints·(0,0,1)ᵀ, with M = {{0,2,0},{1,0,4},{1,1,0}}.
	a, b, c := big.NewInt(0), big.NewInt(0), big.NewInt(1)
	for range joints {
		a, b, c = new(big.Int).Lsh(b, 1), new(big.Int).Add(a, new(big.Int).Lsh(c, 2)), new(big.Int).Add(a, b)
	}
	return Bounds{
		TrivialLower: power(max(joints/2*2, 1) - 1),
		RefinedLower: a.Add(a, b).Add(a, c),
		TrivialUpper: power(2 * joints),
	}
}
