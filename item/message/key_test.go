package message_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func TestTheMostExactKeyWins(t *testing.T) {
	const add, learn = "You add dig to your repertoire.", "You learn dig."
	for _, c := range []struct {
		lines        message.Lines
		later, first string
	}{
		{message.Lines{"book.learned": "A"}, "A", learn},
		{message.Lines{"book.learned/*": "A"}, "A", "A"},
		{message.Lines{"book.learned/first/*": "A"}, add, "A"},
		{message.Lines{"Book.Learned/*": "A", "book.learned/first": "B"}, "A", "B"},
		{message.Lines{"book.learned/*": "A", "book.learned": ""}, "", "A"},
		{message.Lines{"book.learned/* : Dig": "A", "book.learned/first": "B"}, "A", "A"},
		{message.Lines{"book.learned/*:light": "A"}, add, learn},
	} {
		for _, catalogue := range []*message.Catalogue{must(message.English.With(c.lines)), must(message.New("xx", c.lines, message.English))} {
			expect(t, catalogue.Text(nil, &item.Notice{ID: notice.BookLearned, About: item.Book.Of("dig")}), c.later)
			expect(t, catalogue.Text(nil, &item.Notice{ID: notice.BookLearnedFirst, About: item.Book.Of("dig")}), c.first)
		}
	}
}

func TestAGameWordsItsOwnEvents(t *testing.T) {
	c := translate(t, "game.door/* = {@Who} open{@does} {n} {word}.\ngame.door/stuck = It is stuck.")
	expect(t, c.Text(nil, &item.Notice{ID: "game.Door/open", N: 2, Word: "doors"}), "You open 2 doors.")
	expect(t, c.Text(nil, &item.Notice{ID: "game.door/stuck"}), "It is stuck.")
	expect(t, c.Text(nil, &item.Notice{ID: "game.doors"}), "")
}

func TestAGameWordsItsOwnScrolls(t *testing.T) {
	c := translate(t, "scroll.custom:insight = {confused?Fog|Light} fills your {head}{blessed?!|.}\nscroll.custom = The {thing} of {about} works.")
	for _, read := range []struct {
		kind      item.Kind
		hero      item.Condition
		beatitude item.Beatitude
		want      string
	}{
		{"insight", "", item.Blessed, "Light fills your head!"},
		{"insight", item.Confused, item.Uncursed, "Fog fills your head."},
		{"luck", "", item.Uncursed, "The scroll of luck works."},
	} {
		s, got := sceneOf(read.hero), ""
		s.Rules.Scrolls.Rows = append(s.Rules.Scrolls.Rows, rules.ScrollRow{Row: rules.Row{Kind: read.kind}, Effect: rules.EffectCustom})
		s.Host = item.HostFunc(func(e item.Event) {
			if _, ok := e.(*event.Special); ok {
				got = c.Text(s, e)
			}
		})
		paper := scroll.Scroll{Kind: read.kind, State: item.State{Beatitude: read.beatitude}}
		must(paper.Read(s))
		expect(t, got, read.want)
	}
}

func TestAGameWordsItsOwnSpells(t *testing.T) {
	c := translate(t, "spell.custom:glimmer = {About} lasts {n} turns.\nbook/glimmer = lueur")
	s, got := sceneOf(), ""
	s.Rules.Books.Rows = append(s.Rules.Books.Rows, rules.BookRow{
		Row: rules.Row{Kind: "glimmer"}, Level: 1, School: item.Divination, Spell: rules.Spell{Dice: "7"},
	})
	s.Hero.Role, s.Hero.Level, s.Hero.Int, s.Hero.Energy = item.Wizard, 30, 18, 50
	s.Memory.Spells = []item.Spell{{Kind: "glimmer", Turns: item.Forever}}
	s.Host = item.HostFunc(func(e item.Event) { got += c.Text(s, e) })
	must(spell.Cast(s, "glimmer"))
	expect(t, got, "You cast lueur.Lueur lasts 7 turns.")
}
