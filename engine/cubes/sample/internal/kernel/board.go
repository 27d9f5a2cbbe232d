package kernel

import "grabbingcubes/engine/cubes"

// A board is a position under Through, kept as the lines that are open: those that no move
// has been made on. A cube is there exactly when all three of its lines are open, so a move
// only closes three lines, and the cubes on an open line are the intersection of two sets.
type board[S set] struct {
	shape
	// xy[x] holds each y for which the line through (x, y) is open, and likewise the rest.
	// So every line is listed twice. Arrays of this length need no bounds checks.
	xy, xz, yx, yz, zx, zy [cubes.MaxSide]S
	allX, allY, allZ       S
}

func (b *board[S]) init(s shape) {
	b.shape, b.allX, b.allY, b.allZ = s, fullSet[S](s.nx), fullSet[S](s.ny), fullSet[S](s.nz)
}

func (b *board[S]) fill() {
	for x := range b.nx {
		b.xy[x], b.xz[x] = b.allY, b.allZ
	}
	for y := range b.ny {
		b.yx[y], b.yz[y] = b.allX, b.allZ
	}
	for z := range b.nz {
		b.zx[z], b.zy[z] = b.allX, b.allY
	}
}

// close takes the cubes on the three lines through a cube.
func (b *board[S]) close(x, y, z uint8) {
	remove(&b.xy[x], y)
	remove(&b.yx[y], x)
	remove(&b.xz[x], z)
	remove(&b.zx[z], x)
	remove(&b.yz[y], z)
	remove(&b.zy[z], y)
}
