// Package overlay holds what lies over any page: its notice, its dialog and what it announces.
package overlay

import (
	"time"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	ui "grabbingcubes/ui/internal/component"
	"grabbingcubes/ui/internal/snippet"
	"grabbingcubes/ui/internal/words"
)

// copiedFor is how long a passing word about the clipboard stays.
const copiedFor = 2500 * time.Millisecond

// An Overlay is the state of the region "overlay". The zero value can be rendered, but not used.
type Overlay struct {
	Notice       string // stays until it is dismissed
	Announcement string // for screen readers
	Modal        string // names the open dialog
	CopyOutcome  string // of the last copy, for the open dialog

	host   ui.Host
	redraw func()
}

// New returns the overlay of a page that draw draws.
func New(host ui.Host, draw func()) Overlay { return Overlay{host: host, redraw: draw} }

// OpenDialog opens the dialog of a name. With "" it closes any.
func (o *Overlay) OpenDialog(name string) { o.Modal, o.CopyOutcome = name, "" }

// Copy puts text on the clipboard and says how that went, calling it what, as in "The link".
func (o *Overlay) Copy(what, text string) {
	o.host.Copy(text, func(err error) {
		outcome := snippet.CopyOutcome(what, err)
		if o.CopyOutcome = outcome; o.Modal == "" {
			o.Notice = outcome
			o.host.After(copiedFor, func() {
				if o.Notice == outcome && err == nil {
					o.Notice = ""
					o.redraw()
				}
			})
		}
		o.redraw()
	})
}

// Report returns a callback that tells of a failure, as in "The picture could not be made: …".
func (o *Overlay) Report(failure string) func(error) {
	return func(err error) {
		if err != nil {
			o.Modal, o.Notice = "", words.Sentence(failure+": "+err.Error())
			o.redraw()
		}
	}
}

// OverlayNode renders the region, with a notice and with the open dialog's title and body.
func (o *Overlay) OverlayNode(notice g.Node, title string, body g.Node) g.Node {
	return g.Group{h.P(h.ID("announcement"), h.Class("unseen"), h.Role("status"), g.Text(o.Announcement)), notice, ui.Dialog(title, body)}
}
