package loot

import (
	"cmp"
	"maps"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// ChangeRules moves a running game to other rules, as an updated game does after [Save.Restore]. Pass every list of
// items that the game holds, such as the pack and each level's [Floor.Items]. It rolls no dice and sends no event.
//
// Every kind keeps its look, and each new kind gets one. The hero forgets a kind that the new rules lack, and its
// items are marked Gone and returned. If another item would be impossible under the new rules, that is an error and
// nothing changes. Call [Floor.Restore] first on a floor that has items of your own Go types.
func ChangeRules(s *item.Scene, r *rules.Ruleset, lists ...Pack) (lost Pack, err error) {
	if err := cmp.Or(s.Validate(), r.Validate()); err != nil {
		return nil, err
	}
	if err := cmp.Or(act.CheckIdle(s), act.CheckDeal(s)); err != nil {
		return nil, err
	}
	items := slices.Concat(lists...)
	removed := func(t item.Type) bool { return wasRemoved(s.Rules, r, t) }
	kept := slices.DeleteFunc(slices.Clone(items), func(it item.Item) bool { return act.Absent(it) || removed(it.Type()) })
	if err := act.CheckAll(r, kept); err != nil {
		return nil, err
	}
	for _, it := range items {
		if !act.Absent(it) && removed(it.Type()) {
			if book, ok := it.(item.Studiable); ok && book.Bookmarked(s.Memory) {
				s.Memory.Study = item.Study{}
			}
			it.Common().Gone = true
			lost = append(lost, it)
		}
	}
	known := plainKinds(s)
	s.RecordLooks()
	old := s.Rules
	s.Rules = r
	s.RecordLooks()
	for _, t := range known {
		if !s.Identified(t) {
			s.Memory.Discover(t)
		}
	}
	forgetRemoved(s.Memory, old, r)
	return lost, nil
}

// wasRemoved reports whether a type had a place in the old rules, and has none in the new. Plain gear needs no row,
// unless it had one, or the rules have come to list the kinds of its class.
func wasRemoved(old, r *rules.Ruleset, t item.Type) bool {
	plain := &item.Gear{Class: t.Class, Kind: t.Kind}
	return r.Find(t) == nil && (old.Find(t) != nil || plain.Validate(old) == nil && plain.Validate(r) != nil)
}

// plainKinds lists the kinds that are known without a discovery, because they have no look.
func plainKinds(s *item.Scene) (known []item.Type) {
	for _, class := range s.Rules.AllClasses() {
		for _, row := range s.Rules.Rows(class) {
			if t := class.Of(row.Kind); s.Identified(t) && !s.Memory.Knows(t) {
				known = append(known, t)
			}
		}
	}
	return known
}

func forgetRemoved(m *item.Memory, old, r *rules.Ruleset) {
	removed := func(t item.Type) bool { return wasRemoved(old, r, t) }
	m.Discoveries = slices.DeleteFunc(m.Discoveries, removed)
	maps.DeleteFunc(m.Names, func(t item.Type, _ string) bool { return removed(t) })
	m.Labels = slices.DeleteFunc(m.Labels, func(kind item.Kind) bool { return removed(item.Scroll.Of(kind)) })
	m.Spells = slices.DeleteFunc(m.Spells, func(spell item.Spell) bool { return r.Spell(item.Book.Of(spell.Kind)) == nil })
	maps.DeleteFunc(m.Cooldowns, func(kind item.Kind, _ int) bool { return r.Spell(item.Book.Of(kind)) == nil })
}
