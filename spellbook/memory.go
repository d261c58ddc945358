package spellbook

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Memorize gives the hero the book's spell at once, for [rules.Books.StartMemory] turns. It returns an error if the
// book has no spell.
func (b *Book) Memorize(s *item.Scene) error {
	return act.Do(s, b, func(a act.Act) {
		row, err := shared.SpellRow(s.Rules, b.Kind)
		if a.Refuse(err) {
			return
		}
		shared.Learn(a, row, s.Rules.Books.StartMemory)
		if b.handle(a).spentByTeaching() {
			a.UseUp()
		}
	})
}

// Age takes a number of turns off the cooldown and the memory of each of the hero's spells. Floor.Tick in package
// loot calls it for you. A memory does not fade if it is [item.Forever], if the hero's race is born with the spell,
// or if [rules.Books.LastingSpells] is set.
func Age(s *item.Scene, turns int) error {
	if err := cmp.Or(s.Validate(), act.CheckTurns(turns)); err != nil {
		return err
	}
	for kind, wait := range s.Memory.Cooldowns {
		if s.Memory.Cooldowns[kind] = wait - turns; wait <= turns {
			delete(s.Memory.Cooldowns, kind)
		}
	}
	if s.Rules.Books.LastingSpells {
		return nil
	}
	racial := make(rules.Set[item.Kind], 0, 16)
	for i := range s.Rules.Books.Rows {
		if row := &s.Rules.Books.Rows[i]; row.Race != "" {
			racial = append(racial, row.Kind)
		}
	}
	for i := range s.Memory.Spells {
		if spell := &s.Memory.Spells[i]; spell.Turns > 0 && !racial.Has(spell.Kind) {
			spell.Turns = max(spell.Turns-turns, 0)
		}
	}
	return nil
}

// Recognize identifies the easy books, for a role with the trait [rules.Recognizes]. Those are of level 1, or up to
// level 3, 5 or 7 in a school where the hero is basic, skilled or expert. Call it at the start of the game and
// whenever a skill rises.
func Recognize(s *item.Scene) error {
	return act.Alone(s, func(a act.Act) {
		shared.RecognizeBooks(a, func(school item.School) item.Skill { return spelling.Lookup(s.Hero.Skills, school) })
	})
}
