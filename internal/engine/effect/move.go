package effect

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// This file has the strikes that move a creature.

func (c casting) push() {
	squares := c.rollSigned(c.spell.dice)
	from, at := c.origin(), c.squareOf(c.victim)
	if from == at {
		return
	}
	way, n := act.If(squares < 0, -1, 1), at.Moves(from)
	occupied, to := c.occupied(), at
	for range min(squares*way, rules.MaxRange) {
		n += way
		next := grid.Along(from, at, n)
		if occupied[next] || !c.open(next) {
			break
		}
		to = next
	}
	if to != at {
		c.move(act.If(way < 0, ids.EffectPull, ids.EffectPush), to)
	}
}

func (c casting) teleport() {
	victim := c.To(c.victim)
	if c.Place.Is.Has(item.NoTeleport) {
		victim.Tell(ids.EffectAnchored)
		return
	}
	switch c.spell.To {
	case rules.TeleportNear:
		c.blink()
	case rules.TeleportChosen:
		if c.faultOfAim() == "" {
			c.move(ids.EffectTeleportChosen, c.aim.square)
		}
	case rules.TeleportLevel:
		victim.Teleport(ids.EffectTeleportLevel)
	case rules.TeleportSwap:
		c.swap()
	default:
		victim.Teleport(ids.EffectTeleport)
	}
}

// blink moves the victim to a free square nearby, at even odds.
func (c casting) blink() {
	moves, at := min(c.roll(c.spell.dice), rules.MaxRadius), c.squareOf(c.victim)
	occupied := c.occupied()
	var free []item.Point
	for y := at.Y - moves; y <= at.Y+moves; y++ {
		for x := at.X - moves; x <= at.X+moves; x++ {
			if p := (item.Point{X: x, Y: y}); p != at && !occupied[p] && c.open(p) {
				free = append(free, p)
			}
		}
	}
	if len(free) == 0 {
		c.To(c.victim).Tell(ids.EffectAnchored)
		return
	}
	c.move(ids.EffectTeleportNear, free[rng.Draw(c.Dice, len(free))])
}

func (c casting) swap() {
	from, at := c.origin(), c.squareOf(c.victim)
	if from == at || c.self().Dead() {
		return
	}
	c.To(c.victim).At(from).Noticed(c.notices(c.victim) || c.notices(c.caster())).Teleport(ids.EffectTeleportSwap)
	c.follow(c.victim, from)
	c.follow(c.cause.Caster, at)
}

// move sends the victim to a square.
func (c casting) move(id notice.ID, to item.Point) {
	c.To(c.victim).At(to).Teleport(id)
	c.follow(c.victim, to)
}

// follow puts the copy of a monster on the square that it was sent to, unless the host has left it where it was or
// removed it. One that has no Ref is known by that square from then on. It does nothing for the hero.
func (c casting) follow(m *item.Monster, to item.Point) {
	if m == nil {
		return
	}
	if m.Ref == 0 {
		c.Reoccupy(to)
	}
	if c.MonsterOn(to) != nil || !c.HasDied(*m) && !c.Same(m, c.MonsterOn(m.At)) {
		m.At = to
	}
}

// occupied returns the squares that have a living creature.
func (c casting) occupied() map[item.Point]bool {
	squares := map[item.Point]bool{c.Hero.At: true, c.origin(): true}
	c.EachMonster(func(m *item.Monster) { squares[m.At] = true })
	return squares
}

func (l listing) teleport() []table.Send {
	switch l.To {
	case rules.TeleportNear:
		return table.Needs(ids.EffectTeleportNear)
	case rules.TeleportChosen:
		return table.Needs(notice.AskTarget, ids.EffectTeleportChosen)
	case rules.TeleportLevel:
		return table.Needs(ids.EffectTeleportLevel)
	case rules.TeleportSwap:
		return table.Needs(ids.EffectTeleportSwap)
	}
	return table.Needs(ids.EffectTeleport)
}
