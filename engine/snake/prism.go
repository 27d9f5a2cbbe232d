package snake

type vector = [3]int

func plus(a, b vector) vector { return vector{a[0] + b[0], a[1] + b[1], a[2] + b[2]} }
func negated(a vector) vector { return vector{-a[0], -a[1], -a[2]} }
func cross(a, b vector) vector {
	return vector{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}

// A Prism is the half of a unit cell that lies against two of the cell's faces. Back and Front
// are their outward normals, and lead to the prisms before and after it. The axes are right-handed.
type Prism struct{ Cell, Back, Front [3]int }

func firstPrism() Prism { return Prism{Back: vector{-1, 0, 0}, Front: vector{0, 1, 0}} }

// next returns the prism that follows after a turn. Turn 0 continues the straight snake's zigzag,
// and each quarter turn is right-handed about the way ahead, as glsnake draws its L.
func (p Prism) next(turn uint8) Prism {
	next := Prism{Cell: plus(p.Cell, p.Front), Back: negated(p.Front), Front: negated(p.Back)}
	for range turn {
		next.Front = cross(p.Front, next.Front)
	}
	return next
}

// overlaps is false for prisms in different cells, and for the two halves of one.
func (p Prism) overlaps(q Prism) bool {
	return p.Cell == q.Cell && plus(p.Back, p.Front) != negated(plus(q.Back, q.Front))
}

// turnTo returns the turn by which q follows p, if their square faces meet.
func (p Prism) turnTo(q Prism) (turn uint8, meet bool) {
	for turn := range uint8(4) {
		if p.next(turn) == q {
			return turn, true
		}
	}
	return 0, false
}

// Prisms places the snake in space, with its first prism in the cell at the origin.
func (w Word) Prisms() []Prism {
	prisms := append(make([]Prism, 0, len(w)+1), firstPrism())
	for i, turn := range w {
		prisms = append(prisms, prisms[i].next(turn))
	}
	return prisms
}
