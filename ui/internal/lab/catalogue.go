package lab

import (
	"strconv"

	g "maragu.dev/gomponents"

	ui "grabbingcubes/ui/internal/component"
)

// An entry presents a lab, in the list of labs and at the head of its own page.
type entry struct {
	name, title, sentence string
	source                string        // the footer's credit
	picture               func() g.Node // on a 120 × 120 grid, in the classes of labs.css
}

func catalogue() []entry {
	return []entry{
		{
			"slide", "Sliding blocks",
			"Slide tiles in up to eight dimensions, see the graph of every position, and find the shortest way between two.",
			"After Eddy Zhang’s “Analyzing higher dimensions of the sliding block puzzle” (2025).",
			slidePicture,
		},
	}
}

func find(name string) entry {
	for _, lab := range catalogue() {
		if lab.name == name {
			return lab
		}
	}
	panic("the catalogue has no lab called " + name)
}

// slidePicture draws the 8-puzzle with its last tile on the way home.
func slidePicture() g.Node {
	var tiles g.Group
	for i := range 8 {
		x, y, class := 8+36*(i%3), 8+36*(i/3), "piece"
		if i == 7 {
			x, class = x+22, "piece lit"
		}
		tiles = append(tiles, g.El("g", g.Attr("class", class),
			g.El("rect", ui.Int("x", x), ui.Int("y", y), ui.Int("width", 32), ui.Int("height", 32), ui.Int("rx", 6)),
			g.El("text", ui.Int("x", x+16), ui.Int("y", y+22), g.Text(strconv.Itoa(i+1)))))
	}
	return g.Group{tiles, g.El("path", g.Attr("class", "stroke"), g.Attr("d", "M61 96H47m6-6-6 6 6 6"))}
}
