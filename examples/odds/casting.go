package main

import (
	"fmt"
	"strconv"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// castingByRole has a row for each role.
func (v *survey) castingByRole() table {
	t := v.spellTable("Casting a spell, by its level, as an unskilled, unarmored hero of level 10 with attributes of 16", "Role")
	for _, role := range v.rules.Roles {
		t.add(string(role.Role), v.castings(item.Hero{Role: role.Role, Level: 10})...)
	}
	return t
}

func (v *survey) castingByLevel() table {
	t := v.spellTable("The same for a wizard who gains experience", "Hero's level")
	for _, level := range []int{1, 6, 10, 14, 18, 22, 26, 30} {
		t.add(strconv.Itoa(level), v.castings(item.Hero{Role: item.Wizard, Level: level})...)
	}
	return t
}

func (v *survey) castingByArmor() table {
	wear := func(slot item.Slot, weight int, traits ...item.Trait) item.Item {
		return &item.Gear{Class: item.Armor, Weight: weight, Traits: traits, State: item.State{Slot: slot}}
	}
	t := v.spellTable("The same for a wizard of level 10 in armor", "Armor")
	for _, outfit := range []struct {
		name string
		worn []item.Item
	}{
		{"none", nil},
		{"robe", []item.Item{wear(item.Cloak, 15, item.Robe)}},
		{"metal helmet", []item.Item{wear(item.Helmet, 40, item.Metal)}},
		{"metal suit", []item.Item{wear(item.Suit, 300, item.Metal)}},
		{"metal suit, robe", []item.Item{wear(item.Suit, 300, item.Metal), wear(item.Cloak, 15, item.Robe)}},
		{"small shield", []item.Item{wear(item.Shield, 30)}},
		{"large shield", []item.Item{wear(item.Shield, 100)}},
	} {
		t.add(outfit.name, v.castings(item.Hero{Role: item.Wizard, Level: 10}, outfit.worn...)...)
	}
	return t
}

// spellLevels is how many levels of spell there are.
const spellLevels = 7

func (v *survey) spellTable(title, by string) table {
	t := table{title: title, by: by}
	if v.rules.Books.WieldedDiscount {
		t.title += " (a spell with any chance always works, but costs more)"
	}
	for level := range spellLevels {
		t.columns = append(t.columns, column{fmt.Sprint("level ", level+1), percent})
	}
	return t
}

// castings returns how often a plain spell of each level works. It is one that no role is especially good at.
func (v *survey) castings(hero item.Hero, worn ...item.Item) (chances []float64) {
	const plain item.Kind = "plain spell"
	hero.Int, hero.Wis, hero.Energy = 16, 16, 100_000
	r := v.rules.Clone()
	r.Books.Rows, r.Books.CastingRenews = []rules.BookRow{{Row: rules.Row{Kind: plain}, School: rules.Matter}}, ""
	for level := range spellLevels {
		r.Books.Rows[0].Level = level + 1
		chances = append(chances, v.chance(hero, func(s *item.Scene) (bool, error) {
			s.Rules, s.Memory.Spells = r, []item.Spell{{Kind: plain, Turns: item.Forever}}
			s.Pack = func([]item.Item) []item.Item { return worn }
			result, err := spell.Cast(s, plain)
			return result.Outcome == notice.SpellWorks, err
		}))
	}
	return chances
}
