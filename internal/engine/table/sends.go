package table

import (
	"reflect"
	"slices"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A Send is an event that using some kind can send. Bare notices are not listed.
type Send struct {
	// Event has the fields that are the same each time. It may be a row's, so copy it and never change it.
	Event item.Event

	// Needed means that the event comes up in a plain game, and that the kind does not work if the host
	// ignores it. In a plain game the hero may be confused or blind, and has the class's beatitudes. Nothing
	// else has a condition or trait, and there is no shop.
	Needed bool
}

// Sends returns the events that using a kind of the ruleset can send. One may be listed twice.
func Sends(r *rules.Ruleset, t item.Type) []Send {
	switch t.Class {
	case item.Scroll:
		return scrollSends(r, r.Scrolls.Find(t.Kind))
	case item.Book:
		return bookSends(r, r.Books.Find(t.Kind))
	case item.Lamp:
		return lampSends(r, r.Lamps.Find(t.Kind))
	case item.Marker:
		return slices.Concat(
			needs(notice.AskWrite, notice.MarkerWritten, ids.ItemUsedUp), may(notice.AskPaper, ids.MarkerSlips), anyUse(r))
	}
	return nil
}

func anyUse(r *rules.Ruleset) []Send {
	return slices.Concat(may(ids.ItemChanged), only(r.Reports.Exercise, may(ids.Exercise, ids.Abuse)), only(r.Reports.Conduct, may(notice.Literate)),
		may(notice.Call, ids.UsageFee))
}

func needs(ids ...notice.ID) []Send { return needsIf(true, ids...) }

func may(ids ...notice.ID) []Send { return needsIf(false, ids...) }

func needsIf(needed bool, ids ...notice.ID) (sends []Send) {
	for _, id := range ids {
		sends = append(sends, Send{Find(id).Event, needed})
	}
	return sends
}

// only leaves out events that cannot come up at all.
func only(possible bool, sends ...[]Send) []Send {
	if !possible {
		return nil
	}
	return slices.Concat(sends...)
}

// custom is the event of a game's own scroll or spell.
func custom(id notice.ID, t item.Type) []Send {
	return []Send{{&event.Special{Notice: item.Notice{ID: id, About: t}}, true}}
}

// A chances says how a scroll can be read, or which beatitudes a class has.
type chances struct{ blessed, cursed, confused bool }

func chancesOf(odds rules.Beatitudes) chances {
	classic := odds == rules.Beatitudes{}
	return chances{blessed: classic || odds.Blessed > 0, cursed: classic || odds.Cursed > 0, confused: true}
}

// Covers reports whether an event is of the same type as a pattern, and agrees with each field that the
// pattern sets.
func Covers(pattern, e item.Event) bool {
	return reflect.TypeOf(pattern) == reflect.TypeOf(e) && agrees(reflect.ValueOf(pattern).Elem(), reflect.ValueOf(e).Elem())
}

func agrees(pattern, v reflect.Value) bool {
	if pattern.Kind() != reflect.Struct {
		return pattern.IsZero() || reflect.DeepEqual(pattern.Interface(), v.Interface())
	}
	for i := range pattern.NumField() {
		if !agrees(pattern.Field(i), v.Field(i)) {
			return false
		}
	}
	return true
}
