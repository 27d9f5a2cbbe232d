package count

import "math/bits"

// heads grows every head, and keeps the tails that it has not hit.
//
// The four prisms that can come next all lie in one cell. So the tails through that cell are struck
// once for all four, and the few that leave room are put back for each in turn.
type heads struct {
	*tails
	alive          *[tailWords]uint64
	struck, spared []chunk // stacks
	shapes, closed uint64
	pulse          func()
}

const tailWords = 1 << (2 * freeTail) / 64

func (h *heads) count(from prism, length int) (shapes, closed uint64) {
	if length == 0 {
		return h.tails.count, 0
	}
	if h.alive == nil {
		h.alive = new([tailWords]uint64)
		for i := range h.alive {
			h.alive[i] = ^uint64(0)
		}
	}
	h.shapes, h.closed = 0, 0
	h.grow(from, length, h.tails.count)
	return h.shapes, h.closed
}

// among counts the tails of a set that are alive.
func (h *heads) among(s set) (n uint64) {
	alive := h.alive
	for ; len(s) >= 4; s = s[4:] {
		n += uint64(bits.OnesCount64(s[0].bits&alive[s[0].word%tailWords]) + bits.OnesCount64(s[1].bits&alive[s[1].word%tailWords]) +
			bits.OnesCount64(s[2].bits&alive[s[2].word%tailWords]) + bits.OnesCount64(s[3].bits&alive[s[3].word%tailWords]))
	}
	for _, c := range s {
		n += uint64(bits.OnesCount64(c.bits & alive[c.word%tailWords]))
	}
	return n
}

// push adds the tails of a set that are alive to a stack, and counts them.
func (h *heads) push(stack []chunk, s set) (_ []chunk, n uint64) {
	alive := h.alive
	for _, c := range s {
		if c.bits &= alive[c.word%tailWords]; c.bits != 0 {
			stack, n = append(stack, c), n+uint64(bits.OnesCount64(c.bits))
		}
	}
	return stack, n
}

func (h *heads) toggle(chunks []chunk) {
	alive := h.alive
	for _, c := range chunks {
		alive[c.word%tailWords] ^= c.bits
	}
}

// grow adds length more prisms to a head that this many tails fit.
func (h *heads) grow(end prism, length int, living uint64) {
	var v *visit
	if at := h.visitOf[end.cell+steps[end.out&7]]; at > 0 {
		v = h.visits[at-1]
	}
	if length == 1 {
		h.finish(end, v, living)
		return
	}
	if length == freeHead-3 && h.pulse != nil {
		h.pulse()
	}
	var marks [5]int
	var spared [4]uint64
	base := len(h.struck)
	if v != nil {
		marks[0] = len(h.spared)
		for turn := range uint8(4) {
			h.spared, spared[turn] = h.push(h.spared, v.leaving[end.next(turn).half()])
			marks[turn+1] = len(h.spared)
		}
		var struck uint64
		h.struck, struck = h.push(h.struck, v.through)
		living -= struck
		h.toggle(h.struck[base:])
	}
	for turn := range uint8(4) {
		if p := end.next(turn); living+spared[turn] > 0 && h.space.lay(p) {
			h.toggle(h.spared[marks[turn]:marks[turn+1]])
			h.grow(p, length-1, living+spared[turn])
			h.toggle(h.spared[marks[turn]:marks[turn+1]])
			h.space.lift(p)
		}
	}
	if v != nil {
		h.toggle(h.struck[base:])
		h.struck, h.spared = h.struck[:base], h.spared[:marks[0]]
	}
}

// finish counts the snakes for each last prism, without placing it.
func (h *heads) finish(end prism, v *visit, living uint64) {
	empty := h.space[end.cell+steps[end.out&7]] == 0
	if v != nil {
		living -= h.among(v.through)
	}
	if empty {
		if h.shapes += 4 * living; v != nil {
			h.shapes += h.among(v.leavingFace[end.out^1])
		}
		if v == nil || !h.loops {
			return
		}
	}
	for turn := range uint8(4) {
		p := end.next(turn)
		if !h.space.fits(p) {
			continue
		}
		if !empty {
			// A tail in this cell has the one half that is free, so it is hit.
			h.shapes += living
		}
		if v != nil {
			h.closed += h.among(v.closing[p.in][p.out])
		}
	}
}
