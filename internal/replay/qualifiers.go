package main

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item/notice"
)

// qualifiers are the fields of an event that the library spells out in its id.
type qualifiers struct {
	Color   string `json:"colour,omitempty"`
	Effect  string `json:"effect,omitempty"`
	Helmet  string `json:"helmet,omitempty"`
	Holds   string `json:"holds,omitempty"`
	How     string `json:"how,omitempty"`
	Origin  string `json:"origin,omitempty"`
	Outcome string `json:"outcome,omitempty"`
	Q       string `json:"q,omitempty"`
	Was     string `json:"was,omitempty"`
	What    string `json:"what,omitempty"`
	Why     string `json:"why,omitempty"`

	Again     bool `json:"again,omitempty"`
	ByLook    bool `json:"byLook,omitempty"`
	Cover     bool `json:"cover,omitempty"`
	Dark      bool `json:"dark,omitempty"`
	Disguised bool `json:"disguised,omitempty"`
	Down      bool `json:"down,omitempty"`
	Drained   bool `json:"drained,omitempty"`
	Dry       bool `json:"dry,omitempty"`
	Empty     bool `json:"empty,omitempty"`
	Fanfic    bool `json:"fanfic,omitempty"`
	Felt      bool `json:"felt,omitempty"`
	Forgotten bool `json:"forgotten,omitempty"`
	Heard     bool `json:"heard,omitempty"`
	Known     bool `json:"known,omitempty"`
	Near      bool `json:"near,omitempty"`
	Next      bool `json:"next,omitempty"`
	Partial   bool `json:"partial,omitempty"`
	Resisted  bool `json:"resisted,omitempty"`
	Sad       bool `json:"sad,omitempty"`
	Seems     bool `json:"seems,omitempty"`
	Seen      bool `json:"seen,omitempty"`
	Short     bool `json:"short,omitempty"`
	Slips     bool `json:"slips,omitempty"`
	Smelled   bool `json:"smelled,omitempty"`
	Stays     bool `json:"stays,omitempty"`
	Torn      bool `json:"torn,omitempty"`
	Very      bool `json:"very,omitempty"`
	Wasted    bool `json:"wasted,omitempty"`
	Wishes    bool `json:"wishes,omitempty"`
}

// qualifiersOf reads them off an id. Any that no field takes only choose a wording.
func qualifiersOf(id notice.ID) qualifiers {
	words := strings.Split(string(id), "/")[1:]
	flag := func(word string) bool {
		before := len(words)
		words = slices.DeleteFunc(words, func(w string) bool { return w == word })
		return len(words) < before
	}
	choice := func() (word string) {
		if len(words) > 0 {
			word, words = words[0], words[1:]
		}
		return word
	}

	var q qualifiers
	switch id.Family() {
	case "ask":
		q.Q = choice()
	case "book.backfire":
		q.Resisted, q.Effect = flag("resisted"), choice()
	case "book.begin":
		q.Cover = flag("cover")
	case "book.faded", "book.ward":
		q.Known = flag("known")
	case "book.glows":
		q.Wasted = flag("wasted")
	case "book.hollow":
		q.Holds = choice()
	case "book.refreshed":
		q.Forgotten = flag("forgotten")
	case "book.reread":
		q.Next = flag("next")
	case "book.flip", "marker.forbidden", "scroll.aid", "scroll.feeling", "scroll.lack", "scroll.underfoot":
		q.What = choice()
	case "fire.destroys", "fire.in-hand", "gear.proof", "scroll.brightens", "scroll.darkens", "scroll.rumble":
		q.How = choice()
	case "gear.glow":
		q.How, q.Color = choice(), choice()
	case "gear.transforms":
		q.Down = flag("down")
	case "gear.unchanged":
		q.Dry = flag("dry")
	case "generate.taught":
		q.Was = choice()
	case "lamp.catches":
		q.Felt = flag("felt")
	case "lamp.crackles", "scroll.monster-reads":
		q.Seen, q.Heard = flag("seen"), flag("heard")
	case "lamp.djinni":
		q.Wishes, q.Outcome = flag("wishes"), choice()
	case "lamp.smoke":
		q.Smelled = flag("smelled")
	case "marker.novel":
		q.Fanfic, q.Torn = flag("fanfic"), flag("torn")
	case "marker.unknown":
		q.ByLook = flag("by-look")
	case "scroll.all-known":
		q.Empty = flag("empty")
	case "scroll.aura":
		q.Felt, q.Again, q.What = flag("felt"), flag("again"), choice()
	case "scroll.disoriented":
		q.Very = flag("very")
	case "scroll.energy":
		q.Drained = flag("drained")
	case "scroll.forget-map", "scroll.map":
		q.Partial = flag("partial")
	case "scroll.laughter":
		q.Sad, q.Near = flag("sad"), flag("near")
	case "scroll.light":
		q.Dark = flag("dark")
	case "scroll.mail":
		q.Origin = choice()
	case "scroll.mood":
		q.Seems, q.What = flag("seems"), choice()
	case "scroll.punish":
		q.Slips = flag("slips")
	case "scroll.read":
		q.Stays, q.How = flag("stays"), choice()
	case "scroll.refused":
		q.Why = choice()
	case "scroll.reveal":
		q.Disguised, q.What = flag("disguised"), choice()
	case "scroll.struck":
		q.Helmet = choice()
	case "shop.offer":
		q.Short = flag("short")
	}
	return q
}
