package beetle

import (
	"math"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

func coordinate(name string, value float64) g.Node {
	return g.Attr(name, strconv.FormatFloat(math.Round(10*value)/10, 'f', -1, 64))
}

func classed(class string) g.Node { return g.If(class != "", h.Class(class)) }

func group(class string, children ...g.Node) g.Node {
	return g.El("g", classed(class), g.Group(children))
}

func path(class, d string) g.Node { return g.El("path", classed(class), g.Attr("d", d)) }

func circle(class string, x, y, r float64) g.Node {
	return g.El("circle", classed(class), coordinate("cx", x), coordinate("cy", y), coordinate("r", r))
}

func rectangle(class string, x, y, width, height float64) g.Node {
	return g.El("rect", classed(class), coordinate("x", x), coordinate("y", y), coordinate("width", width), coordinate("height", height))
}

func label(class string, x, y float64, text string) g.Node {
	return g.El("text", classed(class), coordinate("x", x), coordinate("y", y), g.Text(text))
}
