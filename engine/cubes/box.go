package cubes

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The limits of a box.
const (
	MaxDims   = 6
	MaxSide   = 256
	MaxVolume = 1 << 20
)

// A Box is the size of a game: 1 to 6 sides, in the order typed. Boxes compare with ==.
type Box struct {
	sides [MaxDims]int
	dims  int
}

// A Cube is a cell of a box, by its index with the last axis fastest.
type Cube int32

// NewBox returns the box with these sides, or names the limit that they pass.
func NewBox(sides ...int) (Box, error) {
	if len(sides) == 0 {
		return Box{}, errors.New("no size given; write a box like 5x13x31")
	}
	if len(sides) > MaxDims {
		return Box{}, fmt.Errorf("the box has %d sides, but the most is %d", len(sides), MaxDims)
	}
	box := Box{dims: len(sides)}
	volume := int64(1)
	for axis, side := range sides {
		if side < 0 || side > MaxSide {
			return Box{}, sideError(strconv.Itoa(side))
		}
		box.sides[axis] = side
		volume *= int64(side)
	}
	if volume > MaxVolume {
		return Box{}, fmt.Errorf("%v holds %d cubes, but the most is %d", box, volume, MaxVolume)
	}
	return box, nil
}

func sideError(side string) error {
	return fmt.Errorf("a side of %s is out of range; a side is from 0 to %d", side, MaxSide)
}

// Dims returns the number of sides.
func (b Box) Dims() int { return b.dims }

// Side returns the length along an axis, counted from 0.
func (b Box) Side(axis int) int { return b.sides[axis] }

// Sides returns the lengths along all axes.
func (b Box) Sides() []int { return slices.Clone(b.sides[:b.dims]) }

// Volume returns the number of cubes in the full box.
func (b Box) Volume() int { return b.sides[0] * b.Stride(0) }

// Stride returns the difference in index between neighbours along an axis.
func (b Box) Stride(axis int) int {
	stride := 1
	for a := axis + 1; a < b.dims; a++ {
		stride *= b.sides[a]
	}
	return stride
}

// Coord returns a cube's coordinate on one axis.
func (b Box) Coord(c Cube, axis int) int { return int(c) / b.Stride(axis) % b.sides[axis] }

// Coords returns all of a cube's coordinates.
func (b Box) Coords(c Cube) []int {
	coords := make([]int, b.dims)
	for axis := range coords {
		coords[axis] = b.Coord(c, axis)
	}
	return coords
}

// CubeAt returns the cube with these coordinates, or says why the box has none.
func (b Box) CubeAt(coords ...int) (Cube, error) {
	if len(coords) != b.dims {
		return 0, fmt.Errorf("a cube of %v has %d coordinates, not %d", b, b.dims, len(coords))
	}
	index := 0
	for axis, at := range coords {
		if b.sides[axis] == 0 {
			return 0, fmt.Errorf("%v has no cubes", b)
		}
		if at < 0 || at >= b.sides[axis] {
			return 0, fmt.Errorf("%s is outside %v, where %s runs from 0 to %d",
				join(coords, " "), b, AxisName(axis), b.sides[axis]-1)
		}
		index = index*b.sides[axis] + at
	}
	return Cube(index), nil
}

// Name returns a cube's coordinates as transcripts and messages write them: "2 1 2".
func (b Box) Name(c Cube) string { return join(b.Coords(c), " ") }

// String returns the size in the form 5x13x31.
func (b Box) String() string { return join(b.sides[:b.dims], "x") }

// MarshalText writes the size as String does.
func (b Box) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads the size as ParseBox does.
func (b *Box) UnmarshalText(text []byte) error {
	box, err := ParseBox(string(text))
	if err == nil {
		*b = box
	}
	return err
}

const axisNames = "xyzwvu"

// AxisName returns the letter of an axis: x, y, z, then w, v, u.
func AxisName(axis int) string { return axisNames[axis : axis+1] }

func join(numbers []int, separator string) string {
	parts := make([]string, len(numbers))
	for i, n := range numbers {
		parts[i] = strconv.Itoa(n)
	}
	return strings.Join(parts, separator)
}
