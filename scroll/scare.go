package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Scare lets the stack, which lies on the hero's square, frighten a monster on that monster's move.
// If it is scare monster, of any beatitude, and the monster is next to the hero and not
// [item.Fearless], the monster flees for d10 turns, or one time in seven for d100. No scroll is
// spent.
//
// In NetHack the Wizard of Yendor, the Riders, Angels and lawful minions are fearless. So are, in
// 3.6.7, a shopkeeper in the shop and a priest in the temple; in 5.0.0, those, humans, elves and
// unique monsters; and in 3.4.3, humans, elves, shopkeepers, guards, minotaurs and any monster that
// is blind or peaceful.
func (c *Scroll) Scare(s *item.Scene, m *item.Monster) (fled bool, err error) {
	err = act.Do(s, c, func(a act.Act) {
		fled = !a.Refuse(act.CheckMonster(s.Rules, m)) &&
			c.row(s).Effect == rules.EffectScareMonster && m.At.Moves(s.Hero.At) == 1 && !m.Is.Has(item.Fearless)
		if fled {
			startle(a.To(m))
		}
	})
	return fled, err
}

func startle(monster act.Act) {
	monster.Afflict(notice.ScrollScare, rng.Die(monster.Dice, act.If(rng.OneIn(monster.Dice, 7), 100, 10)))
}

func (r reading) scareMonsters() ending {
	monsters, near := r.Monsters(), false
	for i := range monsters {
		m := &monsters[i]
		if !m.Is.Has(item.InView) {
			continue
		}
		near = near || m.Tameness == 0
		if r.awry() {
			r.To(m).Sway(notice.ScrollRouse)
		} else if !shared.Resists(r.Act, m) {
			r.To(m).Afflict(notice.ScrollScare, 0)
		}
	}
	switch {
	case r.Is(item.Deaf):
	case r.awry():
		r.Tell(act.If(near, notice.ScrollWailingNear, notice.ScrollWailing))
	default:
		r.Tell(act.If(near, notice.ScrollLaughterNear, notice.ScrollLaughter))
	}
	return unclear
}
