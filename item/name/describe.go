package name

import (
	"errors"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

// Format changes an item by marking it as seen, as [See] does, and returns its inventory line. To get the
// line and change nothing, use [Describe].
//
// The line of an unpaid item ends in "(unpaid)". To show the price too, see [Line.Quote]. While an action
// is paused, for example at a menu of items, Format marks nothing.
func Format(s *item.Scene, it item.Item) (string, error) {
	text, err := Append(make([]byte, 0, usualLength), s, it)
	return string(text), err
}

// Append is like [Format], but appends the line to dst. After an error, dst is as it was. Append does not
// allocate if dst has room and the hero sees nothing new.
func Append(dst []byte, s *item.Scene, it item.Item) ([]byte, error) {
	var v view
	err := v.see(s, it)
	if errors.Is(err, item.ErrPaused) {
		err = v.open(s, it)
	}
	if err != nil {
		return dst, err
	}
	var line Line
	v.describe(&line)
	return line.Append(dst, s.Rules), nil
}

// See makes the hero look at an item. The item is marked as seen, and the hero remembers a scroll's label.
// That does not happen if the hero is blind, or is hallucinating in a ruleset where that hides looks.
//
// A hero whose role has [rules.SeesBeatitude] also learns whether the item is blessed or cursed, even when
// blind. A Book of the Dead that is not identified loses [item.Knowledge.Details]. Each change is sent to
// the host as an [event.Change].
func See(s *item.Scene, it item.Item) error { return new(view).see(s, it) }

// Describe returns what an item's line shows to the hero. It changes nothing. It works for an item that is
// gone, and while an action is paused. For [item.Gear] that is not of one of the ruleset's own
// classes, it returns [ErrOtherClass].
//
// The noun shows the kind, if the hero has identified it. Otherwise it shows the player's name for the
// kind, if there is one, or else the look. If the hero has not seen the item, the noun shows only what can
// be felt.
//
// The word "uncursed" is left out for a role that always sees beatitude, for a scroll of mail, beside
// charges, and for a class that has no beatitudes.
//
// Erosion shows only on lamps and markers, and only with the quirk "tool-erosion-shown". If [rules.Fire.Proofing]
// is set, a book or scroll that is known to be fireproof says so.
func Describe(s *item.Scene, it item.Item) (line Line, err error) {
	var v view
	if err = v.open(s, it); err == nil {
		v.describe(&line)
	}
	return line, err
}

// Noun returns an item's noun, such as "scrolls labeled KIRJE", and changes nothing. It is [Describe]
// followed by [Line.Noun].
func Noun(s *item.Scene, it item.Item) (string, error) {
	line, err := Describe(s, it)
	if err != nil {
		return "", err
	}
	return line.Noun(), nil
}

// A view is an item with what the rules say of it and of the hero who names it.
type view struct {
	*item.Scene
	it    item.Item
	state *item.State
	typ   item.Type

	row           *rules.Row
	own           *rules.ClassRow
	use           rules.Use
	mail, endless bool
	seesBeatitude bool
}

func (v *view) open(s *item.Scene, it item.Item) error {
	switch {
	case s == nil || s.Rules == nil || s.Memory == nil:
		return s.Validate()
	case act.IsNil(it):
		return act.ErrNilItem
	}
	*v = view{Scene: s, it: it, state: it.Common(), typ: it.Type()}
	v.seesBeatitude = s.Rules.Role(act.HeroNow(s).Role).Has(rules.SeesBeatitude)
	switch v.typ.Class {
	case item.Book:
		if row := s.Rules.Books.Find(v.typ.Kind); row != nil {
			v.row, v.use = &row.Row, row.Use
		}
	case item.Scroll:
		if row := s.Rules.Scrolls.Find(v.typ.Kind); row != nil {
			v.row, v.mail = &row.Row, row.Effect == rules.EffectMail
		}
	case item.Lamp:
		if row := s.Rules.Lamps.Find(v.typ.Kind); row != nil {
			v.row, v.endless = &row.Row, shared.Endless(row)
		}
	case item.Marker:
		v.row = s.Rules.Find(v.typ)
	default:
		v.own = s.Rules.Class(v.typ.Class)
		row := v.own.Find(v.typ.Kind)
		if row == nil {
			return fmt.Errorf("%s: %w", v.typ.Class, ErrOtherClass)
		}
		v.row = &row.Row
	}
	if v.row == nil {
		return act.UnknownKind(s.Rules, v.typ)
	}
	return it.Validate(s.Rules)
}

func (v *view) see(s *item.Scene, it item.Item) error {
	if err := s.Validate(); err != nil {
		return err
	}
	if err := v.open(s, it); err != nil {
		return err
	}
	if v.state.Gone {
		return act.Check(s, it)
	}
	known, sighted := &v.state.Known, !s.Hero.Is.Has(item.Blind)
	newLook := sighted && (!known.Look || v.typ.Class == item.Scroll && !s.Memory.Labels.Has(v.typ.Kind))
	newBeatitude := v.seesBeatitude && !known.Beatitude
	doubted := v.use == rules.RitualBook && known.Details && !s.Identified(v.typ)
	if !newLook && !newBeatitude && !doubted {
		return nil
	}
	err := act.Do(s, it, func(a act.Act) {
		if newLook {
			shared.See(a)
		}
		if newBeatitude {
			act.Set(a, &known.Beatitude, true, event.AspectKnowledge)
		}
		if doubted {
			act.Set(a, &known.Details, false, event.AspectKnowledge)
		}
	})
	if err != nil {
		return err
	}
	// The host may have changed the item on hearing of it.
	return v.open(s, it)
}

func (v *view) describe(l *Line) {
	state := v.state
	l.Class, l.Novel = v.typ.Class, v.use == rules.NovelBook
	l.Count, l.Greased = max(state.Count, 1), state.Greased
	v.noun(l)
	if state.Known.Look {
		l.Name = state.Name
	}
	if isTool(l.Class) {
		v.tool(l)
	} else {
		l.Erosion.Proof = v.Rules.Fire.Proofing && state.Erosion.Proof && state.Known.Proof
	}
	if gear := item.GearOf(v.it); gear != nil && state.Known.Details {
		v.details(l, gear)
	}
	l.Definite = v.use == rules.RitualBook && l.Form == ByKind && state.Known.Details

	implied := v.seesBeatitude || v.mail || l.Gauge == ShowsCharges || !v.Rules.HasBeatitudes(l.Class)
	if state.Known.Beatitude && (state.Beatitude != item.Uncursed || !implied) {
		l.Beatitude, l.HasBeatitude = state.Beatitude, true
	}
	if slot := state.Slot; slot == item.Wielded || slot == item.Alternate || slot == item.Quiver {
		l.Slot = slot
	}
	if state.Unpaid {
		l.Price.Tag = Unpaid
	}
}

func (v *view) noun(l *Line) {
	seen, tool := v.state.Known.Look, isTool(l.Class)
	switch {
	case tool && v.row.Look == "", seen && v.Identified(v.typ):
		l.Form, l.Kind = kindForm(v.typ, v.use), v.typ.Kind
	case seen && v.Memory.Names[v.typ] != "":
		l.Form, l.Called = Called, v.Memory.Names[v.typ]
		if tool {
			l.Look = v.row.Look
		}
	case v.row.Look != "" && (seen || tool):
		l.Form, l.Look = Described, v.row.Look
	case seen:
		// A home-made kind may have been left without a look by a pool that is too small.
		if l.Look = v.Look(v.typ); l.Look != "" {
			l.Form = act.If(l.Class == item.Scroll, Labeled, Described)
		}
	}
}

// kindForm returns the form of a kind that is identified.
func kindForm(t item.Type, use rules.Use) Form {
	ownNoun := isTool(t.Class) || use == rules.NovelBook || use == rules.RitualBook ||
		t.Class == item.Scroll && afterScroll(t.Kind) > 0 || isOwn(t.Class) && namesClass(t)
	return act.If(ownNoun, ByKind, OfKind)
}

// details shows the enchantment and charges of gear.
func (v *view) details(l *Line, gear *item.Gear) {
	l.Plus = gear.Plus
	if v.own != nil && v.own.Use == rules.Charged {
		l.Gauge, l.Charges, l.Recharged = ShowsCharges, gear.Charges, gear.Recharged
	}
}

func (v *view) tool(l *Line) {
	known := v.state.Known
	if wear := v.state.Erosion; wear != (item.Erosion{}) && v.Rules.Quirks.Has(quirk.ToolErosionShown) {
		l.Erosion = wear
		l.Erosion.Proof = wear.Proof && known.Proof
	}
	if light, ok := v.it.(item.Light); ok {
		flame := light.Flame()
		l.Lit = flame.Lit
		switch {
		case v.endless:
		case known.Details && v.Rules.Lamps.EmptyNote == variant.NoteFuel:
			l.Gauge, l.Fuel = ShowsFuel, flame.Fuel
		case flame.KnownEmpty && flame.Fuel == 0:
			l.Gauge = ShowsEmpty
		}
	}
	if marker, ok := v.it.(item.Metered); ok && known.Details && l.Class == item.Marker {
		l.Gauge = ShowsCharges
		l.Charges, l.Recharged = marker.Meter()
	}
}
