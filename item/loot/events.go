package loot

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/internal/engine/ink"
	"github.com/inkwick/inkwick/internal/engine/seam"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Events returns the events that your host must handle for a kind to work, in a scene without a map if the kind can
// do without. Notices that only have a message are left out.
//
// The needed events come up in a plain game, where the hero may be confused or blind and items may be blessed or
// cursed. The optional ones only inform the game, or are questions whose preset answer will do, or need something
// that the game brings in itself, such as a shop.
//
// Each event has its id and the fields that never vary. So magic mapping needs an *event.Reveal whose What is
// event.Map.
func Events(r *rules.Ruleset, t item.Type) (needed, optional []item.Event, err error) {
	return events(r, t, false)
}

// EventsWithMap is [Events] for a game that sets [item.Scene.Square], whose host needs fewer events.
func EventsWithMap(r *rules.Ruleset, t item.Type) (needed, optional []item.Event, err error) {
	return events(r, t, true)
}

func events(r *rules.Ruleset, t item.Type, hasMap bool) (needed, optional []item.Event, err error) {
	switch {
	case r == nil:
		return nil, nil, act.ErrNilRules
	case r.Find(t) == nil:
		return nil, nil, act.UnknownKind(r, t)
	}
	sends := sendsOf(r, t, hasMap)
	for _, send := range sends {
		if send.Needed && !listed(needed, send.Event) {
			needed = append(needed, table.Copy(send.Event))
		}
	}
	for _, send := range sends {
		if !listed(needed, send.Event) && !listed(optional, send.Event) {
			optional = append(optional, table.Copy(send.Event))
		}
	}
	return needed, optional, nil
}

// sendsOf returns the events that using a kind of the ruleset can send. One may be listed twice.
func sendsOf(r *rules.Ruleset, t item.Type, hasMap bool) []table.Send {
	if hasMap || effect.NeedsMap(r.Spell(t)) {
		return effect.WithMap(ownSends(r, t))
	}
	return ownSends(r, t)
}

// ownSends returns the lists that stand beside a kind's rules.
func ownSends(r *rules.Ruleset, t item.Type) []table.Send {
	switch t.Class {
	case item.Scroll:
		return seam.ScrollSends(r, r.Scrolls.Find(t.Kind))
	case item.Book:
		return seam.BookSends(r, r.Books.Find(t.Kind))
	case item.Lamp:
		return seam.LampSends(r, r.Lamps.Find(t.Kind))
	case item.Marker:
		return ink.Sends(r)
	}
	return gearSends(r, t)
}

func listed(events []item.Event, e item.Event) bool {
	return slices.ContainsFunc(events, func(other item.Event) bool { return reflect.DeepEqual(other, e) })
}

// Playable returns a copy of a ruleset without the kinds and the [rules.Books.Backfires] that your host cannot
// carry out. Use it to start from NetHack's items, and gain more as the host grows. This keeps magic mapping, among
// others:
//
//	r, err := loot.Playable(rules.NetHack500(),
//		&event.Lose{}, &event.Reveal{What: event.Map}, &event.Terrain{Change: event.ShowDoors})
//
// An empty event stands for all of its type, and one with fields set for those that have these values. A kind stays
// if it needs no map and all that [Events] needs is handled. The error is a [rules.ErrInvalidRuleset] if r is
// invalid, or if what is left is.
func Playable(r *rules.Ruleset, handled ...item.Event) (*rules.Ruleset, error) {
	return playable(r, handled, false)
}

// PlayableWithMap is [Playable] for a game that sets [item.Scene.Square].
func PlayableWithMap(r *rules.Ruleset, handled ...item.Event) (*rules.Ruleset, error) {
	return playable(r, handled, true)
}

func playable(r *rules.Ruleset, handled []item.Event, hasMap bool) (*rules.Ruleset, error) {
	if err := r.Validate(); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(handled, func(e item.Event) bool { return act.IsNil(e) || reflect.TypeOf(e).Kind() != reflect.Pointer }) {
		return nil, fmt.Errorf("%w: a handled event is nil, or is no pointer", item.ErrInvalid)
	}
	unhandled := func(send table.Send) bool {
		return send.Needed && !slices.ContainsFunc(handled, func(pattern item.Event) bool { return table.Covers(pattern, send.Event) })
	}
	r = r.Clone()
	r.Books.Backfires = slices.DeleteFunc(slices.Clone(table.Backfires(&r.Books)), func(backfire rules.Backfire) bool {
		return slices.ContainsFunc(seam.BackfireSends(r, backfire), unhandled)
	})
	if len(r.Books.Backfires) == 0 {
		r.Books.Backfires = []rules.Backfire{rules.BackfireNone}
	}
	var unplayable []item.Type
	for _, class := range r.AllClasses() {
		for _, row := range r.Rows(class) {
			t := class.Of(row.Kind)
			if slices.ContainsFunc(sendsOf(r, t, hasMap), unhandled) || !hasMap && effect.NeedsMap(r.Spell(t)) {
				unplayable = append(unplayable, t)
			}
		}
	}
	if err := r.Remove(unplayable...); err != nil {
		return nil, err
	}
	if err := r.Validate(); err != nil {
		return nil, err
	}
	return r, nil
}
