package main

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// An eventRecord is an event of any tag, each of which has a few of these fields.
type eventRecord struct {
	Tag notice.ID `json:"e"`
	subject
	qualifiers
	figures
	spellFigures
}

// isRecorded reports whether the recordings have a tag for an id. They show no
// queries, no silent changes to items, and nothing that only words or hands over a spell's effect.
func isRecorded(id notice.ID) bool {
	unrecorded := []notice.ID{ids.ItemChanged, ids.ItemUsedUp, notice.SpellHits, notice.SpellCustom}
	return !slices.Contains(unrecorded, id) && id.Family() != notice.QueryFind.Family()
}

func (s *stage) recordEvent(e item.Event) eventRecord {
	n := e.Note()
	r := eventRecord{Tag: n.ID.Family(), subject: s.subjectOf(n), qualifiers: qualifiersOf(n.ID), figures: figuresOf(e)}
	r.takeSpell(e)
	return r
}

// A subject says which monster and item an event is about.
type subject struct {
	Target *int `json:"target,omitempty"`
	Of     *int `json:"of,omitempty"`
	Floor  *int `json:"floor,omitempty"`
	Tool   bool `json:"tool,omitempty"`
}

func (s *stage) subjectOf(n *item.Notice) subject {
	about := subject{Target: target(n.Who)}
	tag := n.ID.Family()
	if tag == ids.UsageFee || tag == notice.Call {
		about.Tool = same(n.Item, s.tool)
	}
	switch {
	case !namesItem(tag):
	case about.Target != nil:
		about.Of = s.loads[*about.Target].index(n.Item)
	case n.Where == item.Floor:
		about.Floor = s.floor.index(n.Item)
	default:
		about.Of = s.packIndex(n.Item)
	}
	return about
}

// namesItem reports whether the recordings say where in its list the item of a tag is.
func namesItem(tag notice.ID) bool {
	switch tag {
	case "usage-fee", "lamp.catches", "lamp.snuffed", "lamp.must-buy", "scroll.radiance",
		"fire.destroys", "fire.dries", "fire.glows", "fire.proof", "fire.scorches", "fire.spared", "fire.vapour":
		return true
	}
	return strings.HasPrefix(string(tag), "gear.")
}
