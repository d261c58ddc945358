package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/internal/engine/seam"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// readSpell reads a scroll whose row has a spell. It is identified and used up before the effect, which
// then cannot burn it.
func (r reading) readSpell() item.Result {
	switch {
	case shared.TooDim(r.Act):
		return act.Free(ids.BookTooDim)
	case r.Is(item.Blind) && !r.scroll.Known.Look:
		return act.Free(r.Tell(notice.ScrollUnseen))
	}
	return effect.Use(r.Act, func() notice.ID {
		shared.Confound(r.Act)
		if !r.Is(item.Blind) {
			shared.See(r.Act)
		}
		r.recite()
		return r.conclude(obvious)
	})
}

func init() { seam.Scrolls = forSpells{} }

// forSpells lends the effects to spells of the family "scroll".
type forSpells struct{}

func (forSpells) Aim(a act.Act, effect rules.Effect, power item.Beatitude) (prompt notice.ID, rangeSquared int) {
	switch r := (reading{Act: a, power: power}); {
	case effect == rules.EffectFire && r.aimsFire():
		return notice.AskFireCenter, aimRange
	case effect == rules.EffectStinkingCloud:
		return notice.AskCloud, aimRange
	case effect == variant.EffectSummoning && !r.cursed():
		return notice.AskTarget, 0
	}
	return "", 0
}

func (forSpells) Invoke(s *item.Scene, effect rules.Effect, power item.Beatitude, aim *item.Point) error {
	_, err := Invocation{Effect: effect, Beatitude: power, Spell: true}.invoke(s, aim)
	return err
}

// pickPoint returns the square that a spell has been aimed at, or else asks for one.
func (r reading) pickPoint(prompt notice.ID, rangeSquared int) (at item.Point, picked bool) {
	if r.aim != nil {
		return *r.aim, true
	}
	return r.PickPoint(prompt, rangeSquared)
}
