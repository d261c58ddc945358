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

// Events tells you what your host must handle for a kind to work. It returns the events that the hero
// can cause by using an item of that kind: reading a scroll or a book, casting the book's spell,
// lighting, burning or rubbing a lamp, writing with a marker, or using an item of the game's own classes.
// Notices that only have a message are left out.
//
// The needed events come up in a plain game, and the kind does not work if the host ignores them. In a
// plain game the hero may be confused or blind, and items have the blessings and curses that the
// ruleset allows.
//
// The optional events are all the rest. Some only inform the game, such as an event.Change. Some are
// questions whose preset answer will do. The others take something that a game has to bring in itself,
// such as a shop or a condition like [item.Slimed]. A few may never come up with this ruleset.
//
// The events are those of a scene without a map, unless the kind cannot work without one.
//
// Each event is a new value with its id, and with the fields that are the same every time. So magic
// mapping needs an *event.Reveal whose What is event.Map.
func Events(r *rules.Ruleset, t item.Type) (needed, optional []item.Event, err error) {
	return events(r, t, false)
}

// EventsWithMap is [Events] for a game that sets [item.Scene.Square]. The library then walks beams and rays,
// carries out explosions of fire and cold, and answers questions about squares, so the host needs fewer events.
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

// Playable returns a copy of a ruleset that is cut down to what your host can carry out. Use it to start
// from NetHack's items, and add more of them as the host grows:
//
//	r, err := loot.Playable(rules.NetHack500(),
//		&event.Lose{}, &event.Reveal{What: event.Map}, &event.Terrain{Change: event.ShowDoors})
//
// handled lists the host's events. An empty one stands for every event of its type. One with fields set
// stands only for the events that have those values.
//
// Playable first drops the [rules.Books.Backfires] that need another event, and the later ones move up.
// It then removes each kind for which [Events] needs another event, as [rules.Ruleset.Remove] does, and each
// that needs a map. The error is a [rules.ErrInvalidRuleset] if r is invalid, or if what is left is.
func Playable(r *rules.Ruleset, handled ...item.Event) (*rules.Ruleset, error) {
	return playable(r, handled, false)
}

// PlayableWithMap is [Playable] for a game that sets [item.Scene.Square]. It goes by [EventsWithMap].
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
	r.Remove(unplayable...)
	if err := r.Validate(); err != nil {
		return nil, err
	}
	return r, nil
}
