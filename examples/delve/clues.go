package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
)

// see has the hero look at an item, and reports whether that is for the first time.
// It gives the item a Ref, by which the tracker tells it from its twins.
func (g *game) see(it item.Item) (isNew bool) {
	if item.GearOf(it) != nil {
		return false
	}
	g.check(name.See(g.scene, it))
	state := it.Common()
	if isNew = state.Ref == 0; isNew {
		g.LastRef++
		state.Ref = g.LastRef
	}
	return isNew
}

func (g *game) thing(it item.Item) identify.Thing { return identify.ThingOf(g.scene, it) }

// clue notes something that the player has seen.
func (g *game) clue(e identify.Evidence) { g.check(g.tracker.Add(e)) }

// witness takes the clues from an event.
func (g *game) witness(e item.Event) {
	g.told.Hear(g.scene, e)
	switch note := e.Note(); {
	case note.Unnoticed:
	case note.ID == notice.LampFlickers && note.Item.Common().Ref != 0:
		g.clue(identify.Flickered{Thing: g.thing(note.Item)})
	case note.ID == notice.ScrollMonsterReads:
		g.see(note.Item)
		g.clue(identify.MonsterRead{Thing: g.thing(note.Item)})
	}
}

// inspect takes the clues from an item at the hero's feet.
func (g *game) inspect(it item.Item) {
	if g.see(it) {
		g.clue(identify.Found{Thing: g.thing(it)})
	}
	if it.Common().Unpaid && item.GearOf(it) == nil {
		g.clue(identify.Asked{Thing: g.thing(it), Price: g.price(it), Tariff: g.tariff()})
	}
}

func (g *game) noteOffer(it item.Item, offer shop.Offer) {
	keeper := g.keeper().Ref
	g.clue(identify.Offered{Thing: g.thing(it), Keeper: keeper, Outcome: offer.Outcome, Amount: offer.Amount, Tariff: g.tariff()})
}

// noteUse takes the clues from reading an item that is still a riddle. The thing and the reader are
// as they were before.
func (g *game) noteUse(it item.Item, thing identify.Thing, reader item.Hero, result item.Result) {
	switch {
	case g.scene.Identified(it.Type()) || g.Fate != playing:
	case thing.Class == item.Book:
		g.clue(identify.Opened{Thing: thing, Hero: reader, Told: g.told})
	case thing.Class == item.Scroll && result.Time:
		g.clue(identify.Read{Thing: thing, Is: reader.Is, Told: g.told})
	}
}

// discoveries lists what each unknown appearance may be, and then what is known.
func (g *game) discoveries() {
	var known, unknown []row
	var solved []identify.Thing
	for _, t := range g.scene.Memory.Discoveries {
		if look := g.scene.Look(t); look != "" {
			g.clue(identify.Discovered{Type: t, Look: look})
			solved = append(solved, identify.Thing{Class: t.Class, Look: look})
			known = append(known, row{icon: cell(t.Class.Symbol(), g.scene.Color(t)), text: g.lookColumn(look) + g.words.Kind(t)})
		}
	}
	for _, thing := range g.riddles(solved) {
		unknown = append(unknown, row{icon: cell(thing.Class.Symbol(), "yellow"), text: g.lookColumn(thing.Look) + g.odds(thing)})
	}
	g.choose(g.tr("Discoveries"), append(unknown, known...))
}

// riddles returns the labels and covers that the hero has met and not solved, and then what else in
// the pack is unknown: a lamp, or a gift that came without a clue.
func (g *game) riddles(solved []identify.Thing) []identify.Thing {
	riddles := slices.DeleteFunc(g.tracker.Things(), func(thing identify.Thing) bool { return thing.Ref != 0 || slices.Contains(solved, thing) })
	for _, it := range g.Hero.Pack {
		thing := g.thing(it)
		listed := slices.Contains(riddles, identify.Thing{Class: thing.Class, Look: thing.Look})
		if item.GearOf(it) == nil && thing.Kind == "" && thing.Look != "" && !listed {
			riddles = append(riddles, thing)
		}
	}
	return riddles
}

const lookWidth = 23

func (g *game) lookColumn(look rules.Look) string {
	return pad(clip(g.words.Look(look), lookWidth-1), lookWidth)
}

// odds words the likeliest kinds, as many as fit on a row.
func (g *game) odds(thing identify.Thing) string {
	odds, err := g.tracker.Odds(thing)
	g.check(err)
	var text string
	for _, c := range odds.Kinds {
		next := fmt.Sprintf("%s%s %s  ", text, g.words.Kind(thing.Class.Of(c.Kind)), percent(c.Chance))
		if next != clip(next, screenWidth-lookWidth-9) {
			return text + "…"
		}
		text = next
	}
	return strings.TrimSpace(text)
}

// percent never makes what is merely likely look certain, or the reverse.
func percent(chance float64) string {
	switch {
	case chance < 0.01:
		return "<1%"
	case chance > 0.99 && chance < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
