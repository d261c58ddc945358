package play

import (
	"cmp"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
)

// classOf has the class of item without which an action has nothing to act on, by its name or else by its package.
var classOf = map[string]item.Class{
	"scroll": item.Scroll, "spellbook": item.Book, "spell": item.Book, "nethack": item.Book,
	"lamp": item.Lamp, "marker": item.Marker,

	"nethack.Upgrade": item.Lamp, "nethack.DipInAmnesia": item.Lamp, "nethack.Hellfire": item.Lamp,
	"nethack.TopUp": item.Lamp, "nethack.Soak": item.Lamp, "nethack.Tend": item.Lamp, "spell.InvokeBy": item.Other,
}

// guarded makes each action a move that is refused, if the ruleset has no kind of the items that it takes.
func guarded(actions []Action) []Action {
	for i, action := range actions {
		pkg, _, _ := strings.Cut(action.Name, ".")
		class := cmp.Or(classOf[action.Name], classOf[pkg])
		writes := strings.HasSuffix(action.Name, ".Write")
		actions[i].Prepare = func(w *World) Move {
			if r := w.Scene.Rules; !sample.Has(r, class) || len(sample.Classes(r))+len(r.Classes) == 0 || writes && !sample.Has(r, item.Marker) {
				return step(nil, func(*item.Scene) error { return act.Unsupported(r, "items for "+action.Name) })
			}
			return action.Prepare(w)
		}
	}
	return actions
}
