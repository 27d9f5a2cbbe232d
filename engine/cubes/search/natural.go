package search

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
)

// A natural is a whole number of any size, least significant word first. It may have zeros on top.
// The few operations that chances need are here because math/big would not fit the page's download.
type natural []uint64

// addProduct adds x times m. The sum must fit.
func (z natural) addProduct(x natural, m uint64) {
	var carry uint64
	for i, word := range x {
		high, low := bits.Mul64(word, m)
		low, over := bits.Add64(low, carry, 0)
		z[i], carry = bits.Add64(z[i], low, 0)
		carry += high + over
	}
	for i := len(x); carry != 0; i++ {
		z[i], carry = bits.Add64(z[i], carry, 0)
	}
}

func (z natural) trim() natural {
	for len(z) > 0 && z[len(z)-1] == 0 {
		z = z[:len(z)-1]
	}
	return z
}

func (z natural) times(m uint64) natural {
	product := make(natural, len(z)+1)
	product.addProduct(z, m)
	return product.trim()
}

func (z natural) divide(m uint64) (quotient natural, remainder uint64) {
	quotient = make(natural, len(z))
	for i := len(z) - 1; i >= 0; i-- {
		quotient[i], remainder = bits.Div64(remainder, z[i], m)
	}
	return quotient.trim(), remainder
}

// gcd returns the greatest divisor that z and m share.
func (z natural) gcd(m uint64) uint64 {
	_, r := z.divide(m)
	for r != 0 {
		m, r = r, m%r
	}
	return m
}

// over returns z/d, for numbers that are trimmed and not 0.
func (z natural) over(d natural) float64 {
	top := func(x natural) float64 {
		value := float64(x[len(x)-1])
		if len(x) > 1 {
			value += math.Ldexp(float64(x[len(x)-2]), -64)
		}
		return value
	}
	return math.Ldexp(top(z)/top(d), 64*(len(z)-len(d)))
}

func (z natural) String() string {
	const group = 1e18
	var digits []byte
	for {
		var low uint64
		if z, low = z.divide(group); len(z) == 0 {
			return strconv.FormatUint(low, 10) + string(digits)
		}
		digits = slices.Insert(digits, 0, []byte(strconv.FormatUint(group+low, 10)[1:])...)
	}
}
