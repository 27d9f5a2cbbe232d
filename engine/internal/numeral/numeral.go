// Package numeral writes numbers for the engines' messages.
package numeral

import "strconv"

// Commas writes a count as 1,234,567.
func Commas[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}
