package rival

// tableBits is the most binary digits in a slot's number. A full table takes 5 MB.
const tableBits = 17

// An entry is what a search found out about a position. It holds the whole position, so a
// clash of slots loses an entry but never gives a false one.
type entry struct {
	present set
	value   int16
	depth   int16
	best    uint8 // a cell
	bound   bound
	certain bool
}

// A bound says on which side of an entry's value the true one lies. Both bits make it exact.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// A table remembers positions. It starts small, as most of a short search would go on clearing it.
type table struct {
	entries []entry
	bits    int
	stores  int
}

func newTable() table { return table{entries: make([]entry, 1<<8), bits: 8} }

func (t *table) slot(present *set) *entry {
	var hash uint64
	for _, word := range present {
		hash = (hash ^ hash>>32 ^ word) * 0x9e3779b97f4a7c15
	}
	return &t.entries[hash>>(64-t.bits)]
}

func (t *table) store(e entry) {
	if t.stores++; t.stores > len(t.entries)/2 && t.bits < tableBits {
		old := t.entries
		t.bits += 3
		t.entries = make([]entry, 1<<t.bits)
		for i := range old {
			if old[i].bound != 0 {
				*t.slot(&old[i].present) = old[i]
			}
		}
	}
	*t.slot(&e.present) = e
}
