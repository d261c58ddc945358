package main

import (
	"fmt"

	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// A magic is what casting does. The library casts no spells, so the game gives an
// effect to each school, and every book of every ruleset is worth its study.
type magic struct {
	summary string

	// cast reports whether the player went through with it.
	cast func(g *game, power int) bool
}

func magicOf(book *rules.BookRow) magic {
	switch {
	case book.Kind == spellbook.Light:
		return magic{"lights the room", func(g *game, _ int) bool {
			g.alter(&event.Terrain{Notice: item.Notice{At: item.Point(g.Hero.At)}, Change: event.Brighten, Radius: 9})
			return true
		}}
	case book.Kind == spellbook.Fireball || book.School == item.Matter:
		return magic{"sets off a blast", (*game).fireball}
	case book.Kind == spellbook.CauseFear || book.School == item.Clerical:
		return magic{"frightens foes", func(g *game, power int) bool { g.frighten(5 * power); return true }}
	case book.School == item.Healing:
		return magic{"heals you", func(g *game, power int) bool {
			g.Hero.heal(rng.Roll(g.scene.Dice, 4*power+2, 4))
			delete(g.Hero.Status, item.Blind)
			return true
		}}
	case book.School == item.Divination:
		return magic{"maps the level", func(g *game, power int) bool {
			g.reveal(event.Map, power == 1)
			return true
		}}
	case book.School == item.Enchantment:
		return magic{"lulls foes to sleep", func(g *game, power int) bool {
			for _, m := range g.foes() {
				if !rng.Below(g.scene.Dice, m.species().resistance, 100) {
					m.Status.Add(item.Asleep, 10*power)
				}
			}
			return true
		}}
	case book.School == item.Escape:
		return magic{"teleports you", func(g *game, _ int) bool { g.arrive(g.randomSpot()); return true }}
	default:
		return magic{"strikes a foe", (*game).bolt}
	}
}

func (g *game) cast() {
	spells := g.scene.Memory.Spells
	if len(spells) == 0 {
		g.say("You know no spells.")
		return
	}
	var rows []row
	for i, spell := range spells {
		book := g.scene.Rules.Books.Find(spell.Kind)
		text := fmt.Sprint(pad(g.words.Kind(item.Book.Of(spell.Kind)), 20), pad(g.tr(magicOf(book).summary), 22), g.tr("%2d energy", 5*book.Level))
		rows = append(rows, row{key: letter(i), text: text})
	}
	i := g.choose(g.tr("Cast which spell?"), rows)
	if i < 0 {
		return
	}
	book := g.scene.Rules.Books.Find(spells[i].Kind)
	if g.Hero.Energy < 5*book.Level {
		g.say("You lack the energy.")
		return
	}
	power := book.Level
	if g.Hero.Skills[book.School] == item.Skilled {
		power++
	}
	casting, err := spellbook.Cast(g.scene, book.Kind)
	switch {
	case !g.check(err) || casting.Failed || g.Hero.is(item.Confused):
		g.say("The spell slips from your mind.")
	case !magicOf(book).cast(g, power):
		return
	default:
		g.practice(book.School, 1)
	}
	g.Hero.Energy = max(g.Hero.Energy-5*book.Level, 0)
	g.pass()
}

// practice trains a school. Skill adds to the power of its spells.
func (g *game) practice(school item.School, points int) {
	g.Hero.Practice[school] += points
	if g.Hero.Practice[school] >= 15 && g.Hero.Skills[school] != item.Skilled {
		g.Hero.Skills[school] = item.Skilled
		g.say("You are now skilled in %s spells.", g.words.School(school))
		g.check(spellbook.Recognize(g.scene))
	}
}

// aim asks for a square in view.
func (g *game) aim() (at gruid.Point, ok bool) {
	prompt := &event.PickPoint{Notice: own(g.tr("Aim where?"))}
	if g.ask(prompt); prompt.Point == nil {
		return at, false
	}
	if at = gruid.Point(*prompt.Point); !g.sees(at) {
		g.say("You cannot see that spot.")
	}
	return at, g.sees(at)
}

func (g *game) bolt(power int) bool {
	at, ok := g.aim()
	if !ok {
		return false
	}
	m := g.creatureAt(at)
	if m == nil || g.isHero(m) {
		g.say("There is no foe there.")
		return false
	}
	g.say("The bolt hits the %s.", g.words.Term(m.Species))
	if !g.hurt(m, rng.Roll(g.scene.Dice, power+1, 12)) {
		g.sway(m, event.Hostile)
	}
	return true
}

func (g *game) fireball(power int) bool {
	at, ok := g.aim()
	if ok {
		g.explode(at, rng.Roll(g.scene.Dice, power+2, 6), event.FireDamage)
	}
	return ok
}
