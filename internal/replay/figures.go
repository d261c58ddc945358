package main

import (
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// figures are the fields of an event that the library has as fields too.
type figures struct {
	At        *offset          `json:"at,omitempty"`
	Beatitude item.Beatitude   `json:"buc,omitempty"`
	Kind      item.Type        `json:"kind,omitzero"`
	School    item.School      `json:"school,omitempty"`
	Spell     item.Kind        `json:"spell,omitempty"`
	Stat      event.Stat       `json:"stat,omitempty"`
	Type      event.DamageType `json:"type,omitempty"`
	Species   string           `json:"species,omitempty"`
	Squares   squaresField     `json:"squares,omitzero"`
	Ward      string           `json:"ward,omitempty"`

	Amount   int `json:"amount,omitempty"`
	Burnt    int `json:"burnt,omitempty"`
	By       int `json:"by,omitempty"`
	Charges  int `json:"charges,omitempty"`
	Count    int `json:"count,omitempty"`
	Credit   int `json:"credit,omitempty"`
	Damage   int `json:"damage,omitempty"`
	Energy   int `json:"energy,omitempty"`
	Extra    int `json:"extra,omitempty"`
	Faded    int `json:"faded,omitempty"`
	Gold     int `json:"gold,omitempty"`
	Heavier  int `json:"heavier,omitempty"`
	HP       int `json:"hp,omitempty"`
	Left     int `json:"left,omitempty"`
	Level    int `json:"level,omitempty"`
	Max      int `json:"max,omitempty"`
	N        int `json:"n,omitempty"`
	Number   int `json:"number,omitempty"`
	Percent  int `json:"percent,omitempty"`
	Plus     int `json:"plus,omitempty"`
	Points   int `json:"points,omitempty"`
	Radius   int `json:"radius,omitempty"`
	Range    int `json:"range,omitempty"`
	Rocks    int `json:"rocks,omitempty"`
	Slot     int `json:"slot,omitempty"`
	Smudges  int `json:"smudges,omitempty"`
	Str      int `json:"str,omitempty"`
	Strength int `json:"strength,omitempty"`
	Tameness int `json:"tameness,omitempty"`
	Turns    int `json:"turns,omitempty"`

	Bare    bool `json:"bare,omitempty"`
	Charge  bool `json:"charge,omitempty"`
	Djinni  bool `json:"djinni,omitempty"`
	Noticed bool `json:"noticed,omitempty"`
	Pet     bool `json:"pet,omitempty"`
	Set     bool `json:"set,omitempty"`
}

func figuresOf(e item.Event) figures {
	var f figures
	f.takeFields(e)
	f.takeArguments(e.Note())
	return f
}

// takeFields reads the fields of an event's own type.
func (f *figures) takeFields(e item.Event) {
	switch e := e.(type) {
	case *event.Damage:
		f.HP, f.Type = e.HP, e.Type
	case *event.Heal:
		f.HP = e.HP
	case *event.Afflict:
		f.Turns, f.Set = e.Turns, e.Replace
	case *event.Adjust:
		f.takeAdjustment(e)
	case *event.Exercise:
		f.Stat = e.Stat
	case *event.Energy:
		if e.ID.Family() == ids.ScrollEnergy || e.ID == ids.SpellEnergy {
			f.Energy, f.Max = e.Energy, e.Max
		}
	case *event.Teleport:
		f.Level = e.Level
	case *event.Sway:
		f.Tameness = e.Tameness
	case *event.Summon:
		if e.ID == ids.ScrollCreate {
			f.Count, f.Species, f.Pet, f.Bare = e.Count, e.Species, e.Mood == event.Tame, e.Bare
		}
	case *event.Noise:
		if e.ID == ids.FireNoise {
			f.Range = e.RangeSquared
		}
	case *event.Terrain:
		f.Radius = e.Radius
	case *event.Cloud:
		f.Squares.count, f.Radius, f.Damage, f.Turns = e.Squares, e.Radius, e.Damage, e.Turns
	case *event.Explode:
		f.Damage = e.Damage
	case *event.Forget:
		if e.What != event.Map {
			f.Percent, f.N = e.Percent, e.Count
		}
	case *event.Genocide:
		f.Species = e.Species
	case *event.Lose:
		if e.ID.Family() == ids.FireBurns.Family() {
			f.Count = e.Count
		}
	case *event.Grant:
		f.Plus, f.Extra = e.Plus, e.Extra
	case *event.Bill:
		f.Djinni, f.Charge = e.Use == event.UseDjinni, e.Use == event.UseCharge
	case *event.PickItems:
		if e.ID == notice.AskIdentify {
			f.N = e.Max
		}
	}
}

func (f *figures) takeAdjustment(e *event.Adjust) {
	switch e.Stat {
	case event.Str:
		f.Str = -e.By
	case event.Gold:
		f.Amount = -e.By
	case event.Debt:
		f.Amount = e.By
	case event.Record:
		f.By = e.By
	case event.Touch:
		f.Charges = e.By
	case event.Practice:
		f.Points, f.School = e.By, e.School
	case event.BallWeight:
		f.Heavier = e.By
	}
}

// takeArguments reads the arguments of the notice, whose meaning depends on its id.
func (f *figures) takeArguments(n *item.Notice) {
	switch n.ID.Family() {
	case "discover", "marker.written", "scroll.forget-kind":
		f.Kind = n.About
	case "book.known", "book.refreshed", "generate.taught":
		f.Spell = n.About.Kind
	case "book.learned":
		f.Spell, f.Slot = n.About.Kind, n.N
	case "book.dead", "scroll.radiance":
		f.Beatitude = n.Item.Common().Beatitude
	case "book.energise":
		f.Points = n.N
	case "book.flip":
		f.Faded = n.N
	case "book.secret":
		f.Number = n.N
	case "book.ward":
		f.Ward = n.Word
	case "fire.blast":
		f.At, f.Strength = offsetOf(n.At), n.N
	case "fire.noise", "fire.smoke", "fire.terrain", "scroll.cloud", "scroll.teleport-to":
		f.At = offsetOf(n.At)
	case "fire.scorches":
		f.Burnt = n.N
	case "gear.enchanted", "gear.shudders":
		f.By = n.N
	case "lamp.burnt-out", "lamp.catches", "lamp.snuffed":
		f.Noticed = !n.Unnoticed
	case "lamp.explodes":
		if n.ID == ids.LampExplodesAimed {
			f.At = offsetOf(n.At)
		}
	case "lamp.low":
		f.Left = n.N
	case "marker.unknown":
		f.Smudges = n.N
	case "scroll.drop":
		f.At, f.Rocks = offsetOf(n.At), n.N
	case "shop.offer":
		if n.ID == notice.ShopOfferCredit {
			f.Credit = n.N
		} else {
			f.Gold = n.N
		}
	}
}
