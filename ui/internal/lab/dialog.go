package lab

import (
	g "maragu.dev/gomponents"

	ui "grabbingcubes/ui/internal/component"
	"grabbingcubes/ui/internal/snippet"
)

// OpenDialog opens the dialog that Parts.Dialog renders under this name. With "" it closes any.
func (f *Frame) OpenDialog(name string) { f.dialog, f.copied = name, "" }

// Dialog returns the name of the open dialog, or "". While it is "share" or "embed", a lab should
// pause whatever changes its Params, as the dialog shows them.
func (f *Frame) Dialog() string { return f.dialog }

// Copy puts text on the clipboard and says how that went, calling it what, as in "The board".
func (f *Frame) Copy(what, text string) {
	f.Host.Copy(text, func(err error) {
		outcome := snippet.CopyOutcome(what, err)
		if f.copied = outcome; f.dialog == "" {
			f.Notice = outcome
			f.After(snippet.CopiedFor, func() {
				if f.Notice == outcome && err == nil {
					f.Notice = ""
				}
			})
		}
		f.Draw()
	})
}

// Copied is the place in a lab's own dialog for how the last Copy went.
func (f *Frame) Copied() g.Node { return snippet.Outcome(f.copied) }

func (f *Frame) dialogAction(e ui.Event) bool {
	switch e.Action {
	case "share":
		f.OpenDialog(e.Action)
		f.Copy("The link", f.url())
	case "embed":
		f.OpenDialog(e.Action)
	case "close":
		f.OpenDialog("")
	case "copy":
		f.Copy("It", e.Arg)
	default:
		return false
	}
	return true
}

func (f *Frame) overlayView() g.Node {
	var title string
	var body g.Node
	switch f.dialog {
	case "":
	case "share":
		title, body = "Share this", g.Group{
			snippet.Copyable("link", "Link", f.url()), f.Copied(), g.Iff(f.parts.Sharing != nil, f.parts.Sharing),
		}
	case "embed":
		title, body = "Embed this", snippet.Embed{
			Site: f.Host.Address().Site, Tag: "grabbing-cubes-" + f.spec.Name, File: f.spec.embedFile(),
			Params: f.parts.Params(), Fragment: f.fragment(), Link: f.url(), Title: f.parts.Caption(), Height: f.spec.Height,
		}.Node(f.copied)
	default:
		title, body = f.parts.Dialog(f.dialog)
	}
	return g.Group{ui.Announcement(f.Announcement), ui.Notice(f.Notice), ui.Dialog(title, body)}
}
