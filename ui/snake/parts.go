package snake

import (
	"grabbingcubes/ui/internal/lab"
)

// A page is the state of the lab. At build time its Host and newPool are nil.
type page struct {
	*lab.Frame
	newPool func(size int) Workers
}
