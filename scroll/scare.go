package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Scare lets a scroll of scare monster on the hero's square frighten a monster, and spends no scroll. Call it on
// the monster's move. A monster that has fled should neither attack nor hold the hero.
//
// It works on a monster that is next to the hero or has swallowed the hero, and is not [item.Fearless]. Unless it
// is [item.Fleeing] already, it flees for d10 turns, or one time in seven for d100, and for at least 2.
func (c *Scroll) Scare(s *item.Scene, m *item.Monster) (fled bool, err error) {
	err = act.Do(s, c, func(a act.Act) {
		if a.Refuse(act.CheckMonster(s.Rules, m)) {
			return
		}
		near := m.At.Moves(s.Hero.At) == 1 || m.At == s.Hero.At && a.Is(item.Swallowed)
		fled = c.row(s).Effect == rules.EffectScareMonster && near && !m.Is.Has(item.Fearless)
		if fled {
			startle(a.To(m), m)
		}
	})
	return fled, err
}

func startle(victim act.Act, m *item.Monster) {
	turns := rng.Die(victim.Dice, act.If(rng.OneIn(victim.Dice, 7), 100, 10))
	if !m.Is.Has(item.Fleeing) {
		victim.Afflict(ids.ScrollScare, max(turns, 2))
	}
}

// untold returns the view from a monster that a reading frightens. The player is not told of that,
// since it would show who has failed a saving throw.
func untold(a act.Act, m *item.Monster) act.Act { return a.To(m).Noticed(false) }

func (r reading) scareMonsters() ending {
	monsters, near := r.Monsters(), false
	for i := range monsters {
		m := &monsters[i]
		if !m.Is.Has(item.InView) {
			continue
		}
		near = near || m.Tameness == 0
		if r.awry() {
			r.To(m).Sway(ids.ScrollRouse)
		} else if !r.resists(m) {
			untold(r.Act, m).Afflict(ids.ScrollScare, 0)
		}
	}
	switch {
	case r.Is(item.Deaf), r.spell && near:
	case r.awry():
		r.Tell(act.If(near, ids.ScrollWailingNear, ids.ScrollWailing))
	default:
		r.Tell(act.If(near, ids.ScrollLaughterNear, ids.ScrollLaughter))
	}
	return unclear
}

func (l listing) scareMonsters() []table.Send {
	return slices.Concat(table.Needs(ids.ScrollScare), table.NeedsIf(l.awry(), ids.ScrollRouse))
}
