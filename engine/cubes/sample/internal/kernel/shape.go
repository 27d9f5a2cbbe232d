package kernel

import "grabbingcubes/engine/cubes"

// A shape is a 3-D box with its axes renamed.
type shape struct {
	nx, ny, nz int
	strides    [3]int // of x, y and z, in the box as typed
}

// A column is a line along z.
type column struct{ x, y uint8 }

// newShape sorts the sides, shortest first. Equal sides keep their order.
func newShape(box cubes.Box) shape {
	axes := [3]int{0, 1, 2}
	for _, i := range [...]int{0, 1, 0} {
		if box.Side(axes[i]) > box.Side(axes[i+1]) {
			axes[i], axes[i+1] = axes[i+1], axes[i]
		}
	}
	return turned(box, axes[0], axes[1], axes[2])
}

// turned gives the names x, y and z to these axes of the box.
func turned(box cubes.Box, x, y, z int) shape {
	return shape{box.Side(x), box.Side(y), box.Side(z), [3]int{box.Stride(x), box.Stride(y), box.Stride(z)}}
}

func (s *shape) volume() int { return s.nx * s.ny * s.nz }

// greatestYield is that of a cube in the full box.
func (s *shape) greatestYield() int { return s.nx + s.ny + s.nz - 2 }

// cube returns a cell's index in the box as typed.
func (s *shape) cube(x, y, z uint8) cubes.Cube {
	return cubes.Cube(int(x)*s.strides[0] + int(y)*s.strides[1] + int(z)*s.strides[2])
}

// coords is the inverse of cube.
func (s *shape) coords(c cubes.Cube) (x, y, z uint8) {
	i := uint32(c)
	at := func(axis, side int) uint8 { return uint8(i / uint32(s.strides[axis]) % uint32(side)) }
	return at(0, s.nx), at(1, s.ny), at(2, s.nz)
}
