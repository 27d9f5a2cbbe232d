package shell

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

const home = "index.html"

// LabsFile is the page that lists the labs.
const LabsFile = "labs.html"

func (p Page) bar() g.Node {
	wordmark := h.Div
	if p.File == home {
		wordmark = h.H1
	}
	return h.Header(h.Class("masthead"),
		wordmark(h.Class("wordmark"),
			h.Img(h.Src(p.Assets+"icon.svg"), h.Alt(""), h.Width("28"), h.Height("28")), h.Span(g.Text("Grabbing Cubes"))),
		h.Nav(h.Aria("label", "Site"), p.tab(home, "Play"), p.tab("study.html", "Study"), p.tab("story.html", "Story"),
			p.tab(LabsFile, "Labs")),
		g.If(p.Tools != nil, h.Div(h.Class("masthead-tools"), Live(), p.Tools)))
}

func (p Page) tab(file, label string) g.Node {
	address := file
	if file == home {
		address = "./"
	}
	return h.A(h.Href(address), g.If(file == p.File, h.Aria("current", "page")),
		g.If(file == p.Under, h.Aria("current", "true")), g.Text(label))
}
