package count

// A direction is twice an axis, plus 1 if it points backward. It also names a cell's face.
type direction = uint8

// A snake never steps along one axis twice running, so it stays within half its length of any prism.
const (
	side   = MaxPrisms + 5
	cells  = side * side * side
	halves = 12
)

var steps = [8]int32{1, -1, side, -side, side * side, -side * side}

// A prism lies in a cell, which the snake enters going in one direction and leaves going in another.
type prism struct {
	cell    int32
	in, out direction
}

var middle = prism{cells / 2, 0, 2}

var (
	// turned gives the next prism's way out, by this one's ways in and out, and the turn.
	turned [8][8][4]direction
	// halfOf numbers a half-cube by its two square faces. Its complement is the number xor 1.
	halfOf [8][8]uint8
)

func init() {
	count := uint8(0)
	for a := range direction(6) {
		for b := range direction(6) {
			if a/2 == b/2 {
				continue
			}
			cross := (3-a/2-b/2)*2 + (a^b)&1
			if (a/2+1)%3 != b/2 {
				cross ^= 1
			}
			turned[a][b] = [4]direction{a, cross, a ^ 1, cross ^ 1}
			if a < b && a%2 == 0 {
				halfOf[a][b], halfOf[b][a], halfOf[a^1][b^1], halfOf[b^1][a^1] = count, count, count+1, count+1
				count += 2
			}
		}
	}
}

func (p prism) next(turn uint8) prism {
	return prism{p.cell + steps[p.out&7], p.out, turned[p.in&7][p.out&7][turn&3]}
}

// reversed is the same prism, in a snake that is read from its other end.
func (p prism) reversed() prism { return prism{p.cell, p.out ^ 1, p.in ^ 1} }

func (p prism) half() uint8 { return halfOf[p.in&7^1][p.out&7] }

// A space holds a bit for each half-cube that is taken.
type space [cells]uint16

func (s *space) fits(p prism) bool { return s[p.cell]&^(1<<(p.half()^1)) == 0 }

// lay puts a prism in, if it fits.
func (s *space) lay(p prism) bool {
	if !s.fits(p) {
		return false
	}
	s[p.cell] |= 1 << p.half()
	return true
}

func (s *space) lift(p prism) { s[p.cell] &^= 1 << p.half() }
