package main

import (
	"slices"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// A hostRecord is what the recorded game reported about its own work.
type hostRecord struct {
	Unfit    []offset                        `json:"unfit"`
	Found    map[event.Subject]event.Finding `json:"found"`
	Species  map[string][]event.Breed        `json:"species"`
	Noticed  bool                            `json:"noticed"`
	Far      bool                            `json:"far"`
	ByHero   bool                            `json:"byHero"`
	NoDjinni bool                            `json:"noDjinni"`
}

// Handle notes an event, and replies to it as the recorded game and its player did.
func (s *stage) Handle(e item.Event) {
	if s.watch != nil {
		s.watch(e)
	}
	if n := e.Note(); n.ID == ids.SpellPath {
		s.notePath(n.At)
	} else if isRecorded(n.ID) {
		s.then.Events = append(s.then.Events, s.recordEvent(e))
	}
	switch e := e.(type) {
	case *event.OfferName: // the recordings have no reply
	case item.Prompt:
		s.answer(e)
	case *event.Afflict:
		if i := target(e.Who); i != nil && e.Status == item.Asleep {
			s.monsters[*i].Is = append(slices.Clone(s.monsters[*i].Is), item.Helpless)
		}
	default:
		s.given.Host.reply(e)
	}
}

func (h *hostRecord) reply(e item.Event) {
	switch e := e.(type) {
	case *event.Fits:
		e.OK = !slices.Contains(h.Unfit, *offsetOf(e.At))
		switch e.ID {
		case notice.QueryDjinni:
			e.OK = !h.NoDjinni
		case notice.QueryClear: // no recorded burst has a wall in its way
			e.OK = true
		}
	case *event.Find:
		e.Found = h.Found[e.What]
	case *event.Species:
		e.Matches = h.Species[speciesKey(e)]
	case *event.Summon:
		e.Noticed = h.Noticed
	case *event.Teleport:
		e.Far = h.Far
	}
}

func speciesKey(e *event.Species) string {
	switch e.ID {
	case notice.QueryOwnSpecies:
		return "(own)"
	case notice.QueryRandomSpecies:
		return "(random)"
	}
	return e.Word
}
