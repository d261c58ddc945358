// Package table declares each event once. A row gives an id its event type, the fields that the id
// fixes, and what a player can learn from it. A rule names the id and gives only what varies.
package table

import (
	"reflect"
	"slices"
	"sync"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// A Row is all that one id means.
type Row struct {
	ID notice.ID
	// Event has the type that is sent, with the fields that the id fixes and the preset of a reply.
	// It is nil for a bare notice. It is shared, so copy it and never change it.
	Event item.Event
	// Harm is what the event does to the hero, if it is aimed at the hero.
	Harm Harm
	// Speech is how much the event's message says.
	Speech Speech
	// Quiet, if it is set, reports when a hero who is aware of the event gets no message all the same.
	Quiet func(*item.Notice, *item.Hero) bool
	// Like is an id whose message tells a player the same about the item. That id has no Like itself.
	Like notice.ID
}

// All returns every row. The list is shared, so never change it.
var All = sync.OnceValue(func() []Row {
	rows := slices.Concat(sharedRows, bookRows, spellRows, effectRows, scrollRows, worldRows, gearRows, fireRows, lampRows, markerRows, shopRows)
	for _, row := range rows {
		if row.Event != nil {
			row.Event.Note().ID = row.ID
		}
	}
	return rows
})

// Copy returns a new event of the same type, with the same fields.
func Copy(e item.Event) item.Event {
	double := reflect.New(reflect.TypeOf(e).Elem())
	double.Elem().Set(reflect.ValueOf(e).Elem())
	return double.Interface().(item.Event)
}

// Find returns the row of an id, or nil if the id is a game's own.
func Find(id notice.ID) *Row { return index()[id] }

var index = sync.OnceValue(func() map[notice.ID]*Row {
	rows := All()
	byID := make(map[notice.ID]*Row, len(rows))
	for i := range rows {
		byID[rows[i].ID] = &rows[i]
	}
	return byID
})
