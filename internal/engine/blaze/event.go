package blaze

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

// Explode carries out the event.
func Explode(s *item.Scene, e *event.Explode) error {
	return act.Alone(s, func(a act.Act) {
		switch {
		case e == nil:
			a.Report(errNilEvent)
		case e.Type == "":
			a.Report(fmt.Errorf("%w: an explosion without a type", item.ErrInvalid))
		default:
			explode(a, e)
		}
	})
}

func explode(a act.Act, e *event.Explode) {
	x := explosion{
		Act: causedBy(a, &e.Notice), Blast: Blast{At: e.At, Strength: e.Damage, ByHero: !e.Blameless}, caster: e.Caster,
		element: elementFor(e.Type), origin: e.Origin, monsters: slices.DeleteFunc(a.Monsters(), a.HasDied),
	}
	if !a.Refuse(x.check()) {
		x.run()
	}
}

// causedBy returns an act whose events name the monster that has caused another event, if one has.
func causedBy(a act.Act, n *item.Notice) act.Act {
	if n.Caster == nil {
		return a
	}
	return a.Because(&act.Cause{About: n.About, Caster: n.Caster, StepName: n.StepName})
}

var errNilEvent = fmt.Errorf("%w: nil event", item.ErrInvalid)

// HitPack carries out the event.
func HitPack(s *item.Scene, e *event.Belongings) error {
	return act.Alone(s, func(a act.Act) {
		if e == nil {
			a.Report(errNilEvent)
			return
		}
		switch el := elementOf(e.Strike); {
		case el == nil, e.Where == item.Floor, a.Refuse(checkStrength(e.Strength)):
		case e.Who.Monster:
			el.hitCarrier(causedBy(a, &e.Notice), e)
		case !a.Refuse(act.CheckAll(s.Rules, a.Pack())):
			el.hitPack(causedBy(a, &e.Notice), e.Strength)
		}
	})
}

func elementOf(strike rules.Strike) *element {
	switch strike {
	case rules.StrikeFire:
		return flame
	case rules.StrikeCold:
		return frost
	case rules.StrikeShock:
		return lightning
	}
	return nil
}

// hitCarrier lets a ray into a monster's pack, and deals the damage that its items do.
func (el *element) hitCarrier(a act.Act, e *event.Belongings) {
	who, monsters := e.Who, a.Monsters()
	i := slices.IndexFunc(monsters, func(m item.Monster) bool { return m.Ref == who.Ref && m.At == who.At })
	if i < 0 && a.To(&item.Monster{Ref: who.Ref, At: who.At}).Dead() {
		return // the host has removed it
	}
	if i < 0 {
		a.Report(fmt.Errorf("%w: the scene lists no monster %d at %v", item.ErrInvalid, who.Ref, who.At))
		return
	}
	m := &monsters[i]
	if a.Refuse(act.CheckMonster(a.Rules, m)) {
		return
	}
	hp := el.hitCarried(a, m, e.Strength).total(m)
	if hp > 0 && (el != frost || !a.Quirk(quirk.FlatItemHarm)) {
		a.To(m).HurtBy(!e.Blameless, m.Is, hp, el.damage)
	}
}
