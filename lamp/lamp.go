package lamp

import (
	"cmp"
	"fmt"
	"iter"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

// The kinds of lamp in NetHack 5.0.0.
const (
	Oil     item.Kind = "oil lamp"
	Magic   item.Kind = "magic lamp"
	Lantern item.Kind = "brass lantern"
)

// A Lamp is a lamp, a lantern or any other light of the ruleset. Lamp{Kind: Oil, Fuel: 200} is an
// unlit oil lamp that is good for 200 turns.
type Lamp struct {
	Kind item.Kind `json:"kind"`

	item.State

	// Fuel is the number of turns of light left. In a stack it is that of the one in use, and the others are new. A
	// magic or everlasting light needs none.
	Fuel int  `json:"fuel,omitempty"`
	Lit  bool `json:"lit,omitempty"`

	// Spent reports that the spirit of a magic lamp is gone; see Rub. On other lamps it stops cursed charging from
	// draining the fuel.
	Spent bool `json:"spent,omitempty"`

	// KnownEmpty reports that the hero has found the lamp empty. Some rulesets show that in its name.
	KnownEmpty bool `json:"knownEmpty,omitempty"`

	// Material, if the game sets it, replaces that of the kind. It changes only the price.
	Material rules.Material `json:"material,omitempty"`
}

// MadeOf returns Material.
func (l *Lamp) MadeOf() rules.Material {
	if l == nil {
		return ""
	}
	return l.Material
}

// Type returns the lamp's class and kind.
func (l *Lamp) Type() item.Type {
	if l == nil {
		return item.Type{}
	}
	return item.Lamp.Of(l.Kind)
}

// Flame returns whether the lamp is lit, and its fuel.
func (l *Lamp) Flame() item.Flame {
	if l == nil {
		return item.Flame{}
	}
	return item.Flame{Lit: l.Lit, Fuel: l.Fuel, KnownEmpty: l.KnownEmpty}
}

// Validate returns an error if the lamp is impossible under the rules.
func (l *Lamp) Validate(r *rules.Ruleset) error {
	if l == nil {
		return act.ErrNilItem
	}
	if r == nil {
		return act.ErrNilRules
	}
	switch row := r.Lamps.Find(l.Kind); {
	case row == nil:
		return act.UnknownKind(r, l.Type())
	case l.Lit && l.Fuel == 0 && !shared.Endless(row):
		return fmt.Errorf("%w: %s is lit with fuel 0", item.ErrInvalid, l.Type())
	case row.Traits.Has(rules.Stacks):
		return cmp.Or(act.CheckFigure(l, "fuel", l.Fuel), l.Check())
	}
	return cmp.Or(act.CheckFigure(l, "fuel", l.Fuel), act.CheckSingle(l))
}

// Radius returns the number of squares that the light reaches, or 0 if it is not lit.
func (l *Lamp) Radius(r *rules.Ruleset) int {
	if l == nil || r == nil || !l.Lit || l.Gone {
		return 0
	}
	return max(shared.Light(&r.Lamps, l.Kind).RadiusAt(l.Fuel)+l.Beatitude.Sign()*r.Lamps.RadiusShift, 0)
}

// Squares returns the map squares that the lamp lights from the given point, ignoring walls. There
// are 37 for a radius of 3, and none if the lamp is not lit.
func (l *Lamp) Squares(r *rules.Ruleset, at item.Point) iter.Seq[item.Point] {
	if radius := l.Radius(r); radius > 0 {
		return item.Circle(at, radius)
	}
	return func(func(item.Point) bool) {}
}

// handling is one action on a lamp.
type handling struct {
	act.Act
	lamp *Lamp
	opts *rules.Lamps
}

func (l *Lamp) handle(a act.Act) handling { return handling{a, l, &a.Rules.Lamps} }

// move runs an action of the hero's.
func (l *Lamp) move(s *item.Scene, rule func(handling) item.Result) (item.Result, error) {
	return act.Move(s, l, func(a act.Act) item.Result { return rule(l.handle(a)) })
}

// at runs an action on a lamp that may be anywhere.
func (l *Lamp) at(s *item.Scene, site item.Site, rule func(handling)) error {
	return act.Do(s, l, func(a act.Act) { rule(l.handle(a.On(l, site))) })
}

// row returns the row of the kind that the lamp has at the moment.
func (h handling) row() shared.LightKind { return shared.Light(h.opts, h.lamp.Kind) }

func (h handling) powered(power rules.Power) bool { return h.row().Power == power }

func (h handling) burnsAway() bool { return h.row().Traits.Has(rules.BurnsAway) }

func (h handling) everlasting() bool { return h.row().Traits.Has(rules.Everlasting) }

// endless reports whether the light burns no fuel.
func (h handling) endless() bool { return shared.Endless(h.row().LampRow) }

// holdsOil reports whether the light has oil that can spill.
func (h handling) holdsOil() bool { return !h.electric() && !h.burnsAway() && !h.everlasting() }

// oilLamp returns the row of what a magic lamp turns into.
func (h handling) oilLamp() shared.LightKind {
	return shared.Light(h.opts, h.opts.Powered(rules.PowerOil))
}

func (h handling) magic() bool { return h.powered(rules.PowerDjinni) }

func (h handling) electric() bool { return h.powered(rules.PowerBattery) }

func (h handling) cursed() bool { return h.lamp.Beatitude == item.Cursed }

func (h handling) empty() bool {
	if h.magic() {
		return h.lamp.Spent
	}
	return h.lamp.Fuel == 0 && !h.everlasting()
}

// becomeOilLamp makes an ordinary lamp of a magic one. Without fuel it cannot stay lit.
func (h handling) becomeOilLamp(fuel int) {
	l := h.lamp
	l.Kind, l.Fuel, l.Lit = h.opts.Powered(rules.PowerOil), fuel, l.Lit && fuel > 0
	h.Changed(event.AspectKind)
}
