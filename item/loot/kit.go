package loot

import (
	"maps"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// Kit returns the items that a new hero starts with, by [rules.RoleRow.Kit]. It sends no events.
//
// Every item is identified, and none is cursed. A marker has 19 to 22 charges. A random light is one that is
// found at depth 1, and any other random item one of [rules.Ruleset.Starters]. A random book is never one that the
// kit already has, and is of level 1 until the kit has such a book.
//
// The hero learns the spell of each book, and any that the race is born with. Kit then calls [spellbook.Recognize],
// with basic skill in the role's Trained schools. If the hero has a spell, the game should raise the hero's energy
// to [rules.Loot.CasterEnergy].
func Kit(s *item.Scene) ([]item.Item, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	k := outfitting{Scene: &item.Scene{Rules: s.Rules, Dice: s.Dice, Hero: s.Hero, Memory: s.Memory, Looks: s.Looks}}
	if role := s.Rules.Role(s.Hero.Role); role != nil {
		k.train(role.Trained)
		for i := range role.Kit {
			if err := k.follow(&role.Kit[i]); err != nil {
				return nil, err
			}
		}
	}
	if err := k.acquaint(); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(k.pack, func(it item.Item) bool { return it.Common().Gone }), nil
}

// outfitting is a kit in the making, in a scene that has no host.
type outfitting struct {
	*item.Scene
	pack []item.Item
}

func (k *outfitting) train(schools []item.School) {
	skills := map[item.School]item.Skill{}
	maps.Copy(skills, k.Hero.Skills)
	for _, school := range schools {
		if spelling.Lookup(skills, school) == item.Unskilled {
			skills[school] = item.Basic
		}
	}
	k.Hero.Skills = skills
}

func (k *outfitting) follow(step *rules.KitStep) error {
	wanted := k.choose(step)
	switch {
	case wanted == nil, !makes(k.Rules, wanted.Class),
		wanted.Above > 0 && rng.Below(k.Dice, wanted.Above+1, 100),
		wanted.Class == item.Book && k.Rules.Books.UnletteredRaces.Has(k.Hero.Race):
		return nil
	}
	it, err := k.produce(wanted.Class.Of(wanted.Kind))
	if err != nil {
		return err
	}
	state := it.Common()
	state.Known.Look, state.Known.Beatitude = true, true
	switch {
	case wanted.Blessing == rules.AlwaysBlessed && k.Rules.HasBeatitudes(wanted.Class):
		state.Beatitude = item.Blessed
	case wanted.Blessing == rules.AlwaysUncursed, state.Beatitude == item.Cursed:
		state.Beatitude = item.Uncursed
	}
	if pen, ok := it.(*marker.Marker); ok {
		state.Known.Details = true
		if !k.Rules.Quirks.Has(quirk.FullStartMarker) {
			pen.Charges = 19 + rng.Draw(k.Dice, 4)
		}
	}
	if isOwn(k.Rules, it.Type()) {
		state.Known.Details = true
	}
	return k.stow(it)
}

// choose returns the item that a step gives, or nil.
func (k *outfitting) choose(step *rules.KitStep) *rules.KitItem {
	if n := len(step.Items); step.Die > 0 && n > 0 {
		return &step.Items[rng.Lookup(k.Dice, step.Die, func(face int) int { return shared.Scale(face, n, step.Die) })]
	}
	for i := range step.Items {
		if it := &step.Items[i]; it.OneIn == 0 || rng.OneIn(k.Dice, it.OneIn) {
			return it
		}
	}
	return nil
}

// produce makes a random item again and again until it suits the kit.
func (k *outfitting) produce(t item.Type) (item.Item, error) {
	switch {
	case t.Kind != "", t.Class == item.Marker:
		return New(k.Scene, t)
	case t.Class == item.Lamp:
		firstLevel := *k.Scene
		firstLevel.Place.Depth = 1
		return New(&firstLevel, t)
	}
	suitable := k.Rules.Starters(k.Hero.Role, t.Class)
	if t.Class == item.Book {
		suitable = slices.DeleteFunc(suitable, k.refusesBook)
	}
	if len(suitable) == 0 {
		return nil, act.Unsupported(k.Rules, "random "+string(t.Class)+" for the kit of a "+string(k.Hero.Role))
	}
	for range shared.MaxRerolls {
		if it, err := New(k.Scene, t); err != nil || slices.Contains(suitable, it.Type().Kind) {
			return it, err
		}
	}
	return New(k.Scene, t.Class.Of(suitable[0]))
}

func (k *outfitting) refusesBook(kind item.Kind) bool {
	easy := k.Rules.Quirks.Has(quirk.FirstBookAnyLevel) || k.Rules.Books.Find(kind).Level == 1
	for _, it := range k.pack {
		if book, ok := it.(*spellbook.Book); ok {
			if book.Kind == kind {
				return true
			}
			easy = easy || k.Rules.Books.Find(book.Kind).Level == 1
		}
	}
	return !easy
}

func (k *outfitting) stow(it item.Item) error {
	for _, stack := range k.pack {
		if joined, err := join(k.Scene, stack, it); joined || err != nil {
			return err
		}
	}
	k.pack = append(k.pack, it)
	return nil
}

// acquaint gives the hero the knowledge that goes with the kit.
func (k *outfitting) acquaint() error {
	for _, it := range k.pack {
		if t := it.Type(); !k.Identified(t) {
			k.Memory.Discover(t)
		}
		if err := k.learnFrom(it); err != nil {
			return err
		}
	}
	for i := range k.Rules.Books.Rows {
		if row := &k.Rules.Books.Rows[i]; row.Race != "" && spelling.Same(row.Race, k.Hero.Race) {
			if err := k.learnFrom(&spellbook.Book{Kind: row.Kind}); err != nil {
				return err
			}
		}
	}
	return spellbook.Recognize(k.Scene)
}

func (k *outfitting) learnFrom(it item.Item) error {
	switch it := it.(type) {
	case *spellbook.Book:
		if k.Rules.Books.Find(it.Kind).Use == rules.SpellBook {
			return it.Memorize(k.Scene)
		}
	case *lamp.Lamp:
		if row := k.Rules.Lamps.Find(it.Kind); row.Power == rules.PowerOil && !shared.Endless(row) && k.Rules.Lamps.Oil.Kind != "" {
			k.Memory.Discover(item.Potion.Of(k.Rules.Lamps.Oil.Kind))
		}
	case *scroll.Scroll:
		k.Memory.Labels.Add(it.Kind)
	}
	return nil
}
