package spell

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// longDetection is the turns of sensing monsters from which another casting adds only one.
const longDetection = 300

func (c casting) search() {
	switch {
	case c.spell.Subject == rules.SubjectObjects:
		c.searchObjects()
	case c.improved() && c.spell.ImprovedDice != "":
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

func (c casting) senseMonsters() {
	turns := 1
	if c.Hero.DetectingTurns < longDetection {
		turns = c.turns(c.spell.ImprovedDice)
	}
	c.give(item.Detecting, turns)
	if !c.anyMonster() {
		c.Tell(ids.FeelingLonely)
	}
}

func (c casting) searchObjects() {
	if c.improved() {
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
	e.Detailed = c.improved()
	act.Send(c.Act, e)
}

func (c casting) reveal() {
	if c.spell.Subject == rules.SubjectVicinity {
		c.show(ids.RevealVicinity)
		return
	}
	c.Exercise(event.Wis)
	if !c.Is(item.Swallowed) {
		c.Reveal(ids.RevealHidden)
	}
}
