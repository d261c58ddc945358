package identify_test

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// anyRace returns a race that the ruleset's rates name, or one that they do not.
func anyRace(dice rng.Source, r *rules.Ruleset) rules.Race {
	races := rules.Set[rules.Race]{"izchak"}
	for _, rate := range r.Prices.Rates {
		races.Add(slices.Concat(rate.Keepers, rate.Races)...)
	}
	return sample.One(dice, races...)
}

// anyMaterial returns one that the ruleset prices, or the usual one.
func anyMaterial(dice rng.Source, r *rules.Ruleset) rules.Material {
	return sample.One(dice, append([]rules.MaterialRow{{}}, r.Prices.Materials...)...).Material
}

func TestNoUntoldFactMakesAPriceRuleOutTheTruth(t *testing.T) {
	trial.Slow(t)
	rulesets := allRulesets()
	rapid.Check(t, func(t *rapid.T) {
		r, dice := rulesets[rapid.IntRange(0, len(rulesets)-1).Draw(t, "ruleset")], rng.New(rapid.Uint64().Draw(t, "seed"))
		g := newGame(t, play.New(dice, r).Scene)
		g.Hero.Race = anyRace(dice, r)
		g.Hero.Is.Add(sample.Some(dice, 4, item.ShirtShowing, item.PlainShirt)...)
		for i := range g.keepers {
			k := &g.keepers[i]
			k.Race, k.BlackMarket, k.Surcharge, k.Gold = anyRace(dice, r), rng.OneIn(dice, 4), rng.OneIn(dice, 4), sample.One(dice, k.Gold, 40, 0)
		}
		for range 8 {
			it := sample.Item(dice, r, item.Scroll, item.Book, item.Lamp, item.Marker)
			if l, isLamp := it.(*lamp.Lamp); isLamp {
				l.Material = anyMaterial(dice, r)
			}
			g.find(it)
			g.haggle(it)
			g.haggle(it)
		}
		g.expectTruth()
	})
}

// haggle tells the tracker a true price and a true offer, and leaves out some of the facts behind them.
func (g *game) haggle(it item.Item) {
	i := rng.Draw(g.Dice, len(g.keepers))
	keeper, hero, thing := g.keepers[i], g.Hero, g.thing(it)
	price, err := keeper.Price(g.Scene, it)
	offer, err2 := keeper.Offer(g.Scene, it)
	ok(g.tb, errors.Join(err, err2))
	dupe := keeper.Tariff(g.Rules, &hero)
	for _, forget := range sample.Some(g.Dice, 2,
		func() { keeper.Race = "" }, func() { hero.Race = "" }, func() { hero.Role = "" }, func() { hero.Int = 0 },
		func() { thing.Material, thing.Erosion = "", item.Erosion{} },
	) {
		forget()
	}
	tariff := keeper.Tariff(g.Rules, &hero)
	tariff.Dupe, tariff.DupeBuysOnly = dupe.Dupe, dupe.DupeBuysOnly
	g.add(identify.Asked{Thing: thing, Keeper: item.Ref(i + 1), Price: price, Tariff: tariff})
	g.add(identify.Offered{Thing: thing, Keeper: item.Ref(i + 1), Outcome: offer.Outcome, Amount: offer.Amount, Tariff: tariff})
}

func TestAKnownItemsPriceShowsTheShopkeepersRace(t *testing.T) {
	r := rules.SporkHack()
	tariff := shop.Keeper{}.Tariff(r, &item.Hero{Role: item.Valkyrie, Race: "human", Int: 18, Cha: 12})
	pen := identify.Thing{Class: item.Marker, Kind: marker.Kind, Ref: 9}
	quote := identify.Asked{Thing: kirje, Keeper: 1, Price: 100, Tariff: tariff}

	vague := oddsOf(t, newTracker(t, r, quote), kirje).Kinds
	if vague.Of(scroll.Identify) == 0 || vague.Of(scroll.Light) == 0 || vague.Of(scroll.Fire) == 0 {
		t.Errorf("from any keeper, 100 is %v", vague)
	}
	// Only an arch-lich asks five times the price. The order of the two quotes does not matter.
	telling := identify.Asked{Thing: pen, Keeper: 1, Price: 250, Tariff: tariff}
	for _, tracker := range []*identify.Tracker{newTracker(t, r, quote, telling), newTracker(t, r, telling, quote)} {
		if kind, certain := oddsOf(t, tracker, kirje).Certain(); !certain || kind != scroll.Identify {
			t.Errorf("from an arch-lich, 100 is %v", oddsOf(t, tracker, kirje))
		}
		err := tracker.Add(identify.Asked{Thing: tharr, Keeper: 1, Price: 60, Tariff: tariff})
		if !errors.Is(err, identify.ErrContradiction) {
			t.Errorf("an arch-lich asks 60: %v", err)
		}
	}
	telling.Keeper = 2
	if odds := oddsOf(t, newTracker(t, r, quote, telling), kirje); odds.Kinds.Of(scroll.Fire) == 0 {
		t.Errorf("another keeper's price leaves %v", odds)
	}
}

func TestAToldFactNarrowsTheKindsAtAPrice(t *testing.T) {
	r := rules.SlashEM()
	for role, want := range map[item.Role][2]bool{"": {true, true}, item.Barbarian: {true, false}, item.Wizard: {false, true}} {
		kinds := identify.KindsAsked(r, item.Scroll, shop.Keeper{}.Tariff(r, &item.Hero{Role: role, Cha: 12}), 60)
		if got := [2]bool{kinds.Of(scroll.Identify) > 0, kinds.Of(scroll.EnchantWeapon) > 0}; got != want {
			t.Errorf("role %q is asked 60 for %v", role, kinds)
		}
	}
	r = rules.DNetHack()
	for material, want := range map[rules.Material]int{"": 2, "copper": 1, "mithril": 1, "Mithril": 1} {
		thing := aLamp
		thing.Material = material
		if odds := oddsOf(t, newTracker(t, r, identify.Asked{Thing: thing, Price: 50, Tariff: listPrice}), thing); len(odds.Kinds) != want {
			t.Errorf("a lamp of %q for 50 is %v", material, odds)
		}
	}
}

func TestOneDynaHackKeeperInThreeMakesLowOffers(t *testing.T) {
	r := rules.DynaHack()
	offer := identify.Offered{Thing: kirje, Keeper: 1, Amount: 30, Tariff: shop.Keeper{}.Tariff(r, &item.Hero{Cha: 12})}
	kinds := oddsOf(t, newTracker(t, r, offer), kirje).Kinds
	if ratio := kinds.Of(scroll.EnchantWeapon) / kinds.Of(scroll.EnchantArmor); !near(ratio, 2) {
		t.Errorf("a fair 60 is %v times as likely as a low 80, want 2", ratio)
	}
	pen := identify.Thing{Class: item.Marker, Kind: marker.Kind, Ref: 9}
	kinds = oddsOf(t, newTracker(t, r, offer, identify.Offered{Thing: pen, Keeper: 1, Amount: 19, Tariff: offer.Tariff}), kirje).Kinds
	if kinds.Of(scroll.EnchantWeapon) > 0 {
		t.Errorf("after a low offer for a marker, 30 is %v", kinds)
	}
}

// A firstGame is a game in a shop as the first release saved it, with the prices and odds that it gave.
type firstGame struct {
	Ruleset string
	Hero    item.Hero
	Game    loot.Save
	Prices  []int
	Tracker identify.Save
	Things  []identify.Thing
	Odds    []identify.Candidates
}

func firstGames(t *testing.T) (games []firstGame) {
	t.Helper()
	file, err := os.Open("testdata/format1-variants.json.gz")
	ok(t, err)
	text, err := gzip.NewReader(file)
	ok(t, err)
	if ok(t, errors.Join(json.NewDecoder(text).Decode(&games), file.Close())); len(games) != 9 {
		t.Fatalf("found %d games", len(games))
	}
	return games
}

func TestAGameOfTheFirstReleaseKeepsItsPrices(t *testing.T) {
	for _, old := range firstGames(t) {
		s := item.NewScene(rng.New(1))
		pack, err := old.Game.Restore(s)
		ok(t, err)
		s.Hero = old.Hero
		for i, want := range old.Prices {
			if got, err := (shop.Keeper{Race: "elf", BlackMarket: true}).Price(s, pack[i]); err != nil || got != want {
				t.Errorf("%s: %v costs %d, want %d: %v", old.Ruleset, pack[i].Type(), got, want, err)
			}
		}
	}
}

func TestATrackerOfTheFirstReleaseKeepsItsOddsUnderCorrectedPrices(t *testing.T) {
	for _, old := range firstGames(t) {
		r, err := rules.Named(old.Ruleset)
		ok(t, err)
		save := old.Tracker
		for range 2 { // as it was saved, and as it is saved again
			tracker, err := save.Restore(r)
			ok(t, err)
			for i, thing := range old.Things {
				got := oddsOf(t, tracker, thing).Kinds
				if !slices.EqualFunc(got, old.Odds[i], func(a, b identify.Candidate) bool { return a.Kind == b.Kind && near(a.Chance, b.Chance) }) {
					t.Errorf("%s: %v is %v, want %v", old.Ruleset, thing, got, old.Odds[i])
				}
			}
			save = tracker.Save()
		}
	}
}

func TestASavedPriceIsStillReadByTheTables(t *testing.T) {
	r := rules.SlashEM()
	tracker := newTracker(t, r, identify.Asked{Thing: kirje, Price: 60, Tariff: shop.Keeper{}.Tariff(r, &item.Hero{Cha: 12})})
	restored, err := tracker.Save().Restore(r)
	if ok(t, err); oddsOf(t, restored, kirje).Kinds.Of(scroll.Identify) == 0 {
		t.Errorf("the hero may be a barbarian, but the odds are %v", oddsOf(t, restored, kirje))
	}
}
