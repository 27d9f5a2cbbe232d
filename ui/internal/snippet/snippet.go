// Package snippet writes and reads the settings in a page's address, and shows the links and
// HTML with which people share and embed it.
package snippet

import (
	"cmp"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ui "grabbingcubes/ui/internal/component"
)

// An Embed describes something that can be put in a blog post.
type Embed struct {
	Site        string // the URL of the site's folder
	Tag, File   string // the custom element, and the page that it frames
	Params      []Param
	Fragment    string // the Params in a URL, if they need escaping
	Link, Title string // for readers who get no embed
	Height      int    // of the plain iframe
}

func (e Embed) fallback() g.Node { return h.A(h.Href(e.Link), g.Text(e.Title)) }

func (e Embed) frame(more ...g.Node) g.Node {
	return h.IFrame(h.Src(e.Site+e.File+"#"+cmp.Or(e.Fragment, Join(e.Params))), h.Title(e.Title), h.Width("100%"),
		h.Height(strconv.Itoa(e.Height)), h.Style("border:0"), g.Group(more))
}

// Element returns the HTML that uses the custom element.
func (e Embed) Element() string {
	attributes := g.Map(e.Params, func(p Param) g.Node { return g.Attr(p.Name, p.Value) })
	return ui.HTML(g.Group{h.Script(h.Defer(), h.Src(e.Site+"embed.js")), g.Text("\n"), g.El(e.Tag, attributes, e.fallback())})
}

// IFrame returns the HTML for platforms that strip scripts.
func (e Embed) IFrame() string { return ui.HTML(e.frame(h.Loading("lazy"), e.fallback())) }

// local reports whether only this computer can reach the site.
func (e Embed) local() bool {
	_, host, _ := strings.Cut(e.Site, "://")
	if strings.HasPrefix(host, "[::1]") {
		return true
	}
	host = host[:strings.IndexAny(host, ":/")]
	return strings.HasSuffix("."+host, ".localhost") || host == "0.0.0.0" ||
		strings.HasPrefix(host, "127.") && strings.Trim(host, "0123456789.") == ""
}

// Node renders both snippets and a preview, with the outcome of the last copy.
func (e Embed) Node(outcome string) g.Node {
	return g.Group{
		g.If(e.local(), ui.Text("p", "warning", "These point at localhost, which your readers cannot reach. Publish the site, and copy them from there.")),
		Copyable("element", "With a script: it sizes itself", e.Element()),
		Copyable("iframe", "As a plain iframe, where scripts are stripped", e.IFrame()),
		Outcome(outcome),
		ui.Text("h3", "", "Preview"),
		e.frame(h.ID("preview"), h.Class("preview")),
	}
}

// Copyable shows text with a button that sends it as the Arg of the action "copy".
func Copyable(id, label, text string) g.Node {
	id = "snippet-" + id
	return ui.Box("copyable",
		ui.Field(id, label, h.Textarea(h.ID(id), h.ReadOnly(), h.Rows(strconv.Itoa(min(5, 2+len(text)/90))), g.Text(text))),
		ui.Button("copy", "snug", "copy", "Copy", ui.Arg(text)))
}

// CopyOutcome says how copying something went.
func CopyOutcome(what string, err error) string {
	if err != nil {
		return "The browser did not allow copying. Select the text and copy it, or save it."
	}
	return what + " is on your clipboard."
}

// Outcome is the place in a dialog for a CopyOutcome.
func Outcome(text string) g.Node {
	return h.P(h.ID("copied"), h.Class("note outcome"), h.Role("status"), g.Text(text))
}

// Credit is an embed's last line: what it shows, and a link to the same on the site.
func Credit(caption, url string) g.Node {
	return g.Group{
		ui.Text("span", "", caption),
		h.A(h.Href(url), h.Target("_blank"), h.Rel("noopener"), g.Text("Open in Grabbing Cubes")),
	}
}
