// Package beetle is the Beetle lab's page. It exports only what its wasm program and the
// site's builder call.
package beetle

import (
	"grabbingcubes/engine/beetle"
	"grabbingcubes/ui/internal/lab"
)

// A page is the state of the lab.
type page struct {
	*lab.Frame
	rules beetle.Rules
}

// setRules starts a new game under rules that have passed Check. The editor then hears rulesChanged.
func (p *page) setRules(rules beetle.Rules) { p.rules = rules }
