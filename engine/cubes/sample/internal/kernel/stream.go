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
