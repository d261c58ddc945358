package shared

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// Discover identifies a kind, if it is new, and exercises wisdom.
func Discover(a act.Act, t item.Type) {
	if Recognize(a, t) {
		a.Exercise(event.Wis)
	}
}

// Recognize identifies a kind without exercise, and reports whether it was new.
func Recognize(a act.Act, t item.Type) bool {
	if a.Identified(t) || a.Is(item.Hallucinating) && a.Quirk(quirk.HallucinationBlocksDiscovery) {
		return false
	}
	a.Memory.Discover(t)
	a.To(nil).TellAbout(ids.Discover, t)
	return true
}

// OfferName lets the player name the item's kind, if it is seen and neither identified nor named.
func OfferName(a act.Act) {
	if a.Item.Common().Known.Look {
		OfferNameOfSeen(a)
	}
}

// OfferNameOfSeen is [OfferName] for a look that the hero has seen on another item of the kind.
func OfferNameOfSeen(a act.Act) {
	t := a.Item.Type()
	if !a.Attended() || a.Identified(t) || a.Memory.Names[t] != "" {
		return
	}
	ask := act.New[event.OfferName](notice.Call)
	ask.About = t
	if name := act.Tidy(act.Ask(a.To(nil).With(a.Item), ask).Name); name != "" {
		a.Memory.Call(t, name)
	}
}

// MakesOutLooks reports whether the hero's mind is clear enough to take in a label or cover.
func MakesOutLooks(a act.Act) bool {
	return !a.Is(item.Hallucinating) || a.Quirk(quirk.HallucinationSeesLooks)
}

// See makes the item seen, unless hallucination hides its looks. Blindness is the caller's to test.
func See(a act.Act) {
	if !MakesOutLooks(a) {
		return
	}
	if t := a.Item.Type(); t.Class == item.Scroll {
		a.Memory.Labels.Add(t.Kind)
	}
	act.Set(a, &a.Item.Common().Known.Look, true, event.AspectKnowledge)
}

// IsRitual reports whether a type is the Book of the Dead, under whatever name.
func IsRitual(a act.Act, t item.Type) bool {
	if t.Class != item.Book {
		return false
	}
	row := a.Rules.Books.Find(t.Kind)
	return row != nil && row.Use == rules.RitualBook
}
