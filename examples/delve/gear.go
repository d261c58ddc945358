package main

import (
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// A ware is one of the game's own kinds of item, which the library knows as [item.Gear].
type ware struct {
	noun   string
	class  item.Class
	symbol rune
	color  rules.Color
	price  int
	power  int // the sides of a weapon's die, the protection of armor, or the hit points healed
	slot   item.Slot
	traits item.Traits
}

var (
	coins = &ware{noun: "gold piece", class: item.Gold, symbol: '$', color: "yellow"}
	oil   = &ware{noun: "potion of oil", class: item.Potion, symbol: '!', color: "brown", price: 250}
	staff = &ware{"quarterstaff", item.Weapon, ')', "brown", 5, 6, item.Wielded, item.Traits{item.Flammable, item.Staff}}
	robe  = &ware{"robe", item.Armor, '[', "red", 50, 2, item.Cloak, item.Traits{item.Flammable, item.Robe}}
	wares = []*ware{
		coins, oil, staff, robe,
		{"long sword", item.Weapon, ')', "cyan", 30, 10, item.Wielded, item.Traits{item.Rusts, item.Metal}},
		{"chain mail", item.Armor, '[', "cyan", 75, 3, item.Suit, item.Traits{item.Rusts, item.Metal}},
		{"helmet", item.Armor, '[', "cyan", 20, 1, item.Helmet, item.Traits{item.Rusts, item.Metal}},
		{noun: "potion of healing", class: item.Potion, symbol: '!', color: "bright magenta", price: 100, power: 25},
		{noun: "food ration", class: item.Food, symbol: '%', color: "brown", price: 45, power: 10},
		{noun: "wand of striking", class: item.Wand, symbol: '/', color: "bright cyan", price: 150, traits: item.Traits{item.Aimed}},
	}
)

// wareOf returns nil for gear that the game does not make.
func wareOf(gear *item.Gear) *ware {
	return first(wares, func(w *ware) bool { return w.noun == gear.Noun })
}

func (g *game) newGear(w *ware) *item.Gear {
	gear := &item.Gear{}
	switch {
	case w == oil:
		gear = item.FreshOil()
	case w == coins:
		gear.Count = rng.Roll(g.scene.Dice, g.Level.Depth+1, 50)
	case w.class == item.Wand:
		gear.Charges = 3 + rng.Die(g.scene.Dice, 4)
	}
	gear.Class, gear.Noun, gear.Known = w.class, w.noun, item.Knowledge{Look: true, Details: true}
	gear.Price, gear.Traits = w.price, slices.Clone(w.traits)
	return gear
}

// treasure is how often each class lies about. It has more paper than NetHack's, for
// which see [loot.Random].
var treasure = []item.Class{
	item.Scroll, item.Scroll, item.Scroll, item.Scroll, item.Scroll, item.Scroll, item.Scroll, item.Scroll,
	item.Book, item.Book, item.Lamp, item.Gold, item.Gold, item.Gold,
	item.Potion, item.Potion, item.Food, item.Weapon, item.Armor, item.Wand,
}

// newItem makes a random item of a class, or of any if the game lacks that one.
func (g *game) newItem(class item.Class) item.Item {
	dice := g.scene.Dice
	if !slices.Contains(treasure, class) {
		class = treasure[dice.IntN(len(treasure))]
	}
	if fit := slices.DeleteFunc(slices.Clone(wares), func(w *ware) bool { return w.class != class }); len(fit) > 0 {
		return g.newGear(fit[dice.IntN(len(fit))])
	}
	return g.create(item.Type{Class: class})
}

// create makes one of the library's items.
func (g *game) create(t item.Type) item.Item {
	it, err := loot.New(g.scene, t)
	if !g.check(err) {
		return g.newGear(coins)
	}
	it.Common().MarkedUp = rng.OneIn(g.scene.Dice, 4)
	return it
}

// outfit gives the hero a wizard's kit, and something to try each command on.
func (g *game) outfit() {
	kit, err := loot.Kit(g.scene)
	g.check(err)
	known := item.State{Known: item.Knowledge{Look: true, Beatitude: true}}
	blank := &scroll.Scroll{Kind: scroll.BlankPaper, State: known}
	blank.Count = 2
	flame := &scroll.Scroll{Kind: scroll.Fire, State: known}
	flame.Beatitude = item.Blessed
	book, err := nethack.RandomNoNovel(g.scene)
	g.check(err)

	weapon, cloak, flask := g.newGear(staff), g.newGear(robe), g.newGear(oil)
	weapon.Slot, cloak.Slot = staff.slot, robe.slot
	g.Hero.Pack = loot.Pack{weapon, cloak, &lamp.Lamp{Kind: lamp.Oil, Fuel: 400, State: known}, flask, flame, blank, &book}
	g.Hero.Pack = append(g.Hero.Pack, kit...)
	if !slices.ContainsFunc(kit, ofClass(item.Marker)) {
		g.Hero.Pack = append(g.Hero.Pack, g.create(item.Type{Class: item.Marker}))
	}
	g.scene.Memory.Discover(flame.Type(), blank.Type(), flask.Type())
	for _, it := range g.Hero.Pack {
		g.see(it)
	}
}

func ofClass(classes ...item.Class) func(item.Item) bool {
	return func(it item.Item) bool { return slices.Contains(classes, it.Type().Class) }
}

func ofType(t item.Type) func(item.Item) bool {
	return func(it item.Item) bool { return it.Type() == t }
}

// bonus is gear's enchantment less its wear, which takes no more than its own power.
func bonus(gear *item.Gear) int {
	return gear.Plus - min(max(gear.Erosion.Burnt, gear.Erosion.Corroded), wareOf(gear).power)
}

// burnOil lets a turn pass for the potions of oil that fire has lit.
func (g *game) burnOil() {
	for _, it := range g.items() {
		if flask := item.GearOf(it); flask != nil && flask.Lit {
			flask.Fuel--
			if flask.Gone = flask.Fuel <= 0; flask.Gone && g.Hero.Pack.Drop(it) {
				g.say("Your oil has burnt away.")
			}
		}
	}
}

func (h *hero) armor() int {
	protection := h.Protection
	for _, it := range h.Pack {
		if gear := item.GearOf(it); gear != nil && gear.Class == item.Armor && gear.Slot != "" {
			protection += wareOf(gear).power + bonus(gear)
		}
	}
	return protection
}

func (h *hero) inSlot(slot item.Slot) item.Item {
	return first(h.Pack, func(it item.Item) bool { return it.Common().Slot == slot })
}

func (h *hero) equip(it item.Item, slot item.Slot) {
	if old := h.inSlot(slot); old != nil {
		old.Common().Slot = ""
	}
	it.Common().Slot = slot
}
