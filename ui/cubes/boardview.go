package cubes

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"grabbingcubes/ui/cubes/internal/box3d"
	"grabbingcubes/ui/cubes/internal/layers"
	ui "grabbingcubes/ui/internal/component"
	"grabbingcubes/ui/internal/words"
)

// layerView returns what the layer view shows: nothing, while it is hidden.
func (p *page) layerView() layers.View {
	b := &p.board
	return layers.View{Now: p.match.Now, Visible: b.visible, Preview: b.preview, Cursor: b.cursor, Hidden: b.solid}
}

func (p *page) flatView() g.Node { return p.layerView().Node() }

func (p *page) boardView() g.Node {
	b, now := &p.board, p.match.Now
	class := "pane flat"
	if b.solid {
		class = "pane solid"
	}
	return g.Group{
		ui.Box("tools", p.toolsView()),
		h.Div(h.ID("pane"), h.Class(class), ui.Flag("busy", p.match.Busy()),
			h.Div(h.ID("flat"), ui.Keep(), ui.On(ui.Gesture, "grid-gesture"), g.Iff(p.host == nil, p.flatView)),
			h.Div(h.ID("stage"), h.Class("stage"), ui.Keep(), h.TabIndex("0"), h.Role("application"),
				h.Aria("label", "The box in 3-D. N finds a legal cube, Enter takes it, and V changes to layers."),
				ui.On(ui.Key, "stage-key"), ui.On(ui.Focus, "grid-focus")),
			ui.Text("p", "working", "Working it out…"),
			g.Iff(now.Over(), p.resultView)),
		ui.Box("status", p.statusView()),
	}
}

func (p *page) toolsView() g.Node {
	b, now := &p.board, p.match.Now
	if b.solid {
		depth := now.Box.Side(box3d.LayerAxis(now.Box, now.Rules))
		return g.Group{
			ui.Button("view", "quiet snug", "grid", "Layers", h.ID("view")),
			ui.Field("spread", "Spread", ui.Slider("spread", b.spread, 100)),
			ui.Field("peel", "Peel", ui.Slider("peel", b.peel, max(0, depth-1))),
			ui.Button("reset-view", "quiet bare", "fit", "Reset the view"),
		}
	}
	note, label, off := "Numbers are yields; "+p.layerView().Layout().Axes()+".", "3-D", true
	switch {
	case now.Box.Dims() > 3:
		note += " No 3-D above three dimensions."
	case !box3d.Fits(now.Box):
		note += " No 3-D past " + words.Count(box3d.MaxCubes, "cube") + "."
	case b.status == box3d.Unsupported:
		note += " 3-D needs WebGL2."
	case b.status == box3d.Failed:
		note, label, off = "The 3-D view could not be loaded.", "Retry", false
	default:
		off = false
	}
	return g.Group{
		ui.Button("view", "quiet", "cube", label, h.ID("view"), ui.Off(off)),
		ui.Text("p", "note", note),
		g.If(b.status == box3d.Loading && !off, ui.Progress("Loading the 3-D view", b.progress)),
	}
}

func (p *page) statusView() g.Node {
	b, now := &p.board, p.match.Now
	class, text := "", ""
	switch {
	case b.refusal != "":
		class, text = "refusal", b.refusal
	case b.preview != none:
		text = p.pointedText()
	case now.Over():
		text = "The box is empty."
	case p.readonly():
		text = fmt.Sprintf("%v is next. This game is only for watching.", now.Turn())
	case p.device.Touch:
		text = fmt.Sprintf("%v: tap a gold cube to see its lines, and again to take it.", now.Turn())
	default:
		text = fmt.Sprintf("%v to move: click a gold cube to take it.", now.Turn())
		if b.solid {
			text += " Drag to turn the box; Spread or Peel to look inside."
		}
	}
	return g.Group{
		h.P(h.ID("status"), h.Class(class), g.Text(text)),
		g.If(b.selected && !p.readonly(), ui.Button("take", "primary", "", "Take", h.ID("take"), ui.Off(!now.Legal(b.preview)))),
	}
}

func (p *page) pointedText() string {
	now, c := p.match.Now, p.board.preview
	text := fmt.Sprintf("The cube at %s yields %d", now.Box.Name(c), now.Yields[c])
	if !now.Legal(c) {
		return fmt.Sprintf("%s; the maximum is %d.", text, now.Max)
	}
	return text + "."
}

func (p *page) resultView() g.Node {
	now := p.match.Now
	if now.Box.Volume() == 0 {
		return ui.Box("result", ui.Text("h2", "", "No cubes"), ui.Text("p", "", "A side of 0 makes a game of 0 moves."))
	}
	return h.Div(h.ID("result"), h.Class("result"),
		ui.Text("h2", "", winner(now)), ui.Text("p", "", lengthResult(now)),
		ui.Box("buttons",
			g.If(!p.readonly(), ui.Button("again", "primary", "again", "Again")),
			ui.Button("share", "", "share", "Share"),
			ui.Button("replay", "snug", "play", "Replay")))
}
