package ink

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/rng"
)

// A request is the kind that the player has asked for.
type request struct {
	item.Type

	// byLook: it was asked for by its appearance, or by a player's name that stands for that.
	byLook bool

	// byNickname: it was asked for by a player's name that does not.
	byNickname bool
}

// bare strips what players put around the name of a kind.
func bare(text string) string {
	text = strings.ToLower(text)
	rest, cut := strings.CutPrefix(text, "scroll ")
	if !cut {
		rest = strings.TrimPrefix(text, "spellbook ")
	}
	return strings.ReplaceAll(strings.TrimPrefix(rest, "of "), " armour", " armor")
}

// choose finds the kind of the paper's class that the text names.
func (w *writing) choose(text string) (choice request, found bool) {
	text = bare(text)
	nicknamed := make([]item.Type, 0, 16)
	for _, row := range w.Rules.Rows(w.class) {
		t := w.class.Of(row.Kind)
		byName, byLook := strings.EqualFold(string(row.Kind), text), strings.EqualFold(string(w.Look(t)), text)
		if !found && (byName || byLook) {
			choice, found = request{Type: t, byLook: !byName}, true
		}
		// Only where nicknames come first do those later in the table count against a match.
		if strings.EqualFold(w.Memory.Names[t], text) && (!found || w.opts.PlayerNames == variant.NamesFirst) {
			nicknamed = append(nicknamed, t)
		}
	}
	if len(nicknamed) == 0 {
		return choice, found
	}
	switch w.opts.PlayerNames {
	case variant.NamesInOrder:
		return request{Type: nicknamed[0], byNickname: true}, true
	case variant.NamesLast:
		if picked := w.pickAmong(nicknamed); !found {
			return picked, true
		}
	case variant.NamesFirst:
		if found && (choice.byLook || w.class == item.Book || w.Identified(choice.Type)) {
			break
		}
		if found {
			nicknamed = slices.DeleteFunc(nicknamed, w.Identified)
		}
		if len(nicknamed) > 0 {
			return w.pickAmong(nicknamed), true
		}
	}
	return choice, found
}

func (w *writing) pickAmong(kinds []item.Type) (choice request) {
	for i, t := range kinds {
		if rng.OneIn(w.Dice, i+1) {
			choice = request{Type: t, byLook: true}
		}
	}
	return choice
}
