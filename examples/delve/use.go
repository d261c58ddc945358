package main

import (
	"errors"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func (g *game) inventory() { g.use(g.pick(g.tr("Your pack. Use what?"), anything)) }
func (g *game) read()      { g.use(g.pick(g.tr("Read what?"), ofClass(item.Scroll, item.Book))) }
func (g *game) apply()     { g.use(g.pick(g.tr("Light or put out what?"), ofClass(item.Lamp))) }
func (g *game) refill()    { g.use(g.pick(g.tr("Pour what?"), ofType(item.Potion.Of(item.PotionOfOil)))) }
func (g *game) write()     { g.use(g.pick(g.tr("Write with what?"), ofClass(item.Marker))) }

// use does the obvious thing with an item, which may be nil.
func (g *game) use(it item.Item) {
	if gear := item.GearOf(it); gear != nil {
		g.useGear(gear)
	} else if it != nil && (!g.flares(it) || g.confirm(g.tr(blastWarning))) {
		thing, reader := g.thing(it), g.describeHero()
		g.told = nil
		result, err := g.Hero.Pack.UseWhile(g.scene, it, g.study)
		g.noteUse(it, thing, reader, result)
		g.spend(result, err)
	}
}

// study lets a turn pass over a book, and reports whether the hero reads on.
func (g *game) study() (goOn bool, err error) {
	g.studying = true
	defer func() { g.studying = false }()
	g.pass()
	return g.goesOn(), nil
}

func (g *game) rub() {
	if l, ok := g.pick(g.tr("Rub what?"), ofClass(item.Lamp)).(*lamp.Lamp); ok && !g.stuck(g.Hero.inSlot(item.Wielded)) {
		if g.spend(l.Rub(g.scene)).Busy && g.Fate == playing && !l.Gone {
			g.spend(l.Rub(g.scene))
		}
	}
}

func (g *game) useGear(gear *item.Gear) {
	switch w := wareOf(gear); {
	case w == oil:
		if l, ok := g.pick(g.tr("Fill which lamp?"), ofClass(item.Lamp)).(*lamp.Lamp); ok {
			g.spend(l.Refill(g.scene, gear))
		}
	case gear.Unpaid && w.slot == "":
		g.say("\"Pay for that first!\"")
	case w.class == item.Wand && gear.Charges <= 0:
		g.say("The wand is spent.")
	case w.class == item.Wand:
		gear.Charges--
		g.check(spell.Invoke(g.scene, spellbook.ForceBolt))
		g.pass()
	case w.slot == "":
		g.say("You feel better.")
		g.Hero.heal(w.power)
		g.Hero.Pack.Drop(gear)
		g.pass()
	case !g.stuck(g.Hero.inSlot(w.slot)):
		if gear.Slot == "" {
			g.say("You ready %s.", g.line(gear))
			g.Hero.equip(gear, w.slot)
		} else {
			gear.Slot = ""
			g.say("You put away %s.", g.line(gear))
		}
		g.pass()
	}
}

// wish asks until the player names something that a djinni can bring, or gives up.
func (g *game) wish() {
	for {
		prompt := &event.Text{Notice: own(g.tr("Which book, scroll, lamp or marker do you wish for?"))}
		if g.ask(prompt); prompt.Answer == "" {
			return
		}
		wish, err := g.words.ParseWish(g.scene, prompt.Answer)
		if err == nil && wish.Doubt != nil {
			err = wish.Doubt
		}
		if err == nil {
			if it, err := loot.Grant(g.scene, wish); g.check(err) {
				g.take(it)
			}
			return
		}
		g.say("The djinni knows of no such thing.")
		if typo, ok := errors.AsType[*name.ParseError](err); ok && typo.Nearest != "" {
			g.say("Did you mean %q?", typo.Nearest)
		}
	}
}
