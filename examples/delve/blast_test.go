package main

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/scroll"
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
