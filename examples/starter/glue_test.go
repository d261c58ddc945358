package main

import (
	"bufio"
	"io"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// joinMadeUpScene builds a game around the hero, the pack and the monsters that the host check has made up.
func joinMadeUpScene(s *item.Scene, words *message.Catalogue) *game {
	g := &game{
		rules: s.Rules,
		pack:  slices.Clone(s.Pack(nil)),
		words: words,
		in:    bufio.NewScanner(strings.NewReader("e")),
		out:   log.New(io.Discard, "", 0),
	}
	g.world = world{
		Creatures: map[item.Ref]*creature{heroRef: {At: s.Hero.At, HP: maxHP / 2}},
		Cave:      map[item.Point]item.Square{},
		Known:     map[item.Point]bool{},
		Energy:    maxEnergy,
	}
	g.Ground.Put(s.Hero.At, s.Floor(nil, s.Hero.At)...)
	for p := range item.Circle(s.Hero.At, 8) {
		g.Cave[p] = spell.Floor
	}
	for _, condition := range s.Hero.Is {
		g.hero().Timers.Add(condition, 10)
	}
	for _, m := range s.Monsters(nil) {
		g.Creatures[m.Ref] = &creature{Noun: m.Noun, At: m.At, HP: m.HP}
	}
	g.join(s)
	return g
}

// The strict check makes those of itemtest.TestHost too.
func TestTheHostMishandlesNothingAndIgnoresNoEffect(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow")
	}
	tb := sit(t, "en", 1)
	err := itemtest.Strict{}.TestHost(tb.rules, func(s *item.Scene) any { return joinMadeUpScene(s, tb.words) })
	if err != nil {
		t.Error(err)
	}
}
