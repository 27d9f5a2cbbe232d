package sample

// A Bin counts the games that gave one value.
type Bin struct {
	Count int64 `json:"count"`
	// First is the lowest number among those games.
	First int64 `json:"first"`
}

// A Tally sums up some games. The zero value is a tally of none.
type Tally struct {
	Games int64 `json:"games"`
	// Lengths sorts the games by their number of moves.
	Lengths map[int]Bin `json:"lengths"`
	// Alice sorts the games by Alice's total.
	Alice map[int]Bin `json:"alice"`
}

// Merge adds the games of another tally. The order of merging makes no difference.
func (t *Tally) Merge(other Tally) {
	t.Games += other.Games
	for length, bin := range other.Lengths {
		add(&t.Lengths, length, bin)
	}
	for total, bin := range other.Alice {
		add(&t.Alice, total, bin)
	}
}

func add(bins *map[int]Bin, value int, bin Bin) {
	if *bins == nil {
		*bins = map[int]Bin{}
	}
	if old, ok := (*bins)[value]; ok {
		bin = Bin{Count: old.Count + bin.Count, First: min(old.First, bin.First)}
	}
	(*bins)[value] = bin
}

// A binCache stands before a map of bins, as a map costs as much as a small game's move.
// Each value has one slot, and a value that finds it taken sends the holder to the map.
type binCache [128]struct {
	value int
	Bin
}

// count adds a game, whose number must be the greatest since the last flush.
func (c *binCache) count(bins *map[int]Bin, value int, game int64) {
	slot := &c[uint(value)%uint(len(c))]
	if slot.Count > 0 && slot.value != value {
		add(bins, slot.value, slot.Bin)
		slot.Count = 0
	}
	if slot.Count == 0 {
		slot.value, slot.First = value, game
	}
	slot.Count++
}

func (c *binCache) flush(bins *map[int]Bin) {
	for i := range c {
		if slot := &c[i]; slot.Count > 0 {
			add(bins, slot.value, slot.Bin)
			slot.Count = 0
		}
	}
}
