package main

import (
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

var isFire = ofType(item.Scroll.Of(scroll.Fire))

func TestAnAimThatFallsOnTheHeroIsConfirmed(t *testing.T) {
	for name, keys := range map[string]string{
		"at the hero": "\n", "next to the hero": "l\n", "backing out": "\x1b", "too far": "llllll\n", "into a wall": "kkk\n",
	} {
		t.Run(name, func(t *testing.T) {
			p := hall(t)
			p.Level.at(p.Hero.At.Shift(0, -3)).Tile = wall
			p.keys("r" + p.key(p.holding(isFire)) + keys)
			p.shows(blastWarning)
			for _, no := range []string{"n", "\x1b"} {
				p.keys(no)
				p.shows("Where do you want to center the explosion?")
				p.keys(keys[len(keys)-1:])
			}
			p.expect(p.Hero.HP == p.Hero.MaxHP, "nothing burns before a yes")
			p.keys("y")
			p.expect(p.Hero.HP < p.Hero.MaxHP, "the blast falls on the hero")
		})
	}
}

func TestAKnownScrollOfFireThatCannotBeAimedIsConfirmed(t *testing.T) {
	for _, ruleset := range []string{"nethack-5.0.0", "nethack-3.4.3"} {
		p := inHall(t, "en", ruleset)
		flame := p.holding(isFire).Common()
		flame.Known.Beatitude = ruleset == "nethack-3.4.3" // where even a blessed one is not aimed
		p.keys("r" + p.key(p.holding(isFire)))
		p.shows(blastWarning)
		p.keys("n")
		p.expect(!flame.Gone && p.Turn == 0, "the scroll is kept")
	}
}

func TestTheWarningGivesNoUnknownScrollAway(t *testing.T) {
	p := hall(t)
	p.scene.Memory.Forget(item.Scroll.Of(scroll.Fire))
	flame := paper(scroll.Fire, item.Uncursed)
	p.keys("r" + p.give(flame))
	p.expect(flame.Gone, "the scroll is read at once")
}

func TestASpellThatFallsOnTheHeroIsConfirmed(t *testing.T) {
	for name, test := range map[string]struct {
		kind  item.Kind
		skill item.Skill
		keys  string
		asks  bool
	}{
		"fireball at the hero":           {spellbook.Fireball, item.Basic, ".", true},
		"fireball at the next square":    {spellbook.Fireball, item.Basic, "l", true},
		"fireball at a near wall":        {spellbook.Fireball, item.Basic, "k", true},
		"fireball into the open":         {spellbook.Fireball, item.Basic, "h", false},
		"burst that may scatter too far": {spellbook.ConeOfCold, item.Expert, "l\n", true},
		"burst at a distance":            {spellbook.ConeOfCold, item.Expert, "ll\n", false},
		"burst that is given up":         {spellbook.ConeOfCold, item.Expert, "\x1b", false},
		"bolt at the hero":               {spellbook.ForceBolt, item.Basic, ".", true},
		"bolt with nowhere to go":        {spellbook.ForceBolt, item.Basic, "\x1b", true},
		"healing at the hero":            {spellbook.Healing, item.Basic, ".", false},
	} {
		t.Run(name, func(t *testing.T) {
			p := hall(t)
			p.meet("jackal", 1).Status.Add(item.Paralyzed, item.Forever)
			p.Level.at(p.Hero.At.Shift(0, -2)).Tile = wall
			p.castAs(test.skill, test.kind)
			p.keys(test.keys)
			p.expect(strings.Contains(p.screen(), blastWarning) == test.asks, "a warning only for a danger")
			p.expect(p.Hero.HP == p.Hero.MaxHP, "the hero is unhurt")
		})
	}
}
