package ink

import (
	"math"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// freshSpell is the memory above which a spell makes its book sure to write.
const freshSpell = 2000

// testSkill rolls whether the hero knows how to write the kind, and can do so blind.
func (w *writing) testSkill(choice request) notice.ID {
	if !w.sure(choice) && !shared.Lucky(w.Act, w.difficulty(choice)) {
		n := item.Notice{ID: notice.MarkerUnknown}
		if choice.byLook && w.class == item.Scroll {
			n.ID, n.N, n.Word = ids.MarkerUnknownByLook, max(36-w.Hero.Level, 0)/6, string(w.Look(choice.Type))
		}
		act.Send(w.Act, n)
		return w.spoil(n.ID)
	}
	if w.Is(item.Blind) && w.opts.Blind != variant.BlindFree && !shared.Lucky(w.Act, 3) {
		w.Tell(notice.MarkerBotched)
		w.UseUp()
		return notice.MarkerBotched
	}
	return ""
}

func (w *writing) sure(choice request) bool {
	return w.Identified(choice.Type) ||
		w.opts.Sureness == variant.SureByName && w.Memory.Names[choice.Type] != "" ||
		w.opts.Sureness == variant.SureByLabel && choice.byLook && w.familiar(choice.Type) ||
		w.spellMemory(choice) > freshSpell
}

// difficulty returns the range of the luck roll for a kind that the hero is not sure of.
func (w *writing) difficulty(choice request) int {
	switch {
	case w.spellMemory(choice) > 0:
		return 5
	case w.Role().Has(rules.Scribe) && (w.class == item.Scroll || !w.opts.SpellHelps):
		return w.opts.ScribeRange
	}
	return 15
}

// spellMemory returns the turns left of the book's spell, where that helps.
func (w *writing) spellMemory(choice request) int {
	spell := w.Memory.Spell(choice.Kind)
	if spell == nil || w.class != item.Book || !w.opts.SpellHelps {
		return 0
	}
	return act.If(spell.Turns == item.Forever, math.MaxInt, spell.Turns)
}

// familiar reports whether the hero can copy a scroll's label. A book's cover never is.
func (w *writing) familiar(t item.Type) bool {
	if t.Class != item.Scroll {
		return false
	}
	return w.Identified(t) || w.Memory.Names[t] != "" ||
		w.opts.Labels == variant.LabelsEverSeen && w.Memory.Labels.Has(t.Kind) ||
		slices.ContainsFunc(w.Pack(), func(it item.Item) bool { return it.Type() == t && it.Common().Known.Look })
}
