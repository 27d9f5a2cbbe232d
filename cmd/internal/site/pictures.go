package site

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

var (
	transparent = color.RGBA{}
	night       = color.RGBA{0x14, 0x17, 0x1d, 0xff}
	gold        = color.RGBA{0xf4, 0xd3, 0x6b, 0xff}
	vermilion   = color.RGBA{0xe0, 0x70, 0x1c, 0xff}
	blue        = color.RGBA{0x1c, 0x84, 0xc4, 0xff}
	slate       = color.RGBA{0x8f, 0x99, 0xa8, 0xff}
)

type point struct{ x, y float64 }

// edges lead from a cube's nearest corner to the left, to the right and down, in isometric view.
var edges = [3]point{{-math.Sqrt(3) / 2, -0.5}, {math.Sqrt(3) / 2, -0.5}, {0, 1}}

// faces are the top, left and right ones, each as two edges.
var faces = [3][2]int{{0, 1}, {0, 2}, {1, 2}}

// drawIcon draws one cube, whose edge is a fraction of the picture's size.
func drawIcon(size int, edge float64, background color.RGBA) image.Image {
	picture := blank(size, size, background)
	side := float64(size)
	for face, colour := range []color.RGBA{gold, vermilion, blue} {
		drawTile(picture, point{side / 2, side / 2}, edge*side, face, 0, 0, colour)
	}
	return picture
}

// drawPreview draws a box with the move at its nearest corner picked out.
func drawPreview() image.Image {
	picture := blank(previewWidth, previewHeight, night)
	sides := [3]int{5, 6, 4}
	for face, light := range []float64{1, 0.8, 0.62} {
		for i := range sides[faces[face][0]] {
			for j := range sides[faces[face][1]] {
				colour := slate
				if i == 0 && j == 0 {
					colour = gold
				} else if i == 0 || j == 0 {
					colour = vermilion
				}
				drawTile(picture, point{575, 358}, 58, face, i, j, mix(night, colour, light))
			}
		}
	}
	return picture
}

func blank(width, height int, colour color.RGBA) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(colour), image.Point{}, draw.Src)
	return picture
}

// drawTile draws a rounded square, i and j edges from the corner along a face of a box.
func drawTile(picture *image.RGBA, corner point, edge float64, face, i, j int, colour color.RGBA) {
	const half, radius = 0.465, 0.06
	a, b := edges[faces[face][0]], edges[faces[face][1]]
	s, t := (float64(i)+0.5)*edge, (float64(j)+0.5)*edge
	centre := point{corner.x + s*a.x + t*b.x, corner.y + s*a.y + t*b.y}
	area := (a.x*b.y - a.y*b.x) * edge
	box := image.Rect(int(centre.x-edge), int(centre.y-edge), int(centre.x+edge), int(centre.y+edge)).Intersect(picture.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			dx, dy := float64(x)+0.5-centre.x, float64(y)+0.5-centre.y
			u, v := math.Abs((dx*b.y-dy*b.x)/area), math.Abs((dy*a.x-dx*a.y)/area)
			outside := math.Hypot(max(u-half+radius, 0), max(v-half+radius, 0)) - radius
			if cover := min(0.5-outside*edge*0.8, 1); cover > 0 {
				picture.SetRGBA(x, y, mix(picture.RGBAAt(x, y), colour, cover))
			}
		}
	}
}

func mix(from, to color.RGBA, part float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-part) + float64(b)*part)) }
	return color.RGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), channel(from.A, to.A)}
}
