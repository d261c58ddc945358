package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Scare lets a scroll of scare monster that lies on the hero's square frighten a monster. Call it
// on that monster's move. It reports whether the monster is scared, and so should not attack on
// this move. The scroll's beatitude does not matter, and no scroll is spent.
//
// A monster is scared if it is next to the hero or has swallowed the hero, and is not
// [item.Fearless]. It flees for d10 turns, or one time in seven for d100, and never for fewer than
// 2. The game should then make it let go of a hero whom it holds or has swallowed. A monster that
// is [item.Fleeing] already keeps its timer, and no event is sent.
//
// The game decides which monsters are fearless. In NetHack they are the Wizard of Yendor, the
// Riders, Angels and lawful minions. In 3.6.0 that is all, and other versions add:
//
//   - In 3.6.7, a shopkeeper in the shop and a priest in the temple.
//   - In 5.0.0, those two, humans, elves and unique monsters.
//   - In 3.4.3, humans, elves, shopkeepers, guards, minotaurs, and any monster that is blind or
//     peaceful.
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
