package kernel

import "grabbingcubes/engine/cubes"

// golden is SplitMix64's step: 2^64 over the golden ratio.
const golden = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// A Key stands for a seed and a box, and gives each of their games a stream.
type Key uint64

// NewKey returns the key of a seed and a box.
func NewKey(seed uint64, box cubes.Box) Key {
	key := mix(seed + golden)
	for axis := range box.Dims() {
		key = mix(key + golden*uint64(box.Side(axis)+1))
	}
	return Key(key)
}

// Stream returns the random numbers of one game.
func (k Key) Stream(game int64) Stream { return Stream(mix(uint64(k) + golden*uint64(game))) }

// A Stream is the state of a SplitMix64 generator.
type Stream uint64

// Uint64 returns 64 random bits.
func (s *Stream) Uint64() uint64 {
	*s += golden
	return mix(uint64(*s))
}

// Below returns a number from 0 to n−1, exactly uniform, for n from 1 to 2^32−1.
//
// This is Lemire's multiply-and-reject method, on 32 bits as wasm has no 128-bit product.
func (s *Stream) Below(n int) int {
	for {
		product := s.Uint64() >> 32 * uint64(n)
		if fair(uint32(product), uint32(n)) {
			return int(product >> 32)
		}
	}
}

// fair reports whether to keep a draw among n outcomes whose product left this low half.
// It refuses 2^32 mod n of the draws, so that each outcome keeps equally many.
func fair(low, n uint32) bool { return low >= n || low >= -n%n }
