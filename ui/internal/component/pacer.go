package component

import "time"

// Results are drawn at most ten times a second, and less often if drawing would
// otherwise take more than a tenth of the time.
const (
	drawTick  = 100 * time.Millisecond
	drawShare = 10
)

// A Pacer keeps a stream of results from spending the page's time on drawing.
type Pacer struct {
	host Host
	draw func()
	due  bool
	took time.Duration
}

// NewPacer returns a pacer that calls draw.
func NewPacer(host Host, draw func()) *Pacer { return &Pacer{host: host, draw: draw} }

// Time runs the costly part of drawing, and notes how long it takes.
func (p *Pacer) Time(costly func()) {
	start := time.Now()
	costly()
	p.took = time.Since(start)
}

// Soon draws once in a while, however often it is called.
func (p *Pacer) Soon() {
	if !p.due {
		p.due = true
		p.host.After(max(drawTick, drawShare*p.took), func() {
			p.due = false
			p.draw()
		})
	}
}
