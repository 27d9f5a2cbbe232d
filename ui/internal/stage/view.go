package stage

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"grabbingcubes/ui/internal/component"
)

// Node renders the element "stage", whose keys send the action "stage-key".
func Node(label string, more ...g.Node) g.Node {
	return h.Div(h.ID("stage"), h.Class("stage"), component.Keep(), h.TabIndex("0"), h.Role("application"),
		h.Aria("label", label), component.On(component.Key, "stage-key"), g.Group(more))
}

// Tools renders the tools above the 3-D view: a button back to the flat view of a name, a page's
// own controls, and a button that resets the view.
func Tools(flatName string, controls ...g.Node) g.Node {
	return g.Group{
		component.Button("view", "quiet snug", "grid", flatName, h.ID("view")), g.Group(controls),
		component.Button("reset-view", "quiet bare", "fit", "Reset the view"),
	}
}

// FlatTools renders the tools above a flat view: the button that leads to 3-D, a note, and what
// keeps the 3-D view away. The obstacle is the page's own reason, if it has one.
func FlatTools(status Status, progress float64, note, obstacle string) g.Node {
	label, off := "3-D", true
	switch {
	case obstacle != "":
		note += " " + obstacle
	case status == Unsupported:
		note += " 3-D needs WebGL2."
	case status == Failed:
		note, label, off = "The 3-D view could not be loaded.", "Retry", false
	default:
		off = false
	}
	return g.Group{
		component.Button("view", "quiet", "cube", label, h.ID("view"), component.Off(off)),
		component.Text("p", "note", strings.TrimSpace(note)),
		g.If(status == Loading && !off, component.Progress("Loading the 3-D view", progress)),
	}
}
