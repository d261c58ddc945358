package effect

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// longDetection is the turns of sensing monsters from which another casting adds only one.
const longDetection = 300

func (c casting) search() {
	switch {
	case c.spell.Subject == event.Objects:
		c.searchObjects()
	case len(c.spell.Only)+len(c.spell.Unless) > 0:
		c.searchSome()
	case c.spell.dice != nil:
		c.senseMonsters()
	case c.anyMonster():
		c.Reveal(ids.RevealMonsters)
		c.Exercise(event.Wis)
	default:
		c.feel(ids.FeelingThreatened)
	}
}

// anyMonster also trusts the scene's own list, so that a game need not answer the query.
func (c casting) anyMonster() bool {
	return c.Find(event.Monsters) != event.Nowhere || len(c.Monsters()) > 0
}

// searchSome shows the monsters that pass "only" and "unless".
func (c casting) searchSome() {
	e := act.New[event.Reveal](ids.RevealSome)
	c.EachMonster(func(m *item.Monster) {
		if c.suits(m) {
			e.Monsters = append(e.Monsters, m.Who())
		}
	})
	if e.N = len(e.Monsters); e.N == 0 {
		c.Tell(ids.EffectNoneFound)
		return
	}
	act.Send(c.Act, e)
}

func (c casting) senseMonsters() {
	turns := 1
	if c.Hero.DetectingTurns < longDetection {
		turns = c.turns(c.spell.dice)
	}
	e := act.New[event.Afflict](ids.StatusDetecting)
	e.Word, e.Turns, e.N = string(item.Detecting), turns, turns
	act.Send(c.Act, e)
	if !c.anyMonster() {
		c.Tell(ids.FeelingLonely)
	}
}

func (c casting) searchObjects() {
	if c.improved {
		for _, it := range c.Pack() {
			shared.See(c.With(it))
		}
	}
	switch c.Find(event.Objects) {
	case event.Nowhere:
		c.feel(ids.FeelingLack)
		return
	case event.Elsewhere:
		c.show(ids.RevealObjects)
	case event.Here:
		c.Tell(ids.UnderfootObjects)
	case event.Stale:
		c.Tell(ids.LackObjects)
	}
	c.Exercise(event.Wis)
}

// feel ends a search that has found nothing.
func (c casting) feel(feeling notice.ID) {
	c.Tell(act.If(c.Is(item.Novice), notice.FeelingStrange, feeling))
}

func (c casting) show(id notice.ID) {
	e := act.New[event.Reveal](id)
	e.Detailed = c.improved
	act.Send(c.Act, e)
}

func (c casting) reveal() {
	if c.spell.Subject == event.Vicinity {
		c.show(ids.RevealVicinity)
		return
	}
	c.Exercise(event.Wis)
	if !c.Is(item.Swallowed) {
		c.Reveal(ids.RevealHidden)
	}
}

func (l listing) search() []table.Send {
	switch {
	case l.Subject == event.Objects:
		return table.Needs(notice.QueryFind, ids.RevealObjects)
	case len(l.Only)+len(l.Unless) > 0:
		return table.Needs(ids.RevealSome)
	}
	return slices.Concat(
		table.May(notice.QueryFind), table.Needs(ids.RevealMonsters), table.Only(l.ImprovedDice != "", table.Needs(ids.StatusDetecting)))
}

func (l listing) reveal() []table.Send {
	return table.Needs(act.If(l.Subject == event.Vicinity, ids.RevealVicinity, ids.RevealHidden))
}
