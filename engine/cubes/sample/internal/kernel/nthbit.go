package kernel

const (
	lowBits  = 0x0101010101010101
	highBits = 0x8080808080808080
)

// nthInByte holds, for each byte, the places of its set bits from the lowest up.
var nthInByte = func() (places [256][8]uint8) {
	for b := range places {
		for n, rest := 0, uint64(b); rest != 0; n, rest = n+1, rest&(rest-1) {
			places[b][n] = lowest(0, rest)
		}
	}
	return places
}()

// byteTotals returns, in each byte, the number of bits set in that byte of word and those below.
func byteTotals(word uint64) uint64 {
	word -= word >> 1 & (0x55 * lowBits)
	word = word&(0x33*lowBits) + word>>2&(0x33*lowBits)
	return (word + word>>4) & (0x0f * lowBits) * lowBits
}

// nthBit returns the place of a word's set bit number n, counted from 0, without a branch.
// It needs the word's byteTotals, and is apart from them so that both are inlined.
func nthBit(word, totals uint64, n int) uint8 {
	// A byte keeps its high bit if its total is n or less, and the bit lies beyond all that do.
	skip := (uint64(n)*lowBits | highBits - totals) & highBits >> 7 * lowBits >> 53 & 56
	return uint8(skip) + nthInByte[uint8(word>>skip)][(uint64(n)-totals<<8>>skip)%8]
}
