package effect

import (
	"math/bits"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// This file has the families that help the hero and have one spell each in NetHack.

// protect gives less to a hero who is well armored or protected already.
func (c casting) protect() {
	hero := &c.Hero
	bare := hero.AC + act.If(c.Quirk(quirk.OldProtection), -hero.Protection, hero.Protection)
	gain := bits.Len(uint(hero.Level)) - hero.Protection/(4-min((10-bare)/10, 3))
	if gain <= 0 {
		c.Tell(ids.ScrollNothing)
		return
	}
	e := act.New[event.Protect](ids.SpellProtect)
	e.N, e.By, e.Turns = gain, gain, act.If(c.improved, 20, 10)
	act.Send(c.Act, e)
}

func (c casting) restore() {
	attributes := [...]rules.Stat{rules.Strength, rules.Intelligence, rules.Wisdom, rules.Dexterity, rules.Constitution, rules.Charisma}
	c.Tell(ids.SpellRestoring)
	start := rng.Draw(c.Dice, len(attributes))
	for i := range attributes {
		e := act.New[event.Affect](ids.SpellRestore)
		if e.Attribute = attributes[(start+i)%len(attributes)]; !c.Hero.Drained.Has(e.Attribute) {
			continue
		}
		if act.Send(c.Act, e).Killed {
			c.Died()
		}
		if !c.improved {
			return
		}
	}
}

func (c casting) familiar() {
	e := act.New[event.Summon](ids.SpellFamiliar)
	if e.Domestic = rng.OneIn(c.Dice, 3); !e.Domestic && !c.Quirk(quirk.FamiliarIgnoresSkill) {
		e.ExtraDifficulty = 3 * c.grade()
	}
	act.Send(c.Act, e)
}

func (c casting) jump() {
	if c.Place.Is.Has(item.WaterPlane) {
		c.Tell(ids.SpellBlocked)
		return
	}
	to, picked := c.pickSquare()
	if !picked {
		return
	}
	if fault := c.faultOfLeap(to); fault != "" {
		c.Tell(fault)
		return
	}
	c.At(to).Teleport(ids.SpellJump)
	if shared.Hungers(c.Act) {
		c.Adjust(ids.SpellHunger, -rng.Die(c.Dice, 25))
	}
}

// leap returns the square of the longest jump.
func (c casting) leap() int { return 6 + 3*act.If(c.improved, max(c.grade(), 1), 1) }

func (c casting) faultOfLeap(to item.Point) notice.ID {
	switch {
	case to.DistanceSquared(c.Hero.At) > c.leap():
		return ids.SpellTooFar
	case !c.Fits(notice.QueryJump, to):
		return ids.SpellUnfit
	}
	return ""
}

func (listing) jump() []table.Send {
	return slices.Concat(table.Needs(notice.AskJump, ids.SpellJump), table.May(notice.AskTarget, notice.QueryJump, ids.SpellHunger))
}
