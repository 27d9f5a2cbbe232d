package study

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ui "grabbingcubes/ui/internal/component"
	"grabbingcubes/ui/internal/shell"
)

const (
	pageFile  = "study.html"
	embedFile = "study-embed.html"
)

// Pages returns the HTML files by name, for a release whose assets lie in this folder.
func Pages(assets string) map[string]string {
	region := ui.Prerender(newState().regions())
	page := shell.Page{
		File: pageFile, Title: "Study · Grabbing Cubes", Assets: assets, Program: "study", Styles: []string{"study.css"},
		Frames:      []string{"embed.html"},
		Description: "Rerun Mike Beeler’s study of Grabbing Cubes in your browser, check every figure, and go past its ranges.",
		Body: g.Group{
			ui.Box("study",
				ui.Box("lede", h.H1(g.Text("Rerun the study")),
					h.P(g.Text("In 2016 Mike Beeler played a thousand random games on each of about a thousand boxes. "+
						"Play them all again here, try other sizes and rules, "), h.A(h.Href("#prove=1"), g.Text("prove his exceptions")), g.Text(", or "),
						h.A(h.Href("#check=all"), g.Text("check the paper claim by claim")), g.Text("."))),
				ui.Box("card launch", region("plan", "", shell.Live()), region("running", "running", shell.Live()), shell.Loader()),
				region("atlas", "card"),
				ui.Box("beside", region("chart", "card"), region("exceptions", "card")),
				region("table", "card"),
				region("proofs", "card", shell.Live()),
				region("getting", "card", shell.Live()),
				region("frontier", "card"),
				region("check", "card", shell.Live())),
			region("overlay", ""),
		},
	}
	hidden := g.Attr("hidden")
	embed := page
	embed.File, embed.Embed, embed.Styles = embedFile, true, []string{"embed.css", "study.css"}
	embed.Frames = nil
	embed.Body = g.Group{
		ui.Box("study", region("running", "card running", hidden), region("atlas", "card"), region("chart", "card", hidden),
			region("exceptions", "card", hidden), region("table", "card", hidden), shell.Loader()),
		region("credit", "credit"), region("overlay", ""),
	}
	return map[string]string{page.File: page.HTML(), embed.File: embed.HTML()}
}
