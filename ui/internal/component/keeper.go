package component

import "time"

// Safari allows 100 changes of address in 30 s. A burst and a steady refill stay below that.
const (
	addressBurst  = 20
	addressRefill = 500 * time.Millisecond
)

// A Keeper holds a page's state in the address and in storage, without adding to the history.
type Keeper struct {
	host          Host
	key           string
	want, written kept
	spent         int
}

type kept struct{ fragment, state string }

// NewKeeper returns a keeper that stores under a key.
func NewKeeper(host Host, key string) *Keeper { return &Keeper{host: host, key: key} }

// Stored returns the state that was last kept in any tab, or "".
func (k *Keeper) Stored() string { return k.host.Recall(k.key) }

// Forget says that the address was changed from outside, so that the next Keep writes it.
func (k *Keeper) Forget() { k.want, k.written = kept{}, kept{} }

// Keep puts the fragment in the URL, and the state, which may hold more, in this tab's history
// entry and in storage. It does so at once unless there have just been many changes.
func (k *Keeper) Keep(fragment, state string) {
	k.want = kept{fragment, state}
	if k.want == k.written || k.spent == addressBurst {
		return
	}
	// Either may be refused, and the page plays on without.
	_ = k.host.SetAddress(fragment, state)
	_ = k.host.Remember(k.key, state)
	k.written = k.want
	if k.spent++; k.spent == 1 {
		k.host.After(addressRefill, k.refill)
	}
}

func (k *Keeper) refill() {
	if k.spent--; k.spent > 0 {
		k.host.After(addressRefill, k.refill)
	}
	k.Keep(k.want.fragment, k.want.state)
}
