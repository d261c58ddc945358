package main

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// An itemRecord is an item of any class.
type itemRecord struct {
	Class  item.Class  `json:"class"`
	Kind   item.Kind   `json:"kind,omitempty"`
	Look   rules.Look  `json:"look,omitempty"`
	Name   string      `json:"name,omitempty"`
	Count  int         `json:"count,omitempty"`
	Traits item.Traits `json:"traits,omitempty"`
	At     *offset     `json:"at,omitempty"`

	Material rules.Material `json:"material,omitempty"`

	Beatitude item.Beatitude `json:"buc,omitempty"`
	Worn      item.Slot      `json:"worn,omitempty"`
	Wielded   bool           `json:"wielded,omitempty"`
	Greased   bool           `json:"greased,omitempty"`
	Artifact  bool           `json:"artifact,omitempty"`
	Unpaid    bool           `json:"unpaid,omitempty"`
	Price     int            `json:"price,omitempty"`

	Seen           bool `json:"seen,omitempty"`
	BeatitudeKnown bool `json:"bucKnown,omitempty"`
	ProofKnown     bool `json:"proofKnown,omitempty"`
	Known          bool `json:"known,omitempty"`      // of the library's items
	PlusHidden     bool `json:"plusHidden,omitempty"` // its opposite, of gear
	Secret         bool `json:"secret,omitempty"`

	Erodeproof bool `json:"erodeproof,omitempty"`
	Burnt      int  `json:"burnt,omitempty"`
	Corroded   int  `json:"corroded,omitempty"`

	Plus      int  `json:"plus,omitempty"`
	Charges   int  `json:"charges,omitempty"`
	Recharged int  `json:"recharged,omitempty"`
	Blast     int  `json:"blast,omitempty"`
	Fuel      int  `json:"fuel,omitempty"`
	Lit       bool `json:"lit,omitempty"`
	Wet       int  `json:"wet,omitempty"`
	Weight    int  `json:"weight,omitempty"`

	Reads        int           `json:"reads,omitempty"`
	SecretNumber int           `json:"secretNumber,omitempty"`
	Ward         item.Ward     `json:"ward,omitempty"`
	Handled      bool          `json:"handled,omitempty"`
	Origin       scroll.Origin `json:"origin,omitempty"`
}

// The recordings' words for what the library has under another name, or as a field.
const (
	wornOther item.Slot = "other"

	chargeable item.Trait = "chargeable"
	knownEmpty item.Trait = "known-empty"
	markedUp   item.Trait = "marked-up"
	spent      item.Trait = "spent"
	tactile    item.Trait = "tactile"
)

func (r *itemRecord) state() item.State {
	state := item.State{
		Beatitude: r.Beatitude, Count: r.Count, Name: r.Name, Slot: r.Worn,
		Greased: r.Greased, Artifact: r.Artifact, Unpaid: r.Unpaid, MarkedUp: r.Traits.Has(markedUp),
		Known:   item.Knowledge{Look: r.Seen, Beatitude: r.BeatitudeKnown, Details: r.Known, Proof: r.ProofKnown},
		Erosion: item.Erosion{Burnt: r.Burnt, Corroded: r.Corroded, Proof: r.Erodeproof},
	}
	switch {
	case r.Wielded:
		state.Slot = item.Wielded
	case r.Worn == wornOther:
		state.Slot = item.Accessory
	}
	return state
}

func (r *itemRecord) setState(state *item.State) {
	r.Beatitude, r.Count, r.Name = state.Beatitude, state.Count, state.Name
	if r.Count == 1 {
		r.Count = 0
	}
	r.Greased, r.Artifact, r.Unpaid = state.Greased, state.Artifact, state.Unpaid
	r.setTrait(markedUp, state.MarkedUp)
	r.Seen, r.BeatitudeKnown, r.Known, r.ProofKnown = state.Known.Look, state.Known.Beatitude, state.Known.Details, state.Known.Proof
	r.Burnt, r.Corroded, r.Erodeproof = state.Erosion.Burnt, state.Erosion.Corroded, state.Erosion.Proof
	r.Worn, r.Wielded = state.Slot, false
	switch state.Slot {
	case item.Wielded:
		r.Worn, r.Wielded = "", true
	case item.Accessory:
		r.Worn = wornOther
	}
}

func (r *itemRecord) setTrait(trait item.Trait, on bool) {
	if on {
		r.Traits.Add(trait)
	} else {
		r.Traits.Remove(trait)
	}
}

// build makes the item that r describes.
func (r *itemRecord) build() item.Item {
	state := r.state()
	switch r.Class {
	case item.Book:
		return &spellbook.Book{
			Kind: r.Kind, State: state, Reads: r.Reads, Charges: r.Charges, Recharged: r.Recharged,
			Ward: r.Ward, Secret: r.SecretNumber, Tactile: r.Traits.Has(tactile),
		}
	case item.Scroll:
		return &scroll.Scroll{Kind: r.Kind, State: state, Handled: r.Handled, Origin: r.Origin, Ward: r.Ward}
	case item.Lamp:
		return &lamp.Lamp{
			Kind: r.Kind, State: state, Fuel: r.Fuel, Lit: r.Lit, Material: r.Material,
			Spent: r.Traits.Has(spent), KnownEmpty: r.Traits.Has(knownEmpty),
		}
	case item.Marker:
		return &marker.Marker{State: state, Charges: r.Charges, Recharged: r.Recharged}
	}
	gear := &item.Gear{
		Class: r.Class, Kind: r.Kind, State: state, Traits: r.Traits, Plus: r.Plus, Charges: r.Charges, Recharged: r.Recharged,
		Blast: r.Blast, Fuel: r.Fuel, Lit: r.Lit, Wetness: r.Wet, Weight: r.Weight, Secret: r.Secret,
	}
	gear.Known.Details = !r.PlusHidden
	if gear.Is(chargeable) {
		gear.Traits.Add(item.Enchantable)
	}
	return gear
}

// update returns the record of the item as it is now, or nil if it is gone. What the
// library does not hold, such as a square or a price, stays as it is in r.
func (r itemRecord) update(it item.Item) *itemRecord {
	if it.Common().Gone {
		return nil
	}
	if t := it.Type(); t != r.Class.Of(r.Kind) {
		r.Class, r.Kind, r.Look = t.Class, t.Kind, ""
	}
	r.setState(it.Common())
	switch it := it.(type) {
	case *spellbook.Book:
		r.Reads, r.Charges, r.Recharged, r.Ward, r.SecretNumber = it.Reads, it.Charges, it.Recharged, it.Ward, it.Secret
		r.setTrait(tactile, it.Tactile)
	case *scroll.Scroll:
		r.Handled, r.Origin, r.Ward = it.Handled, it.Origin, it.Ward
	case *lamp.Lamp:
		r.Fuel, r.Lit = it.Fuel, it.Lit
		r.setTrait(spent, it.Spent)
		r.setTrait(knownEmpty, it.KnownEmpty)
	case *marker.Marker:
		r.Charges, r.Recharged = it.Charges, it.Recharged
	case *item.Gear:
		r.Plus, r.Charges, r.Recharged, r.Blast = it.Plus, it.Charges, it.Recharged, it.Blast
		r.Fuel, r.Lit, r.Wet, r.Weight, r.Secret = it.Fuel, it.Lit, it.Wetness, it.Weight, it.Secret
		r.Known, r.PlusHidden = false, !it.Known.Details
	}
	r.Traits = slices.Sorted(slices.Values(r.Traits))
	return &r
}

// recordNew returns the record of an item that the library has made.
func recordNew(it item.Item) *itemRecord { return itemRecord{}.update(it) }

// A list is the items of a pack or of the floor, beside the records that they came from.
type list struct {
	records []*itemRecord
	items   []item.Item
}

func newList(records []*itemRecord) (list, error) {
	l := list{records, make([]item.Item, len(records))}
	for i, r := range records {
		if r == nil {
			return list{}, fmt.Errorf("%w: null in a list of items", item.ErrInvalid)
		}
		l.items[i] = r.build()
	}
	return l, nil
}

// now returns the records of the items as they are now.
func (l list) now() []*itemRecord {
	var records []*itemRecord
	for i, it := range l.items {
		records = append(records, l.records[i].update(it))
	}
	return records
}

// index returns the place of an item in the list, or nil.
func (l list) index(it item.Item) *int {
	if i := slices.IndexFunc(l.items, func(other item.Item) bool { return same(it, other) }); i >= 0 {
		return &i
	}
	return nil
}

func same(a, b item.Item) bool { return a != nil && b != nil && a.Common() == b.Common() }
