// Package shell renders what all pages share, at build time: the head, the bar and the loader.
package shell

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ui "grabbingcubes/ui/internal/component"
)

// A Page is one HTML file of the site.
type Page struct {
	File, Title, Description string
	Assets                   string   // the folder of the release's assets, with its slash
	Program                  string   // the wasm program that drives it
	Styles                   []string // beyond those that all pages have
	Tools                    g.Node   // buttons for the bar
	Body                     g.Node
	Embed                    bool // it lives in other people's pages
}

// modules are fetched side by side, where imports alone would fetch them one after another.
var modules = []string{"wasm_exec.js", "load.js", "browser.js", "dom.js", "morph.js", "stage.js", "stage-input.js", "stage-labels.js"}

// themeScript applies the theme that an embed's address names, before the first paint.
const themeScript = `{const m=/[#&]theme=(dark|light)(&|$)/.exec(location.hash);if(m)document.documentElement.dataset.theme=m[1]}`

// HTML returns the whole document.
func (p Page) HTML() string {
	body := h.Body(p.bar(), h.Main(p.Body), footer())
	if p.Embed {
		body = h.Body(h.Main(h.H1(h.Class("label"), g.Text(p.Title)), p.Body))
	}
	return ui.HTML(h.Doctype(h.HTML(h.Lang("en"), g.If(p.Embed, h.Class("embed")),
		h.Data("program", p.Program), h.Data("state", "loading"), p.head(), body)))
}

func (p Page) head() g.Node {
	return h.Head(
		h.Meta(h.Charset("utf-8")),
		h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
		h.TitleEl(g.Text(p.Title)),
		h.Meta(h.Name("description"), h.Content(p.Description)),
		h.Meta(h.Name("color-scheme"), h.Content("light dark")),
		g.If(p.Embed, g.Group{h.Meta(h.Name("robots"), h.Content("noindex")), h.Script(g.Raw(themeScript))}),
		h.Link(h.Rel("icon"), h.Href(p.Assets+"icon.svg")),
		g.Map(append([]string{"base.css", "controls.css", "chart.css"}, p.Styles...), func(name string) g.Node {
			return h.Link(h.Rel("stylesheet"), h.Href(p.Assets+name))
		}),
		g.Map(modules, func(name string) g.Node { return h.Link(h.Rel("modulepreload"), h.Href(p.Assets+name)) }),
		h.Script(h.Type("module"), h.Src(p.Assets+"boot.js")),
	)
}

func (p Page) bar() g.Node {
	return h.Header(h.Class("masthead"),
		h.H1(h.Img(h.Src(p.Assets+"icon.svg"), h.Alt(""), h.Width("28"), h.Height("28")), g.Text("Grabbing Cubes")),
		h.Div(h.Class("masthead-tools"), Live(), p.Tools))
}

func footer() g.Node {
	return h.Footer(h.Class("note"),
		g.Text("After Mike Beeler’s “The Grabbing Cubes Problem” (2016) and Problem 327 of Math Horizons. "+
			"Everything is computed in your browser. "),
		h.A(h.Href("licenses.txt"), g.Text("Licences")))
}

// Live marks a part of the page that can be used only once the program runs.
func Live() g.Node { return g.Group{h.Data("live", ""), g.Attr("inert")} }

// Loader returns the place where boot.js reports on the program's download.
func Loader() g.Node {
	return h.Div(h.ID("loader"), h.Class("loader"),
		h.P(h.Role("status"), g.Text("Loading the engine…")),
		h.Progress(h.Aria("label", "Download"), h.Max("1"), h.Value("0")),
		h.Button(h.Type("button"), h.Class("button primary"), g.Text("Try again")),
		h.NoScript(g.Text("This page needs JavaScript and WebAssembly.")))
}
