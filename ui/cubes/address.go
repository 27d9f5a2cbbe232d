package cubes

import (
	"grabbingcubes/ui/cubes/internal/link"
	ui "grabbingcubes/ui/internal/component"
	"grabbingcubes/ui/internal/words"
)

// resume opens the page. The history entry knows most, as it holds undone moves and games
// too long for a URL; then comes the link, and with neither, the game of the last visit.
func (p *page) resume(address ui.Address) {
	switch {
	case address.State != "":
		p.openLink(address.State)
	case address.Fragment != "":
		p.openLink(address.Fragment)
		if games := link.Split(address.Fragment)["games"]; games != "" && p.damage == nil {
			p.random.games = games
			p.randomAction(ui.Event{Action: "simulate"})
			p.host.Reveal("games-card")
		}
	default:
		p.openLink(p.keeper.Stored())
	}
}

// followAddress answers a link pasted into the address bar, or Back and Forward between such links.
func (p *page) followAddress() {
	address := p.host.Address()
	if p.embed != nil {
		p.configure(address.Fragment)
		return
	}
	p.keeper.Forget()
	p.resume(address)
}

// openLink loads what is sound of a fragment. If nothing is, the game stays as it was.
func (p *page) openLink(fragment string) {
	game, dropped, err := link.Split(fragment).Game()
	if err != nil {
		game = p.match.Want
		if p.sharing.kept == nil && p.embed == nil {
			if stored, _, err := link.Split(p.keeper.Stored()).Game(); err == nil {
				game = stored
			}
		}
		dropped = []string{err.Error(), "its game was not loaded"}
	}
	p.load(game)
	for _, clause := range dropped {
		p.damage = append(p.damage, words.Sentence(clause))
	}
}

// keep saves the game whenever it has changed and the engine has accepted it.
func (p *page) keep() {
	s, game := &p.sharing, p.match.Want
	if p.embed != nil || p.match.Busy() || s.kept == p.match.Now && s.keptSeed == game.Seed {
		return
	}
	s.kept, s.keptSeed = p.match.Now, game.Seed
	fragment, _ := p.fragment()
	p.keeper.Keep(fragment, game.String())
}

// fragment returns the link to the position shown, or to its rules alone if that is too long.
func (p *page) fragment() (fragment string, whole bool) {
	game := p.match.Want.Played()
	room := link.MaxURL - len(p.host.Address().Site+"index.html#")
	if len(game.Moves) <= room {
		if fragment = game.String(); len(fragment) <= room {
			return fragment, true
		}
	}
	return game.Fresh().String(), false
}
