package table

import (
	"reflect"
	"slices"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// A Send is an event that a rule can send. Each rule has a list of them beside it, without the bare notices.
// The tests of package loot check the lists by playing the rules.
type Send struct {
	// Event has the fields that are the same each time. It may be a row's, so copy it and never change it.
	Event item.Event

	// Needed means that the event comes up in a plain game, and that the kind does not work if the host
	// ignores it. In a plain game the hero may be confused or blind, and has the class's beatitudes. Nothing
	// else has a condition or trait, and there is no shop.
	Needed bool
}

// AnyUse is what using any item can send.
func AnyUse(r *rules.Ruleset) []Send {
	return slices.Concat(May(ids.ItemChanged), Only(r.Reports.Exercise, May(ids.Exercise, ids.Abuse)), Only(r.Reports.Conduct, May(notice.Literate)),
		May(notice.Call, ids.UsageFee))
}

// Needs lists events that a host must carry out.
func Needs(ids ...notice.ID) []Send { return NeedsIf(true, ids...) }

// May lists events that a host can do without.
func May(ids ...notice.ID) []Send { return NeedsIf(false, ids...) }

// NeedsIf is [Needs] or [May].
func NeedsIf(needed bool, ids ...notice.ID) (sends []Send) {
	for _, id := range ids {
		sends = append(sends, Send{Find(id).Event, needed})
	}
	return sends
}

// Only leaves out events that cannot come up at all.
func Only(possible bool, sends ...[]Send) []Send {
	if !possible {
		return nil
	}
	return slices.Concat(sends...)
}

// Custom is the event of a game's own scroll or spell.
func Custom(id notice.ID, t item.Type) []Send {
	return []Send{{&event.Special{Notice: item.Notice{ID: id, About: t}}, true}}
}

// A Forms says which forms of an effect can come up, besides the plain one.
type Forms struct{ Blessed, Cursed, Confused bool }

// FormsOf returns the forms of a class whose new items have those odds.
func FormsOf(odds rules.Beatitudes) Forms {
	return Forms{Blessed: odds.OneIn > 0 || odds.Blessed > 0, Cursed: odds.OneIn > 0 || odds.Cursed > 0}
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

// Confounding is what any writing does to a role that is "confounded".
func Confounding(r *rules.Ruleset) []Send {
	return Only(slices.ContainsFunc(r.Roles, func(role rules.RoleRow) bool { return role.Has(variant.Confounded) }), May(notice.Confuse))
}

// Backfires returns what a failed reading can do. Without any backfires, the book only makes no sense.
func Backfires(opts *rules.Books) []rules.Backfire {
	if len(opts.Backfires) == 0 {
		return []rules.Backfire{rules.BackfireNone}
	}
	return opts.Backfires
}
