package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

// A shopper is a random game in a shop, with the text that it prints and the true kind of each line.
type shopper struct {
	*item.Scene
	t       *rapid.T
	keepers [2]shop.Keeper
	text    strings.Builder
	kinds   []item.Kind
}

func newShopper(t *rapid.T, r *rules.Ruleset, dice rng.Source) *shopper {
	g := &shopper{t: t, Scene: &item.Scene{Rules: r, Dice: dice, Hero: sample.Hero(dice, r), Memory: sample.Memory(dice, r)}}
	g.check(g.Deal())
	g.Hero.Is.Remove(item.Blind, item.Hallucinating)
	races, blackMarket := rules.Set[rules.Race]{"other"}, false
	for _, rate := range r.Prices.Rates {
		races.Add(slices.Concat(rate.Keepers, rate.Races)...)
		blackMarket = blackMarket || rate.BlackMarket && rng.OneIn(dice, 4)
	}
	g.Hero.Race = sample.One(dice, races...)
	keeper := shop.Keeper{BlackMarket: blackMarket, Surcharge: rng.OneIn(dice, 5)}
	for i := range g.keepers {
		keeper.Race = sample.One(dice, races...)
		g.keepers[i] = keeper
	}
	return g
}

func (g *shopper) check(errs ...error) {
	if err := errors.Join(errs...); err != nil {
		g.t.Fatal(err)
	}
}

// flags tells appraise what it has to be told, and some of what it can do without.
func (g *shopper) flags() []string {
	keeper := g.keepers[0]
	optional := []string{"-role=" + string(g.Hero.Role), "-race=" + string(g.Hero.Race), fmt.Sprint("-int=", g.Hero.Int)}
	if keeper == g.keepers[1] {
		optional = append(optional, "-keeper="+string(keeper.Race))
	}
	return append(sample.Some(g.Dice, 2, optional...),
		"-rules="+g.Rules.Name, fmt.Sprint("-cha=", g.Hero.Cha), fmt.Sprint("-dupe=", keeper.Tariff(g.Rules, &g.Hero).Dupe),
		fmt.Sprint("-angry=", keeper.Surcharge), fmt.Sprint("-black-market=", keeper.BlackMarket))
}

func (g *shopper) printWare(letter rune) {
	it := sample.Item(g.Dice, g.Rules, item.Scroll, item.Book, item.Lamp)
	state := it.Common()
	state.Unpaid, state.MarkedUp, state.Artifact = true, rng.OneIn(g.Dice, 4), false
	if l, isLamp := it.(*lamp.Lamp); isLamp {
		l.Material = sample.One(g.Dice, append([]rules.MaterialRow{{}}, g.Rules.Prices.Materials...)...).Material
	}
	g.check(name.See(g.Scene, it))
	line, err1 := name.Describe(g.Scene, it)
	price, err2 := sample.One(g.Dice, g.keepers[:]...).Price(g.Scene, it)
	g.check(err1, err2)
	line.Letter = letter
	line.Quote(g.Rules, price)
	if rng.OneIn(g.Dice, 3) {
		line.Material, line.Erosion = "", item.Erosion{} // as a player who types the line leaves them out
	}
	g.text.WriteString(line.Format(g.Rules) + "\n")
	g.kinds = append(g.kinds, it.Type().Kind)
}

func (g *shopper) printDiscoveries() {
	g.text.WriteString("\nDiscoveries\n")
	for _, t := range g.Memory.Discoveries {
		if row := g.Rules.Find(t); t.Class != item.Lamp && row.Look == "" {
			line := name.Line{Count: 1, Class: t.Class, Kind: t.Kind, Form: name.OfKind}
			fmt.Fprintf(&g.text, "  %s (%s)\n", line.Noun(), g.Look(t))
			g.kinds = append(g.kinds, t.Kind)
		}
	}
}

func TestTruePricesFromAnyShopkeeperNeverRuleOutTheTruth(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow")
	}
	rapid.Check(t, func(t *rapid.T) {
		r := sample.Games()[rapid.IntRange(0, len(sample.Games())-1).Draw(t, "ruleset")]
		g := newShopper(t, r, rng.New(rapid.Uint64().Draw(t, "seed")))
		if rng.OneIn(g.Dice, 2) {
			g.keepers[1] = g.keepers[0]
		}
		g.text.WriteString("Inventory:\n")
		for letter := 'a'; letter <= 'l'; letter++ {
			g.printWare(letter)
		}
		g.printDiscoveries()

		flags := g.flags()
		status, got, problems := runOn(g.text.String(), flags...)
		lines := strings.Split(strings.TrimSpace(got), "\n")
		if status != 0 || len(lines) != len(g.kinds) {
			t.Fatalf("%q gives status %d, %d lines and %s for\n%s", flags, status, len(lines), problems, &g.text)
		}
		for i, line := range lines {
			_, odds, _ := strings.Cut(line, "\t")
			if !slices.ContainsFunc(strings.Split(odds, ", "), func(one string) bool { return one[:strings.LastIndex(one, " ")] == string(g.kinds[i]) }) {
				t.Fatalf("%q: %s is appraised as %q in\n%s", flags, g.kinds[i], line, &g.text)
			}
		}
	})
}
