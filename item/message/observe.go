package message

import (
	"slices"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/notice"
)

// This file works out what the hero knows of a subject's item.

// line returns what the hero knows of the item, with the size of the stack before any of it was lost.
// Most messages never ask, so it is worked out on first use.
func (s *subject) line() *name.Line {
	if !s.described && s.Item != nil {
		s.described = true
		s.observe()
	}
	return &s.seen
}

func (s *subject) observe() {
	state, class := s.Item.Common(), s.Item.Type().Class
	s.seen = name.Line{Class: class, Count: max(state.Count, 1)}
	switch gear := s.gear(); {
	case s.rules == nil || s.scene.Memory == nil:
	case gear != nil && !s.isOwn():
		s.describeGear(gear)
	default:
		s.describe()
	}
	if !state.Gone {
		s.seen.Count += s.lost
	}
	switch family := s.ID.Family(); {
	case family == notice.ScrollMonsterReads, family == notice.Call, family == notice.GearUsed:
		s.seen.Count, s.seen.Name = 1, ""
	case class == item.Lamp && slices.Contains(ofOneFlame, family):
		s.seen.Count = 1
	}
}

// ofOneFlame are the families of events that concern only one of a stack of lights, since those burn one
// at a time.
var ofOneFlame = []notice.ID{
	notice.LampOn, notice.LampOff, notice.LampUnderwater, notice.LampEmpty, notice.LampSpills, notice.LampSputters,
	notice.LampFlickers.Family(), ids.LampCracklesSeen.Family(), ids.LampBurntOut, ids.LampSnuffed, notice.LampCatches,
	ids.GearGoesOut,
}

// inSight reports whether the hero makes out the item, though nothing has marked it as seen. Only
// the pack is close enough, but a monster that reads a scroll speaks its label.
func (s *subject) inSight() bool {
	return (s.Where == item.HeroPack || s.ID == notice.ScrollMonsterReads) && !s.heroIs(item.Blind) &&
		(!s.heroIs(item.Hallucinating) || s.rules.Quirks.Has(quirk.HallucinationSeesLooks))
}

// A glimpse is an item as if it had been seen.
type glimpse struct {
	item.Item
	state item.State
}

func (g *glimpse) Common() *item.State { return &g.state }

// describe leaves an item that is impossible under the rules to go by its class.
func (s *subject) describe() {
	line, err := name.Describe(s.scene, s.Item)
	if err != nil {
		return
	}
	if state := s.Item.Common(); !state.Known.Look && s.inSight() {
		g := glimpse{s.Item, *state}
		g.state.Known.Look = true
		if seen, err := name.Describe(s.scene, &g); err == nil {
			line.Form, line.Kind, line.Look, line.Called = seen.Form, seen.Kind, seen.Look, seen.Called
			line.Name, line.Definite = seen.Name, seen.Definite
		}
	}
	s.seen = line
}

func (s *subject) describeGear(g *item.Gear) {
	scene, l := s.scene, &s.seen
	l.Greased, l.Lit, l.Slot = g.Greased, g.Lit, g.Slot
	l.Beatitude, l.HasBeatitude = g.Beatitude, g.Known.Beatitude
	if g.Unpaid {
		l.Price.Tag = name.Unpaid
	}
	if g.Known.Details && g.Class == item.Wand {
		l.Gauge, l.Charges, l.Recharged = name.ShowsCharges, g.Charges, g.Recharged
	}
	if !g.Known.Look && !s.inSight() {
		return
	}
	l.Name = g.Name
	switch called := scene.Memory.Names[g.Type()]; {
	case g.Noun != "" || g.Class != item.Potion || g.Kind == "":
	case scene.Identified(g.Type()):
		l.Form, l.Kind = name.OfKind, g.Kind
	case called != "":
		l.Form, l.Called = name.Called, called
	}
}
