package slide

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grabbingcubes/ui/internal/chart"
	"grabbingcubes/ui/internal/uitest"
)

// visitCard opens the page with one card of analysis, and runs no job yet.
func visitCard[Card part](fragment string, newCard func(*page) Card) (Card, *uitest.Browser) {
	b := uitest.New(fragment)
	p := newPage(b, b.Pools(Engine))
	card := newCard(p)
	p.parts = []part{card}
	p.Start(p.frameParts())
	return card, b
}

func TestTheGraphLightsPathsAndFollowsPlay(t *testing.T) {
	c, b := visitCard("board=zhang-1", newGraphCard)
	b.Wait(0)
	wantWords(t, b, "graph", "42 states joined by 54 moves")
	shape := b.Regions["multiway-shape"]
	b.Do("graph-pointer", "point 41")
	wantWords(t, b, "graph", "Another state 11 moves from the start")
	b.Do("graph-pointer", "pick 41")
	wantWords(t, b, "graph", "from the board now to the chosen state, 11 moves")
	b.Do("graph-target")
	wantBoard(t, c.p.target, c.graph().States[41].String())

	b.Do("graph-pin")
	edge := c.graph().Edges[53]
	b.Do("graph-pointer", "pick "+strconv.Itoa(edge[0]))
	wantWords(t, b, "graph", "from the state marked “from” to the chosen state, 1 move.")
	b.Do("graph-go")
	if c.current != edge[0] || !c.p.now().Equal(c.graph().States[edge[0]]) {
		t.Errorf("the mark is on %d and the board is %v, want state %d", c.current, c.p.now(), edge[0])
	}
	b.Do("graph-pin")
	b.Do("graph-pointer", "pick -1")
	wantWords(t, b, "graph", "from the board now to the target, 1 move.")

	if b.Regions["multiway-shape"] != shape {
		t.Error("play changed the layout")
	}
	if b.Do("graph-layout", "layered"); b.Regions["multiway-shape"] == shape {
		t.Error("the second layout is the first")
	}
	b.Do("graph-dot")
	b.Do("graph-graphml")
	dot, ml := string(b.Files["slide-2x2x2.dot"]), string(b.Files["slide-2x2x2.graphml"])
	if strings.Count(dot, " -- ") != 54 || strings.Count(ml, "<node ") != 42 {
		t.Errorf("the files hold\n%s\n%s", dot, ml)
	}
}

func TestTheStartIsLabelledOnceItIsLeft(t *testing.T) {
	c, b := visitCard("board=zhang-1", newGraphCard)
	b.Wait(0)
	b.Do("graph-pointer", "pick 41")
	for _, action := range []string{"graph-go", "graph-target"} {
		b.Do(action)
		if !slices.ContainsFunc(c.marks(), func(m chart.Mark) bool { return m.Node == 0 && strings.Contains(m.Label, "start") }) {
			t.Errorf("after %s the marks are %v", action, c.marks())
		}
	}
}

func TestALargeGraphIsNotDrawn(t *testing.T) {
	c, b := visitCard("board=zhang-1", newGraphCard)
	b.Do("preset", "8-puzzle") // before the first board's answer
	wantWords(t, b, "graph", "This one has 181,440 states")
	if c.graph() != nil || b.Regions["multiway-shape"] != "" {
		t.Error("a graph is drawn")
	}
	_, b = visitCard("board=3x3:0.0.1.2.3.4.5.6.7", newGraphCard)
	b.Wait(0)
	wantWords(t, b, "graph", "only its figures follow")
}

func TestAFailedLayoutIsReportedAndRepeated(t *testing.T) {
	_, b := visitCard("board=zhang-1", newGraphCard)
	b.Failure = errors.New("the engine stopped")
	b.Wait(0)
	wantWords(t, b, "graph", "The engine stopped.")
	b.Failure = nil
	b.Do("graph-again")
	wantWords(t, b, "graph", "42 states")
}
