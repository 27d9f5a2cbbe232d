package component

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// A Region is an element whose children are drawn from state.
type Region struct {
	ID     string
	Render func() g.Node
	// Key, if set, returns a comparable value that holds all that Render depends on.
	// A costly region is then rendered only when its key changes.
	Key func() any
}

// A Screen keeps a page's regions up to date.
type Screen struct {
	host    Host
	regions []Region
	html    map[string]string
	keys    map[string]any
}

// NewScreen returns a screen that draws the regions in order, so one may lie inside an
// element of an earlier one that is marked Keep.
func NewScreen(host Host, regions []Region) *Screen {
	return &Screen{host: host, regions: regions, html: map[string]string{}, keys: map[string]any{}}
}

// Draw shows the regions that have changed since the last call.
func (s *Screen) Draw() {
	for _, region := range s.regions {
		if region.Key != nil {
			key := region.Key()
			if key == s.keys[region.ID] {
				continue
			}
			s.keys[region.ID] = key
		}
		html := HTML(region.Render())
		if old, drawn := s.html[region.ID]; !drawn || html != old {
			s.html[region.ID] = html
			s.host.Show(region.ID, html)
		}
	}
}

// Prerender returns a function that makes a region's element, filled in from the present state.
func Prerender(regions []Region) func(id, class string, more ...g.Node) g.Node {
	content := map[string]g.Node{}
	for _, region := range regions {
		content[region.ID] = region.Render()
	}
	return func(id, class string, more ...g.Node) g.Node {
		return h.Div(h.ID(id), h.Class(class), g.Group(more), content[id])
	}
}

// HTML renders a node, which may be nil.
func HTML(node g.Node) string {
	var out strings.Builder
	_ = g.Group{node}.Render(&out) // a Builder never fails
	return out.String()
}
