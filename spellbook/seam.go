package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/seam"
	"github.com/inkwick/inkwick/item"
)

func init() { seam.Books = privateRules{} }

// privateRules has the rules on which package nethack builds the variants' verbs.
type privateRules struct{}

func (privateRules) handle(a act.Act) handling { return a.Item.(*Book).handle(a) }

func (p privateRules) ReadFor(a act.Act, turns int) item.Result {
	r := reading{handling: p.handle(a), longFor: turns}
	return wayOf(r.opts).open(r)
}

func (p privateRules) Backfire(a act.Act, m *item.Monster) {
	reading{handling: p.handle(a)}.backfire(m)
}

func (p privateRules) Blank(a act.Act) { p.handle(a).blank() }
