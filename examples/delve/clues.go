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
	"github.com/inkwick/inkwick/scroll"
)

// see has the hero look at an item, and reports whether that is for the first time.
// It gives the item a Ref, by which the tracker tells it from its twins.
func (g *game) see(it item.Item) (first bool) {
	if item.GearOf(it) != nil {
		return false
	}
	g.check(name.See(g.scene, it))
	state := it.Common()
	if first = state.Ref == 0; first {
		g.LastRef++
		state.Ref = g.LastRef
	}
	thing := g.thing(it)
	look := identify.Thing{Class: thing.Class, Look: thing.Look}
	if ofClass(item.Scroll, item.Book)(it) && look.Look != "" && !slices.Contains(g.Met, look) {
		g.Met = append(g.Met, look)
	}
	return first
}

func (g *game) thing(it item.Item) identify.Thing { return identify.ThingOf(g.scene, it) }

// clue notes something that the player has seen.
func (g *game) clue(e identify.Evidence) { g.clues = append(g.clues, e) }

// deduce hands the clues to the tracker. Weighing a reading takes it a moment, so that
// is put off until the odds are wanted.
func (g *game) deduce() *identify.Tracker {
	for _, e := range g.clues {
		g.check(g.tracker.Add(e))
	}
	g.clues = nil
	return g.tracker
}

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

// readScroll also tells the tracker what the player noticed, if the scroll is still a riddle.
func (g *game) readScroll(paper *scroll.Scroll) {
	thing, is := g.thing(paper), g.scene.Hero.Is
	g.told = nil
	result, err := paper.Read(g.scene)
	if result.Time && !g.scene.Identified(paper.Type()) && g.Fate == playing {
		g.clue(identify.Read{Thing: thing, Is: is, Told: g.told})
	}
	g.spend(result, err)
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
	riddles := slices.DeleteFunc(slices.Clone(g.Met), func(thing identify.Thing) bool { return slices.Contains(solved, thing) })
	for _, it := range g.Hero.Pack {
		if thing := g.thing(it); thing.Class == item.Lamp && thing.Kind == "" && thing.Look != "" {
			riddles = append(riddles, thing)
		}
	}
	for _, thing := range riddles {
		unknown = append(unknown, row{icon: cell(thing.Class.Symbol(), "yellow"), text: g.lookColumn(thing.Look) + g.odds(thing)})
	}
	g.choose(g.tr("Discoveries"), append(unknown, known...))
}

const lookWidth = 23

func (g *game) lookColumn(look rules.Look) string {
	return pad(clip(g.words.Look(look), lookWidth-1), lookWidth)
}

// odds words the likeliest kinds, as many as fit on a row.
func (g *game) odds(thing identify.Thing) string {
	odds, err := g.deduce().Odds(thing)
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
