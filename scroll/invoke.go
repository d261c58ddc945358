package scroll

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// An Invocation is a scroll's effect without the scroll, for a game's wands, traps and shrines.
type Invocation struct {
	// Effect is any but blank, mail and a game's own. The ruleset need not have a scroll with it.
	Effect rules.Effect

	// Beatitude and Confused choose the form of the effect. The hero's own confusion plays no part.
	Beatitude item.Beatitude
	Confused  bool

	// Spell makes it a spell's effect. The hero's level then decides how easily a monster resists, confuse monster
	// lasts for fewer hits, and a few messages differ.
	Spell bool
}

// Invoke carries the effect out. It reports whether the player could tell what happened, so that a game can
// identify its own wand.
func (v Invocation) Invoke(s *item.Scene) (obvious bool, err error) { return v.invoke(s, nil) }

func (v Invocation) invoke(s *item.Scene, aim *item.Point) (obvious bool, err error) {
	err = act.Alone(s, func(a act.Act) {
		effect := effectOf(v.Effect)
		if a.Refuse(v.check(effect)) || a.Refuse(effect.reach.check(a)) {
			return
		}
		end := effect.rule(reading{
			Act: a, effect: v.Effect, spell: v.Spell, aim: aim, opts: &s.Rules.Scrolls, power: v.Beatitude, confused: v.Confused,
		})
		obvious = end.clarity == discover || end == usedUp
	})
	return obvious, err
}

func (v Invocation) check(e *effectRow) error {
	if e.name == rules.EffectCustom || e.name == rules.EffectBlank || e.name == rules.EffectMail {
		return fmt.Errorf("%w: %q is no effect that works without paper", item.ErrInvalid, v.Effect)
	}
	state := item.State{Beatitude: v.Beatitude}
	return state.Check()
}

// The methods from here on are how an effect touches its own scroll, which it may not have.

func (r reading) onPaper() bool { return r.scroll != nil }

// known reports whether the hero has nothing to learn about the scroll's kind.
func (r reading) known() bool { return !r.onPaper() || r.Identified(r.kind()) }

// knowsPower reports whether the hero knows if the scroll is blessed or cursed.
func (r reading) knowsPower() bool { return r.onPaper() && r.scroll.Known.Beatitude }

func (r reading) discover() {
	if r.onPaper() {
		shared.Discover(r.Act, r.kind())
	}
}

func (r reading) offerName() {
	if r.onPaper() {
		shared.OfferName(r.Act)
	}
}

func (r reading) useUp() {
	if r.onPaper() {
		r.UseUp()
	}
}
