package identify_test

import (
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// A game is real play, of which a tracker is told what the player sees.
type game struct {
	*item.Scene
	tb      rapid.TB
	tracker *identify.Tracker
	keepers [3]shop.Keeper
	items   []item.Item

	told      identify.Told
	paralyzed int
}

func newGame(tb rapid.TB, s *item.Scene) *game {
	g := &game{Scene: s, tb: tb, tracker: newTracker(tb, s.Rules)}
	ok(tb, s.Deal())
	for i := range g.keepers {
		g.keepers[i] = shop.Keeper{Gold: 1 << 20, LowOffers: rng.OneIn(s.Dice, 4)}
	}
	s.Host = item.HostFunc(g.handle)
	return g
}

// handle answers at random, as a level that the player does not know would.
func (g *game) handle(e item.Event) {
	g.told.Hear(g.Scene, e)
	switch e := e.(type) {
	case *event.Find:
		e.Found = sample.One(g.Dice, event.Elsewhere, event.Here, event.Stale, event.Nowhere)
	case *event.Fits:
		e.OK = rng.OneIn(g.Dice, 2)
	case *event.Summon:
		e.Noticed = rng.OneIn(g.Dice, 2)
	case *event.Teleport:
		e.Far = rng.OneIn(g.Dice, 2)
	case *event.Terrain:
		e.Changed = rng.OneIn(g.Dice, 2)
	case *event.Special:
		e.Obvious = rng.OneIn(g.Dice, 2)
	case *event.Confirm:
		e.Yes = rng.OneIn(g.Dice, 2)
	case *event.PickOne:
		e.Choice = sample.One(g.Dice, e.Options...)
	case *event.Afflict:
		if e.ID == notice.Paralyze && !e.Who.Monster {
			g.paralyzed += e.Turns
		}
	}
}

func (g *game) thing(it item.Item) identify.Thing { return identify.ThingOf(g.Scene, it) }

func (g *game) add(e identify.Evidence) {
	g.tb.Helper()
	if err := g.tracker.Add(e); err != nil {
		g.tb.Fatalf("%s refuses true evidence: %v", g.Rules.Name, err)
	}
}

func (g *game) find(it item.Item) item.Item {
	g.items = append(g.items, it)
	state := it.Common()
	state.Ref, state.Known.Look, state.MarkedUp = item.Ref(1000+len(g.items)), true, rng.OneIn(g.Dice, 4)
	g.add(identify.Found{Thing: g.thing(it)})
	return it
}

func (g *game) findRandom(class item.Class) item.Item {
	it, err := loot.New(g.Scene, class.Of(""))
	ok(g.tb, err)
	return g.find(it)
}

func (g *game) ask(it item.Item) {
	keeper := sample.One(g.Dice, g.keepers[:]...)
	price, err := keeper.Price(g.Scene, it)
	ok(g.tb, err)
	g.add(identify.Asked{Thing: g.thing(it), Price: price, Tariff: keeper.Tariff(g.Rules, &g.Hero)})
}

func (g *game) sell(it item.Item) {
	i := rng.Draw(g.Dice, len(g.keepers))
	offer, err := g.keepers[i].Offer(g.Scene, it)
	ok(g.tb, err)
	g.add(identify.Offered{
		Thing: g.thing(it), Keeper: item.Ref(i), Outcome: offer.Outcome, Amount: offer.Amount, Tariff: g.keepers[i].Tariff(g.Rules, &g.Hero),
	})
}

// do runs an action, and returns its item as it was before.
func (g *game) do(it item.Item, action func(*item.Scene) (item.Result, error)) (identify.Thing, item.Result) {
	thing := g.thing(it)
	g.told, g.paralyzed = nil, 0
	result, err := action(g.Scene)
	ok(g.tb, err)
	return thing, result
}

func (g *game) read(c *scroll.Scroll) {
	thing, _ := g.do(c, c.Read)
	is := g.Hero.Is
	is.Remove(item.Novice, item.TeleportControl)
	g.add(identify.Read{Thing: thing, Is: is, Told: g.told})
}

func (g *game) handleScroll(c *scroll.Scroll) {
	thing, m := g.thing(c), sample.Monster(g.Dice)
	switch rng.Draw(g.Dice, 3) {
	case 0:
		ok(g.tb, c.PickUp(g.Scene))
		fate := identify.Unharmed
		if c.Gone {
			fate = identify.Dust
		} else if g.thing(c).Beatitude != thing.Beatitude {
			fate = identify.Unblessed
		}
		g.add(identify.PickedUp{Thing: thing, Fate: fate})
	case 1:
		m.At = g.Hero.At.Add(item.Point{X: 1})
		fled, err := c.Scare(g.Scene, &m)
		ok(g.tb, err)
		g.add(identify.StoodOn{Thing: thing, Fled: fled})
	default:
		m.Is.Add(item.Cornered)
		count := c.Quantity()
		_, err := c.MonsterRead(g.Scene, &m)
		if ok(g.tb, err); c.Quantity() < count {
			g.add(identify.MonsterRead{Thing: thing})
		}
	}
}

func (g *game) open(b *spellbook.Book) (identify.Thing, item.Result) {
	g.Memory.Study = item.Study{}
	thing, result := g.do(b, b.Read)
	if result.Outcome == notice.BookNonsense {
		g.paralyzed = 0
	}
	g.add(identify.Opened{Thing: thing, Hero: g.Hero, Told: g.told, Paralyzed: g.paralyzed})
	return thing, result
}

func (g *game) study(b *spellbook.Book) {
	thing, result := g.open(b)
	for steps, patience := 1, rng.Draw(g.Dice, 40); result.Busy && steps <= patience; steps++ {
		_, result = g.do(b, b.Study)
		if finished := result.Outcome.Family() == notice.BookLearned; finished || result.Busy && steps == patience {
			g.add(identify.Studied{Thing: thing, Steps: steps, Finished: finished, Lenses: g.Hero.Is.Has(item.WearsLenses)})
		}
	}
}

func (g *game) useLamp(l *lamp.Lamp) {
	thing, _ := g.do(l, l.Rub)
	g.add(identify.Rubbed{Thing: thing, Is: g.Hero.Is, Told: g.told})
	if l.Lit {
		if ok(g.tb, l.Burn(g.Scene, item.InPack(), 1000)); !l.Lit {
			g.add(identify.Flickered{Thing: g.thing(l)})
		}
	}
}

func (g *game) use(it item.Item) {
	switch it := it.(type) {
	case *scroll.Scroll:
		if g.handleScroll(it); !it.Gone {
			g.read(it)
		}
	case *spellbook.Book:
		g.study(it)
	case *lamp.Lamp:
		g.useLamp(it)
	}
}

// expectTruth fails if the tracker has ruled out what any look of the deal, or any lamp, really is.
func (g *game) expectTruth() {
	g.tb.Helper()
	expect := func(thing identify.Thing, truth item.Kind) {
		odds := oddsOf(g.tb, g.tracker, thing)
		if expectWhole(g.tb, odds); odds.Kinds.Of(truth) == 0 {
			g.tb.Fatalf("%s: %v is %s, but its odds are %v after\n%s", g.Rules.Name, thing, truth, odds, g.tracker.Save().Evidence)
		}
	}
	for _, class := range []item.Class{item.Scroll, item.Book} {
		for _, row := range g.Rules.Rows(class) {
			if row.Look == "" {
				expect(identify.Thing{Class: class, Look: g.Look(class.Of(row.Kind))}, row.Kind)
			}
		}
	}
	for _, it := range g.items {
		if t := it.Type(); t.Class == item.Lamp {
			expect(g.thing(it), t.Kind)
		}
	}
}

// homeMade has a scroll, a book and a lamp of its own.
func homeMade() *rules.Ruleset {
	r := rules.NetHack500()
	r.Name = "home-made"
	r.Scrolls.Rows = append(r.Scrolls.Rows, rules.ScrollRow{Row: rules.Row{Kind: "polka", Frequency: 200, Price: 75}, Ink: 6})
	r.Books.Covers = append(r.Books.Covers, rules.Cover{Look: "tartan"})
	r.Books.Rows = append(r.Books.Rows, rules.BookRow{Row: rules.Row{Kind: "waltz", Frequency: 200, Price: 150}, School: item.Escape, Level: 2, Delay: 9})
	r.Lamps.Rows = append(r.Lamps.Rows, rules.LampRow{Row: rules.Row{Kind: "whale lamp", Frequency: 20, Price: 25, Look: "lamp"}, Power: rules.PowerOil})
	return r
}

func allRulesets() []*rules.Ruleset { return append(trial.Rulesets(), homeMade()) }

func TestTheTruthIsNeverRuledOut(t *testing.T) {
	trial.Slow(t)
	rulesets := allRulesets()
	rapid.Check(t, func(t *rapid.T) {
		r, dice := rulesets[rapid.IntRange(0, len(rulesets)-1).Draw(t, "ruleset")], rng.New(rapid.Uint64().Draw(t, "seed"))
		g := newGame(t, play.New(dice, r).Scene)
		g.keepers[0].Gold, g.keepers[1].Surcharge = sample.One(dice, 0, 40), true
		for range 4 {
			it := sample.Item(dice, r, item.Scroll, item.Book, item.Lamp)
			it.Common().Unpaid = false
			g.find(it)
			for _, step := range sample.Some(dice, 2, g.ask, g.sell, g.use) {
				step(it)
			}
			for _, known := range g.Memory.Discoveries {
				if known.Class != item.Potion {
					g.add(identify.Discovered{Type: known, Look: g.Look(known)})
				}
			}
		}
		g.expectTruth()
	})
}

var heroes = flag.Int("heroes", 1, "how many heroes of each ruleset read every scroll")

// Each reading is in a world of its own, with the pack, the monsters and the level hidden from the tracker.
func TestNoReadingRulesOutItsOwnKind(t *testing.T) {
	for i, r := range allRulesets() {
		dice := rng.New(uint64(i))
		for range *heroes {
			hero, tracker := sample.Hero(dice, r), newTracker(t, r)
			known, beatitude := rng.OneIn(dice, 2), sample.Beatitude(dice)
			for n := range 6 * len(r.Scrolls.Rows) {
				g := &game{Scene: play.New(dice, r).Scene, tb: t, tracker: tracker}
				g.Memory.Discoveries, g.Host = nil, item.HostFunc(g.handle)
				g.Hero.Is = slices.Concat(hero.Is, sample.Some(dice, 3, item.Novice, item.TeleportControl))
				kind := r.Scrolls.Rows[n/6].Kind
				c := sample.OfType(dice, r, item.Scroll.Of(kind)).(*scroll.Scroll)
				if c.Unpaid = false; known {
					c.Beatitude = beatitude
				}
				g.do(c, c.Read)
				// Without a look the scroll stands alone, so one tracker serves for all.
				thing := identify.Thing{Class: item.Scroll, Ref: item.Ref(n + 1), Beatitude: beatitude, HasBeatitude: known}
				g.add(identify.Read{Thing: thing, Is: hero.Is, Told: g.told})
				if err := tracker.Add(identify.Narrowed{Thing: thing, Kinds: []item.Kind{kind}}); err != nil {
					t.Errorf("%s: %s %s (known: %t), read by a hero who is %v, told %v: %v", r.Name, c.Beatitude, kind, known, g.Hero.Is, g.told, err)
				}
			}
		}
	}
}

// playAWhile identifies some kinds, finds some items and prices most. A curious hero also opens the books and rubs the lamp.
func (g *game) playAWhile(curious bool) {
	for _, row := range sample.Some(g.Dice, 3, g.Rules.Rows(item.Scroll)...) {
		t := item.Scroll.Of(row.Kind)
		g.Memory.Discover(t)
		g.add(identify.Discovered{Type: t, Look: g.Look(t)})
	}
	for range 8 {
		sample.One(g.Dice, g.ask, g.ask, g.ask, g.ask, g.sell, func(item.Item) {})(g.findRandom(item.Scroll))
	}
	for range 2 {
		if b := g.findRandom(item.Book).(*spellbook.Book); curious {
			g.open(b)
		} else {
			g.ask(b)
		}
	}
	if l := g.findRandom(item.Lamp).(*lamp.Lamp); curious {
		l.Slot = item.Wielded
		g.useLamp(l)
	}
}

func TestWhatIsCalledLikelyIsSoThatOften(t *testing.T) {
	trial.Slow(t)
	var tenths [10]struct{ calls, promised, kept float64 }
	r, dice := rules.NetHack500(), rng.New(70)
	for n := range 1000 {
		g := newGame(t, &item.Scene{Rules: r, Dice: dice, Memory: &item.Memory{}, Hero: item.Hero{Role: item.Wizard, Level: 3, Int: 14, Cha: 12}})
		g.playAWhile(n%10 == 0)
		judged := map[rules.Look]bool{}
		for _, it := range g.items {
			if judged[g.thing(it).Look] {
				continue
			}
			judged[g.thing(it).Look] = true
			for _, candidate := range oddsOf(t, g.tracker, g.thing(it)).Kinds {
				// The tenths are centered on 0.1, 0.2 and so on. The last has all that is nearly sure or nearly not.
				tenth := &tenths[(int(math.Round(10*candidate.Chance))+9)%10]
				tenth.calls++
				tenth.promised += candidate.Chance
				if candidate.Kind == it.Type().Kind {
					tenth.kept++
				}
			}
		}
	}
	for i, tenth := range tenths[:9] {
		promised, kept := tenth.promised/tenth.calls, tenth.kept/tenth.calls
		t.Logf("about %d0%%: %.0f calls, %.3f promised, %.3f kept", i+1, tenth.calls, promised, kept)
		if spread := math.Sqrt(promised * (1 - promised) / tenth.calls); i == 6 && tenth.calls < 60 || math.Abs(promised-kept) > 3.5*spread {
			t.Errorf("of %.0f things called %.3f likely, %.3f were so", tenth.calls, promised, kept)
		}
	}
}
