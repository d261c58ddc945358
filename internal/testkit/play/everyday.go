package play

import (
	"slices"

	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// everyday has the actions by which the hero of any game uses the ruleset's kinds.
var everyday = rules.Set[string]{
	"scroll.Scroll.Read", "spellbook.Book.Read", "spellbook.Book.Study", "spell.Cast", "spell.Invoke",
	"lamp.Lamp.Apply", "lamp.Lamp.Rub", "loot.Pack.Use",
}

// Everyday returns a world with nothing that a small game might lack, and a move in which the hero uses
// an item or a spell. So each event that follows is due to the ruleset, and not to a shop, an odd body or
// a special level.
func Everyday(dice rng.Source, r *rules.Ruleset) (w *World, action string, move Move) {
	for {
		picked := Pick(dice)
		if !everyday.Has(picked.Name) || picked.Name == "loot.Pack.Use" && len(r.Classes) == 0 {
			continue
		}
		w = New(dice, r)
		move = picked.Prepare(w)
		if picked.Name != "lamp.Lamp.Rub" || holdsDjinni(r, move.Item) {
			w.simplify()
			return w, picked.Name, move
		}
	}
}

// EverydayByMonster is like [Everyday], but in its move a monster casts one of the ruleset's spells.
func EverydayByMonster(dice rng.Source, r *rules.Ruleset) (w *World, action string, move Move) {
	w = New(dice, r)
	move = invokeBy(w)
	w.simplify()
	return w, "spell.InvokeBy", move
}

func holdsDjinni(r *rules.Ruleset, it item.Item) bool {
	return it != nil && r.Lamps.Find(it.Type().Kind).Power == rules.PowerDjinni
}

func (w *World) simplify() {
	keep := func(is *item.Conditions, usual ...item.Condition) {
		*is = slices.DeleteFunc(*is, func(c item.Condition) bool { return !slices.Contains(usual, c) })
	}
	w.Scene.Place, w.Scene.Hero.Drained, w.Scene.Hero.HasNutrition = item.Place{}, nil, false
	keep(&w.Scene.Hero.Is, item.Confused, item.Humanoid, item.HasGold)
	for i := range w.Monsters {
		keep(&w.Monsters[i].Is, item.Seen, item.InView, item.InLine, item.Humanoid, item.Peaceful)
	}
	for _, it := range w.Items() {
		state := it.Common()
		state.Unpaid, state.Artifact = false, false
		if state.Beatitude = sample.Beatitude(w.Dice); !w.Scene.Rules.HasBeatitudes(it.Type().Class) {
			state.Beatitude = item.Uncursed
		}
		if gear := item.GearOf(it); gear != nil {
			gear.Traits, gear.Lit = nil, false
		}
	}
}
