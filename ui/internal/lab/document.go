package lab

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ui "grabbingcubes/ui/internal/component"
	"grabbingcubes/ui/internal/shell"
)

// A Region makes an element. If the id is a region's it is filled in from the opening state, and
// otherwise it holds just the children given. Mark those with controls shell.Live().
type Region = func(id, class string, more ...g.Node) g.Node

// Pages returns the lab's two HTML files by name, for a release whose assets lie in this folder.
// They hold the present state, so they show before any wasm arrives. The layout returns the lab's
// cards; the frame adds the bar, the heading, the loader, the links to other labs and the credit.
func (f *Frame) Pages(assets string, parts Parts, layout func(region Region, embedded bool) g.Node) map[string]string {
	f.parts = parts
	region, about := ui.Prerender(f.regions()), find(f.spec.Name)
	styles := slices.Concat([]string{"board.css", "stage.css", "lab.css"}, f.spec.Styles, []string{f.spec.Name + ".css"})
	page := shell.Page{
		File: f.spec.pageFile(), Under: shell.LabsFile, Title: about.title + " · Grabbing Cubes", Description: about.sentence,
		Source: about.source, Assets: assets, Program: f.spec.Name, Script: f.spec.Script, Styles: styles,
		Tools: g.Group{
			ui.Button("share", "quiet snug", "share", "Share", h.ID("share")),
			ui.Button("embed", "quiet snug", "code", "Embed", h.ID("embed")),
		},
		Body: g.Group{
			ui.Box("lab", lede(about.title, about.sentence), layout(region, false), siblings(f.spec.Name), shell.Loader()),
			region("overlay", ""),
		},
	}
	panel := func(id, class string, more ...g.Node) g.Node {
		hidden := slices.Contains(f.spec.Panels, id) && !slices.Contains(f.spec.Shown, id)
		return region(id, class, g.If(hidden, g.Attr("hidden")), g.Group(more))
	}
	embed := page
	embed.File, embed.Embed, embed.Styles = f.spec.embedFile(), true, slices.Insert(slices.Clone(styles), 2, "embed.css")
	embed.Body = g.Group{ui.Box("lab", layout(panel, true), shell.Loader()), region("credit", "credit"), region("overlay", "")}
	return map[string]string{page.File: page.HTML(), embed.File: embed.HTML()}
}

// Index returns the page that lists the labs.
func Index(assets string) shell.Page {
	const sentence = "Other puzzles whose every state can be counted. Play each one, and see what search and theory say about it."
	return shell.Page{
		File: shell.LabsFile, Title: "Labs · Grabbing Cubes", Description: sentence,
		Assets: assets, Script: "labs.js", Styles: []string{"labs.css"}, Source: "Each lab credits its source on its own page.",
		Body: ui.Box("labs", lede("Labs", sentence), h.Ul(g.Map(catalogue(), func(lab entry) g.Node {
			return h.Li(h.A(h.Class("card"), h.Href(Spec{Name: lab.name}.pageFile()),
				h.SVG(g.Attr("viewBox", "0 0 120 120"), ui.Flag("hidden", true), lab.picture()),
				h.Div(ui.Text("h2", "", lab.title), ui.Text("p", "note", lab.sentence))))
		}))),
	}
}

func lede(title, sentence string) g.Node {
	return ui.Box("lede", h.H1(g.Text(title)), ui.Text("p", "note", sentence))
}

func siblings(name string) g.Node {
	return h.Nav(h.Class("siblings"), h.Aria("label", "Labs"), h.A(h.Href(shell.LabsFile), g.Text("All labs")),
		g.Map(catalogue(), func(lab entry) g.Node {
			return g.If(lab.name != name, h.A(h.Href(Spec{Name: lab.name}.pageFile()), g.Text(lab.title)))
		}))
}
