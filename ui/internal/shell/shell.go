// Package shell renders what all pages share, at build time: the head, the bar and the loader.
package shell

import (
	"cmp"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ui "grabbingcubes/ui/internal/component"
)

// A Page is one HTML file of the site. The bar names the home page and a hidden heading names
// an embed; any other page puts its own h1 in its Body.
type Page struct {
	File, Title, Description string
	Under                    string   // the page in the bar that leads to it, if it is not there itself
	Source                   string   // the footer's credit, if it is not the game's
	Assets                   string   // the folder of the release's assets, with its slash
	Program                  string   // the wasm program that drives it, if any
	Script                   string   // the module that drives a page with no program
	Frames                   []string // the embeds' pages that it shows, which are stored with it
	Styles                   []string // beyond those that all pages have
	Tools                    g.Node   // buttons for the bar
	Body                     g.Node
	Embed                    bool // it lives in other people's pages
}

// themeScript applies the theme that an embed's address names, before the first paint.
const themeScript = `{const m=/[#&]theme=(dark|light)(&|$)/.exec(location.hash);if(m)document.documentElement.dataset.theme=m[1]}`

// failureScript reports a script or style sheet that did not arrive, and works the loader's button.
// It lies in the page because any other file may be the missing one.
const failureScript = `{
const fail=()=>{document.querySelector("#loader p").textContent="Part of this page could not be downloaded."};
addEventListener("error",({target})=>{
if(!target.matches?.("script,link[rel=stylesheet]"))return;
document.documentElement.dataset.state="failed";
if(document.readyState==="loading")addEventListener("DOMContentLoaded",fail);else fail()},true);
addEventListener("click",({target})=>{if(target.matches?.("#loader button"))location.reload()})}`

// HTML returns the whole document.
func (p Page) HTML() string {
	body := h.Body(p.bar(), h.Main(p.Body), p.footer())
	if p.Embed {
		body = h.Body(h.Main(h.H1(h.Class("unseen"), g.Text(p.Title)), p.Body))
	}
	return ui.HTML(h.Doctype(h.HTML(h.Lang("en"), g.If(p.Embed, h.Class("embed")),
		g.If(p.Program != "", g.Group{h.Data("program", p.Program), h.Data("state", "loading")}),
		g.If(p.Frames != nil, h.Data("frames", strings.Join(p.Frames, " "))), p.head(), body)))
}

func (p Page) head() g.Node {
	return h.Head(
		h.Meta(h.Charset("utf-8")),
		h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
		h.TitleEl(g.Text(p.Title)),
		h.Meta(h.Name("description"), h.Content(p.Description)),
		h.Meta(h.Name("color-scheme"), h.Content("light dark")),
		g.If(p.Embed, g.Group{h.Meta(h.Name("robots"), h.Content("noindex")), h.Script(g.Raw(themeScript))}),
		g.If(!p.Embed, installable()),
		property("og:type", "website"),
		property("og:site_name", "Grabbing Cubes"),
		property("og:title", p.Title),
		property("og:description", p.Description),
		h.Meta(h.Name("twitter:card"), h.Content("summary_large_image")),
		g.If(p.Program != "", h.Script(g.Raw(failureScript))),
		h.Link(h.Rel("icon"), h.Href(p.Assets+"icon.svg")),
		g.Map(append([]string{"base.css", "controls.css", "chart.css"}, p.Styles...), func(name string) g.Node {
			return h.Link(h.Rel("stylesheet"), h.Href(p.Assets+name))
		}),
		g.If(p.Program != "", g.Group{
			h.Link(h.Rel("preload"), h.Href(p.Assets+p.Program+".wasm.gz"), h.As("fetch"),
				h.CrossOrigin("anonymous"), g.Attr("fetchpriority", "low")),
			// The host page gives up on a frame that is silent after its load event, which waits for this.
			g.If(p.Embed, h.Script(h.Type("module"), h.Src(p.Assets+"frame.js"))),
			h.Script(h.Type("module"), h.Src(p.Assets+"boot.js")),
		}),
		g.If(p.Frames != nil, g.Group{
			// The service worker knows this page's frames from anyone else's by their referrer.
			h.Meta(h.Name("referrer"), h.Content("same-origin")),
			h.Script(h.Defer(), h.Src("embed.js")),
		}),
		g.If(p.Script != "", h.Script(h.Type("module"), h.Src(p.Assets+p.Script))),
	)
}

func property(name, content string) g.Node {
	return h.Meta(g.Attr("property", name), h.Content(content))
}

func installable() g.Node {
	tint := func(scheme, colour string) g.Node {
		return h.Meta(h.Name("theme-color"), g.Attr("media", "(prefers-color-scheme: "+scheme+")"), h.Content(colour))
	}
	return g.Group{
		tint("light", "#faf9f6"), tint("dark", "#0f1116"),
		h.Link(h.Rel("manifest"), h.Href("manifest.json")),
		h.Link(h.Rel("apple-touch-icon"), h.Href("icon-maskable.png")),
	}
}

func (p Page) footer() g.Node {
	return h.Footer(h.Class("note"),
		g.Text(cmp.Or(p.Source, "After Mike Beeler’s “The Grabbing Cubes Problem” (2016) and Problem 327 of Math Horizons.")+
			" Everything is computed in your browser. "),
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
