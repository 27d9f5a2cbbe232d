package kernel

import (
	"math/bits"

	"grabbingcubes/engine/cubes"
)

// grabbing plays Grabbing Cubes under Through, a word of cubes at a time.
//
// A cube's yield is the sum of the counts of its three lines, less 2. Yields only fall, so
// the cubes that tie for the greatest sum are gathered once for each level of that sum, and
// a move only strikes out those whose lines it touched.
type grabbing[S set] struct {
	board[S]
	alongX [cubes.MaxSide]counts[S] // by y, then z
	alongY [cubes.MaxSide]counts[S] // by x, then z
	alongZ [cubes.MaxSide]counts[S] // by x, then y
	tops   counts[S]                // alongX[y].top, by y
	ties   []tie                    // room for every word of every column
}

// A tie is the legal cubes in one word of a column.
type tie struct {
	cubes  uint64
	before int32 // the number of cubes in the ties before this one
	spot   spot
}

// A spot is a word of a column, packed so that it moves in one piece.
type spot uint32

func newSpot(x, y uint8, w int) spot { return spot(x) | spot(y)<<8 | spot(w)<<16 }

func (s spot) split() (x, y uint8, w uint) { return uint8(s), uint8(s >> 8), uint(s >> 16) }

func newGrabbing[S set](s shape) *grabbing[S] {
	g := new(grabbing[S])
	g.init(s)
	g.ties = make([]tie, s.nx*s.ny*len(g.allZ))
	for x := range s.nx {
		g.alongY[x].atLeast, g.alongZ[x].atLeast = make([]S, s.ny+1), make([]S, s.nz+1)
	}
	for y := range s.ny {
		g.alongX[y].atLeast = make([]S, s.nx+1)
	}
	g.tops.atLeast = make([]S, s.nx+1)
	return g
}

func (g *grabbing[S]) Play(t *Table) {
	g.refill()
	sum := g.nx + g.ny + g.nz
	for _, move := range t.Opening {
		g.take(g.coords(move.Cube))
		sum = move.Yield + 2
	}
	for left := g.volume() - t.taken; left > 0; sum-- {
		t.spend(len(g.ties))
		g.settle()
		ties, options := g.gather(sum)
		for options == 0 {
			sum--
			ties, options = g.gather(sum)
		}
		for options > 0 {
			x, y, z := nth(ties, t.stream.Below(options))
			if t.Record {
				t.record(g.cube(x, y, z), sum-2, options)
			}
			t.score(sum - 2)
			t.spend(moveWork + sum + len(ties))
			left -= sum - 2
			g.take(x, y, z)
			ties, options = g.strike(ties)
		}
	}
}

func (g *grabbing[S]) refill() {
	g.fill()
	for x := range g.nx {
		g.alongY[x].fill(g.allZ)
		g.alongZ[x].fill(g.allY)
	}
	for y := range g.ny {
		g.alongX[y].fill(g.allZ)
	}
	g.tops.fill(g.allY)
}

// settle begins a level: it makes every top exact.
func (g *grabbing[S]) settle() {
	for x := range g.nx {
		g.alongY[uint8(x)].settle(&g.xz[uint8(x)])
		g.alongZ[uint8(x)].settle(&g.xy[uint8(x)])
	}
	for y := range g.ny {
		lines := &g.alongX[uint8(y)]
		old := lines.top
		lines.settle(&g.yz[uint8(y)])
		for ; old > lines.top; old-- {
			g.tops.lowerOne(uint8(y), old)
		}
	}
	g.tops.settle(&g.allY)
}

// gather lists the cubes whose lines add up to sum, in x, y, z order, and counts them.
// No cube may have a greater sum.
func (g *grabbing[S]) gather(sum int) (ties []tie, options int) {
	n := 0
	for i := range g.nx {
		x := uint8(i)
		alongY := &g.alongY[x]
		if alongY.top == 0 || alongY.top+g.alongZ[x].top+g.tops.top < sum {
			continue
		}
		for v := 0; ; v++ {
			// A column is worth a look only if it would reach the sum with the fullest lines
			// of its two planes. About one in four does.
			ys := g.alongZ[x].reaching(&g.tops, sum-alongY.top, v) & g.xy[x][v]
			for ; ys != 0; ys &= ys - 1 {
				y := lowest(v, ys)
				need := sum - countBoth(&g.xz[x], &g.yz[y])
				for w := 0; ; w++ {
					zs := alongY.reaching(&g.alongX[y], need, w) & g.xz[x][w] & g.yz[y][w]
					g.ties[n] = tie{zs, int32(options), newSpot(x, y, w)}
					n += one(zs != 0)
					options += bits.OnesCount64(zs)
					if last[S](w) {
						break
					}
				}
			}
			if last[S](v) {
				break
			}
		}
	}
	return g.ties[:n], options
}

// take plays a move. Each cube that goes is on one line that closes and two that lose a cube.
func (g *grabbing[S]) take(x, y, z uint8) {
	for w := 0; ; w++ {
		xs, ys, zs := g.yx[y][w]&g.zx[z][w], g.xy[x][w]&g.zy[z][w], g.xz[x][w]&g.yz[y][w]
		g.alongX[y].lower(w, zs)
		g.alongY[x].lower(w, zs)
		g.alongZ[x].lower(w, ys)
		for ; xs != 0; xs &= xs - 1 {
			i := lowest(w, xs)
			g.alongY[i].lowerOne(z, countBoth(&g.xy[i], &g.zy[z]))
			g.alongZ[i].lowerOne(y, countBoth(&g.xz[i], &g.yz[y]))
		}
		for ; ys != 0; ys &= ys - 1 {
			j := lowest(w, ys)
			g.alongX[j].lowerOne(z, countBoth(&g.yx[j], &g.zx[z]))
		}
		if last[S](w) {
			break
		}
	}
	g.close(x, y, z)
}

// strike keeps the ties whose three lines have lost no cube at this level, and counts them.
func (g *grabbing[S]) strike(ties []tie) (kept []tie, options int) {
	n := 0
	for i := range ties {
		spot := ties[i].spot
		x, y, w := spot.split()
		w %= uint(len(g.allZ))
		zs := ties[i].cubes & g.alongY[x].kept[w] & g.alongX[y].kept[w] & -member(&g.alongZ[x].kept, y)
		ties[n] = tie{zs, int32(options), spot}
		n += one(zs != 0)
		options += bits.OnesCount64(zs)
	}
	return ties[:n], options
}

// nth returns the cube at place n among the ties, counted from 0.
func nth(ties []tie, n int) (x, y, z uint8) {
	at := 0
	for span := len(ties); span > 1; span -= span >> 1 {
		at += span >> 1 & -one(int(ties[at+span>>1].before) <= n)
	}
	t := &ties[at]
	x, y, w := t.spot.split()
	return x, y, uint8(w*64) + nthBit(t.cubes, byteTotals(t.cubes), n-int(t.before))
}
