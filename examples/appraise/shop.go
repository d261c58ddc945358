package main

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
)

// A visit is what the flags say of the hero and the shopkeeper. What they do not say stays empty, and the
// tracker then allows for every possibility.
type visit struct {
	hero   item.Hero
	keeper shop.Keeper
	dupe   bool
}

func (v *visit) define(flags *flag.FlagSet) {
	const anyIfUntold = "; some variants price by it, and any is allowed for if it is not given"
	flags.IntVar(&v.hero.Cha, "cha", 12, "the hero's `charisma`, 1 to 25; in NetHack, 11 to 15 does not change prices")
	flags.IntVar(&v.hero.Int, "int", 0, "the hero's `intelligence`, 1 to 25"+anyIfUntold)
	flags.StringVar((*string)(&v.hero.Role), "role", "", "the hero's `role`, such as rogue"+anyIfUntold)
	flags.StringVar((*string)(&v.hero.Race), "race", "", "the hero's `race`, such as elf"+anyIfUntold)
	flags.StringVar((*string)(&v.keeper.Race), "keeper", "", "the shopkeeper's `race` or species, such as dwarf"+anyIfUntold)
	flags.BoolVar(&v.keeper.BlackMarket, "black-market", false, "the shop is a black market")
	flags.BoolVar(&v.keeper.Surcharge, "angry", false, "the shopkeeper has been angered, and asks a third more")
	flags.BoolVar(&v.dupe, "dupe", false, "the hero is overcharged: a tourist below level 15, or wears a dunce cap or a bare shirt")
}

// tariff returns the terms of the visit, or what is wrong with the flags.
func (v *visit) tariff(r *rules.Ruleset) (shop.Tariff, error) {
	switch {
	case v.hero.Cha < 1 || v.hero.Cha > 25:
		return shop.Tariff{}, fmt.Errorf("-cha %d: charisma is 1 to 25", v.hero.Cha)
	case v.hero.Int < 0 || v.hero.Int > 25:
		return shop.Tariff{}, fmt.Errorf("-int %d: intelligence is 1 to 25", v.hero.Int)
	case v.keeper.BlackMarket && !slices.ContainsFunc(r.Prices.Rates, func(rate rules.Rate) bool { return rate.BlackMarket }):
		return shop.Tariff{}, fmt.Errorf("-black-market: %s has none", r.Name)
	}
	roles, races := knownNames()
	err := errors.Join(spell("-role", &v.hero.Role, roles), spell("-race", &v.hero.Race, races), spell("-keeper", &v.keeper.Race, races))
	tariff := v.keeper.Tariff(r, &v.hero)
	tariff.Dupe = v.dupe
	return tariff, err
}

// knownNames returns the roles and races of all the games, so that a misspelt one can be refused.
func knownNames() (roles rules.Set[item.Role], races rules.Set[rules.Race]) {
	// These are in no ruleset's tables, since they change no price.
	roles.Add("other", "anachrononaut", "binder", "druid", "infidel", "madman", "necromancer", "nobleman", "pirate", "troubadour", "yeoman")
	races.Add("other", "ettin", "izchak")
	for _, name := range rules.Names() {
		r, _ := rules.Named(name) // which knows each of the Names
		for _, row := range r.Roles {
			roles.Add(row.Role)
		}
		for _, rate := range r.Prices.Rates {
			roles.Add(rate.Roles...)
			races.Add(slices.Concat(rate.Keepers, rate.Races)...)
		}
	}
	return roles, races
}

// spell gives a flag's value the spelling of the known name that it stands for.
func spell[T ~string](flagName string, value *T, known []T) error {
	plain := func(name T) string {
		return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(string(name), "-", " "))), " ")
	}
	for _, name := range append(known, "") {
		if plain(name) == plain(*value) {
			*value = name
			return nil
		}
	}
	return fmt.Errorf("%s %.60q: choose from %q", flagName, *value, slices.Sorted(slices.Values(known)))
}
