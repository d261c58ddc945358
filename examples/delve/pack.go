package main

import (
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/name"
)

// letters label the rows of a menu. The pack holds an item for each.
const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// letter returns 0 beyond the last.
func letter(i int) rune {
	if i >= len(letters) {
		return 0
	}
	return rune(letters[i])
}

// line names an item as the hero knows it, with its price if it is the shop's.
func (g *game) line(it item.Item) string {
	if gear := item.GearOf(it); gear != nil {
		return g.gearLine(*gear)
	}
	if !it.Common().Unpaid {
		return g.words.Line(g.scene, it)
	}
	line, err := name.Describe(g.scene, it)
	g.check(err)
	if !slices.Contains(g.Hero.Pack, it) {
		line.Price = name.Price{}
	}
	line.Quote(g.scene.Rules, g.price(it))
	if line.Price.Amount == 0 {
		line.Price = name.Price{Tag: name.Listed, Amount: g.price(it) * line.Count}
	}
	return g.words.Format(g.scene.Rules, line)
}

func (g *game) gearLine(gear item.Gear) string {
	unpaid := gear.Unpaid
	gear.Unpaid = false
	line := g.words.Line(g.scene, &gear)
	if bonus(&gear) < gear.Plus {
		line = g.tr("%s (damaged)", line)
	}
	if gear.Class == item.Armor && gear.Slot != "" {
		line = g.tr("%s (worn)", line)
	}
	if unpaid {
		line = g.tr("%s (%s)", line, g.money(g.price(&gear)))
	}
	return line
}

// itemRows labels items with their letters in the pack.
func (g *game) itemRows(items []item.Item) (rows []row) {
	for i, it := range items {
		if inPack := slices.Index(g.Hero.Pack, it); inPack >= 0 {
			i = inPack
		}
		rows = append(rows, row{key: letter(i), icon: g.icon(it), text: g.line(it)})
	}
	return rows
}

// pick asks for one of the pack's items that fit, and returns nil if none is picked.
func (g *game) pick(question string, fits func(item.Item) bool) item.Item {
	items := slices.DeleteFunc(slices.Clone(g.Hero.Pack), func(it item.Item) bool { return !fits(it) })
	for _, it := range items {
		g.see(it)
	}
	if len(items) == 0 {
		g.say("You have nothing for that.")
	} else if i := g.choose(question, g.itemRows(items)); i >= 0 {
		return items[i]
	}
	return nil
}

func anything(item.Item) bool { return true }

// take puts an item into the pack, or at the hero's feet if that is full.
func (g *game) take(it item.Item) {
	if it.Type().Class == item.Gold {
		g.Hero.adjust(event.Gold, it.Common().Quantity())
		g.say("You pocket %s.", g.line(it))
		return
	}
	g.see(it)
	held, err := g.Hero.Pack.PickUp(g.scene, it)
	g.check(err)
	if i := slices.Index(g.Hero.Pack, held); i >= len(letters) {
		g.say("Your pack is full.")
		g.put(held)
	} else if i >= 0 {
		g.say("%c - %s.", letter(i), g.line(held))
	}
}

// put lays an item of the pack at the hero's feet.
func (g *game) put(it item.Item) {
	if g.check(g.Floor.Drop(g.scene, &g.Hero.Pack, it)) && g.Level.at(g.Hero.At).Tile == altar && !g.Hero.is(item.Blind) {
		it.Common().Known.Beatitude = true
		g.say("You see %s on the altar.", g.line(it))
	}
}

// survey tells what lies on the hero's square, and picks up the gold.
func (g *game) survey() {
	for _, it := range g.pile(g.Hero.At) {
		if it.Type().Class == item.Gold {
			g.lift(it)
			continue
		}
		g.disturb()
		g.inspect(it)
		g.say("You find %s here.", g.line(it))
	}
}

func (g *game) lift(it item.Item) {
	g.Floor.Take(it)
	g.take(it)
}

func (g *game) pickUp() {
	pile, i := g.pile(g.Hero.At), 0
	if len(pile) == 0 {
		g.say("There is nothing here.")
		return
	}
	if len(pile) > 1 {
		i = g.choose(g.tr("Pick up what?"), g.itemRows(pile))
	}
	if i >= 0 {
		g.lift(pile[i])
		g.pass()
	}
}

func (g *game) drop() {
	it := g.pick(g.tr("Drop what?"), anything)
	if it == nil || g.stuck(it) {
		return
	}
	g.say("You drop %s.", g.line(it))
	if g.inShop() && !it.Common().Unpaid {
		g.sell(it)
	}
	g.put(it)
	g.pass()
}

// stuck reports whether a curse keeps worn or wielded gear in place.
func (g *game) stuck(it item.Item) bool {
	gear := item.GearOf(it)
	if gear == nil || gear.Slot == "" || gear.Beatitude != item.Cursed {
		return false
	}
	gear.Known.Beatitude = true
	g.say("You cannot let go of %s.", g.line(it))
	return true
}
