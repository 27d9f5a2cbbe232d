package count

// A set of tails is the words of its bitset that are not 0. Tails are numbered in the order of
// the search, so the 64 of a word begin alike and touch few cells.
type set []chunk

type chunk struct {
	bits uint64
	word uint32
}

func (s *set) add(word uint32, bits uint64) {
	if bits != 0 {
		*s = append(*s, chunk{bits, word})
	}
}

// A visit says which tails pass through a cell.
type visit struct {
	through set
	// leaving holds, by half-cube, those that leave that half free; leavingFace, by face, those
	// that leave some half with that face.
	leaving     [halves]set
	leavingFace [6]set
	// closing holds, by the ways in and out of a head's last prism here, those that it fits and joins.
	closing [6][6]set

	cell int32
	// For the word being gathered: the tails with each half here, and those that end by going this way into the cell.
	holding [halves]uint64
	ending  [6]uint64
	touched bool
}

// tails indexes all ways to finish a tail, by the cells that they use.
type tails struct {
	space *space
	loops bool

	count   uint64
	visitOf [cells]uint16 // by cell: its place in visits plus 1, or 0
	visits  []*visit
	used    int
	touched []*visit
	path    []prism
}

func (t *tails) gather(from prism, length int) {
	for _, v := range t.visits[:t.used] {
		t.visitOf[v.cell], v.through = 0, v.through[:0]
		for half := range v.leaving {
			v.leaving[half] = v.leaving[half][:0]
		}
		for face := range v.leavingFace {
			v.leavingFace[face] = v.leavingFace[face][:0]
			for out := range v.closing[face] {
				v.closing[face][out] = v.closing[face][out][:0]
			}
		}
	}
	t.count, t.used = 0, 0
	t.grow(from, length)
	t.flush()
}

func (t *tails) grow(end prism, length int) {
	if length == 0 {
		t.record(end)
		return
	}
	for turn := range uint8(4) {
		if p := end.next(turn); t.space.lay(p) {
			t.path = append(t.path, p)
			t.grow(p, length-1)
			t.path = t.path[:len(t.path)-1]
			t.space.lift(p)
		}
	}
}

func (t *tails) record(end prism) {
	bit := uint64(1) << (t.count % 64)
	for _, p := range t.path {
		t.touch(p.cell).holding[p.half()] |= bit
	}
	if t.loops {
		t.touch(end.cell + steps[end.out]).ending[end.out] |= bit
	}
	if t.count++; t.count%64 == 0 {
		t.flush()
	}
}

func (t *tails) touch(cell int32) *visit {
	if t.visitOf[cell] == 0 {
		if t.used == len(t.visits) {
			t.visits = append(t.visits, &visit{})
		}
		t.visits[t.used].cell = cell
		t.used++
		t.visitOf[cell] = uint16(t.used)
	}
	v := t.visits[t.visitOf[cell]-1]
	if !v.touched {
		v.touched, t.touched = true, append(t.touched, v)
	}
	return v
}

// flush files the word of the last tail.
func (t *tails) flush() {
	word := uint32((t.count - 1) / 64)
	for _, v := range t.touched {
		var all uint64
		var leaving [halves]uint64
		for half, bits := range v.holding {
			all, leaving[half^1] = all|bits, bits&^v.holding[half^1]
			v.leaving[half^1].add(word, leaving[half^1])
		}
		v.through.add(word, all)
		for in := range direction(6) {
			var face uint64
			for out := range direction(6) {
				if in/2 != out/2 {
					fitting := leaving[prism{0, in, out}.half()]
					face |= fitting
					v.closing[in][out].add(word, v.ending[out^1]&(fitting|^all))
				}
			}
			v.leavingFace[in^1].add(word, face)
		}
		v.holding, v.ending, v.touched = [halves]uint64{}, [6]uint64{}, false
	}
	t.touched = t.touched[:0]
}
