package identify_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

var smallKinds = []item.Kind{scroll.EnchantArmor, scroll.RemoveCurse, scroll.EnchantWeapon, scroll.Identify}

// small has five labels for four kinds, whose prices are easily confused.
func small() *rules.Ruleset {
	r := rules.NetHack500()
	for i := range r.Scrolls.Rows {
		if row := &r.Scrolls.Rows[i]; row.Look == "" && !slices.Contains(smallKinds, row.Kind) {
			row.Look = rules.Look(row.Kind)
		}
	}
	r.Scrolls.Labels = r.Scrolls.Labels[:5]
	return r
}

// A world is one way that a small game can be: a deal, and whether each of two shopkeepers bids low.
type world struct {
	kinds  []item.Kind // by label; "" is spare
	weight float64
	low    [2]bool
}

func smallWorlds() (worlds []world) {
	var deal func(kinds, left []item.Kind)
	deal = func(kinds, left []item.Kind) {
		for i, kind := range left {
			deal(append(slices.Clone(kinds), kind), slices.Delete(slices.Clone(left), i, i+1))
		}
		if len(left) == 0 {
			worlds = append(worlds, world{kinds, 9, [2]bool{}}, world{kinds, 3, [2]bool{true, false}},
				world{kinds, 3, [2]bool{false, true}}, world{kinds, 1, [2]bool{true, true}})
		}
	}
	deal(nil, append(slices.Clone(smallKinds), ""))
	return worlds
}

// drawClue returns evidence about a label, with its chance for a kind in a world.
func drawClue(t *rapid.T, thing identify.Thing) (identify.Evidence, func(world, *rules.ScrollRow) float64) {
	is := map[bool]float64{true: 1}
	switch rapid.IntRange(0, 3).Draw(t, "sort") {
	case 0:
		return identify.Found{Thing: thing}, func(_ world, row *rules.ScrollRow) float64 { return float64(row.Frequency) }
	case 1:
		price := rapid.SampledFrom([]int{80, 60, 107, 20}).Draw(t, "price")
		return identify.Asked{Thing: thing, Price: price, Tariff: listPrice}, func(_ world, row *rules.ScrollRow) float64 {
			return 3*is[listPrice.Price(row.Price, false) == price] + is[listPrice.Price(row.Price, true) == price]
		}
	case 2:
		amount, keeper := rapid.SampledFrom([]int{30, 30, 30, 40, 8}).Draw(t, "offer"), rapid.IntRange(0, 1).Draw(t, "keeper")
		return identify.Offered{Thing: thing, Keeper: item.Ref(keeper), Amount: amount}, func(w world, row *rules.ScrollRow) float64 {
			return is[listPrice.Offer(row.Price, 1, w.low[keeper]) == amount]
		}
	}
	kinds := rapid.SliceOfN(rapid.SampledFrom(smallKinds), 1, 4).Draw(t, "kinds")
	return oneOf(thing, kinds...), func(_ world, row *rules.ScrollRow) float64 { return is[slices.Contains(kinds, row.Kind)] }
}

func TestOddsEqualThoseOfBruteForce(t *testing.T) {
	r := small()
	rapid.Check(t, func(t *rapid.T) {
		tracker, worlds := newTracker(t, r), smallWorlds()
		for ref := range item.Ref(rapid.IntRange(0, 10).Draw(t, "clues")) {
			label := rapid.IntRange(0, 4).Draw(t, "label")
			clue, chance := drawClue(t, stack(labeled(r.Scrolls.Labels[label]), ref, 1))
			var left []world
			for _, w := range worlds {
				if row := r.Scrolls.Find(w.kinds[label]); row != nil && chance(w, row) > 0 {
					left = append(left, world{w.kinds, w.weight * chance(w, row), w.low})
				}
			}
			if err := tracker.Add(clue); errors.Is(err, identify.ErrContradiction) != (len(left) == 0) {
				t.Fatalf("%v leaves %d worlds, and gives %v", clue, len(left), err)
			} else if err == nil {
				worlds = left
			}
		}
		for label, look := range r.Scrolls.Labels {
			expectOdds(t, oddsOf(t, tracker, labeled(look)), worlds, label)
		}
	})
}

func expectOdds(t *rapid.T, odds identify.Odds, worlds []world, label int) {
	want, total := shares{}, 0.0
	for _, w := range worlds {
		want[w.kinds[label]] += w.weight
		total += w.weight
	}
	for _, kind := range smallKinds {
		if got := odds.Kinds.Of(kind); !near(got, want[kind]/total) || (got == 0) != (want[kind] == 0) {
			t.Fatalf("label %d is %s with chance %v, want %v", label, kind, got, want[kind]/total)
		}
	}
	if !near(odds.Spare, want[""]/total) || odds.Method != identify.Exact {
		t.Fatalf("label %d has %+v, want it spare with chance %v", label, odds, want[""]/total)
	}
}

// With only finds, looks that were found equally often are alike, so the exact odds take a sum over
// how many of each sort have been served.
func oddsOfFinds(frequencies []float64, looks [3]int, finds [3]int) (chances [3][]float64) {
	total := func(skip int, looks [3]int) float64 {
		sums := map[[3]int]float64{{}: 1}
		for k, frequency := range frequencies {
			next := map[[3]int]float64{}
			for served, sum := range sums {
				next[served] += sum
				for sort := range served {
					if more := served; k != skip && served[sort] < looks[sort] {
						more[sort]++
						next[more] += sum * math.Pow(frequency, float64(finds[sort])) * float64(looks[sort]-served[sort])
					}
				}
			}
			sums = next
		}
		return sums[looks]
	}
	all := total(-1, looks)
	for sort := range looks {
		others := looks
		others[sort]--
		for k, frequency := range frequencies {
			chances[sort] = append(chances[sort], math.Pow(frequency, float64(finds[sort]))*total(k, others)/all)
		}
	}
	return chances
}

func TestSampledOddsAreCloseAndRepeatable(t *testing.T) {
	r := rules.NetHack500()
	var frequencies []float64
	for _, row := range r.Scrolls.Rows[:21] {
		frequencies = append(frequencies, float64(row.Frequency))
	}
	for _, c := range []struct {
		looks, finds [3]int
		method       identify.Method
		within       float64
	}{
		{[3]int{6, 4, 2}, [3]int{1, 2, 5}, identify.Exact, 1e-9},
		{[3]int{7, 4, 2}, [3]int{1, 2, 5}, identify.Sampled, 0.03},
		{[3]int{14, 5, 2}, [3]int{1, 5, 16}, identify.Sampled, 0.03},
	} {
		tracker, labels, want := newTracker(t, r), r.Scrolls.Labels, oddsOfFinds(frequencies, c.looks, c.finds)
		var sorts []int
		for sort, n := range c.looks {
			for range n {
				ok(t, tracker.Add(identify.Found{Thing: stack(labeled(labels[len(sorts)]), 0, c.finds[sort])}))
				sorts = append(sorts, sort)
			}
		}
		again, err := tracker.Save().Restore(r)
		ok(t, err)
		worst := 0.0
		for i, sort := range sorts {
			odds := oddsOf(t, tracker, labeled(labels[i]))
			if odds.Method != c.method || len(odds.Kinds) != 21 || !reflect.DeepEqual(odds, oddsOf(t, again, labeled(labels[i]))) {
				t.Fatalf("%v: the odds are %v", c, odds)
			}
			for k, chance := range want[sort] {
				worst = max(worst, math.Abs(odds.Kinds.Of(r.Scrolls.Rows[k].Kind)-chance))
			}
		}
		if t.Logf("%v looks are off by %.3f", c.looks, worst); worst > c.within {
			t.Errorf("%v is off by %v", c, worst)
		}
	}
}

func TestManyShopkeepersInDoubtAreNotCalledExact(t *testing.T) {
	tracker := newTracker(t, rules.NetHack500())
	for keeper, want := range []identify.Method{identify.Exact, identify.Exact, identify.Exact, identify.Sampled} {
		for _, look := range []rules.Look{"red", "white"} {
			ok(t, tracker.Add(identify.Offered{Thing: identify.Thing{Class: item.Book, Look: look}, Keeper: item.Ref(keeper), Amount: 150}))
		}
		if got := oddsOf(t, tracker, red).Method; got != want {
			t.Errorf("with %d shopkeepers the method is %s", keeper+1, got)
		}
	}
}

func TestRoundingNeverShowsTheImpossibleOrTheCertain(t *testing.T) {
	if got := (identify.Candidates{{"a", 0.9999}, {"b", 0.0001}}).String(); got != "a >99.9%, b <0.1%" {
		t.Error(got)
	}
}

// lateGame has found 150 scrolls and 150 books, and has a price for one in so many.
func lateGame(tb testing.TB, priced int) *game {
	g := newGame(tb, item.NewScene(rng.New(5)))
	for i := range 150 {
		for _, class := range []item.Class{item.Scroll, item.Book} {
			if it := g.findRandom(class); i%priced == priced-1 {
				g.ask(it)
			}
		}
	}
	return g
}

func TestALateGameKeepsTheTruth(t *testing.T) { lateGame(t, 5).expectTruth() }

func BenchmarkAllOddsOfALateGame(b *testing.B) {
	for _, c := range []struct {
		name   string
		priced int
	}{{"no prices", 1000}, {"some prices", 5}} {
		b.Run(c.name, func(b *testing.B) {
			g := lateGame(b, c.priced)
			for ref := item.Ref(1); b.Loop(); ref++ {
				g.add(identify.Found{Thing: stack(aLamp, ref, 1)}) // so that nothing is kept from the last round
				for _, it := range g.items {
					oddsOf(b, g.tracker, g.thing(it))
				}
			}
		})
	}
}

func BenchmarkAdd(b *testing.B) {
	late := lateGame(b, 1000)
	for _, c := range []struct {
		name string
		make func(scroll, book identify.Thing) identify.Evidence
	}{
		{"found", func(_, book identify.Thing) identify.Evidence { return identify.Found{Thing: book} }},
		{"asked", func(_, book identify.Thing) identify.Evidence {
			return identify.Asked{Thing: book, Price: 400, Tariff: listPrice}
		}},
		{"offered", func(_, book identify.Thing) identify.Evidence { return identify.Offered{Thing: book, Amount: 150} }},
		{"read", func(scroll, _ identify.Thing) identify.Evidence { return identify.Read{Thing: scroll} }},
		{"picked up", func(scroll, _ identify.Thing) identify.Evidence { return identify.PickedUp{Thing: scroll} }},
		{"opened", func(_, book identify.Thing) identify.Evidence {
			return identify.Opened{Thing: book, Hero: late.Hero, Told: told("book.begin")}
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			var tracker *identify.Tracker
			for ref := item.Ref(0); b.Loop(); ref++ {
				if ref%500 == 0 {
					b.StopTimer()
					tracker, _ = late.tracker.Save().Restore(late.Rules)
					ok(b, tracker.Add(c.make(stack(late.thing(late.items[0]), 1, 1), stack(late.thing(late.items[1]), 1, 1))))
					b.StartTimer()
				}
				ok(b, tracker.Add(c.make(stack(late.thing(late.items[0]), -ref, 1), stack(late.thing(late.items[1]), -ref, 1))))
			}
		})
	}
}

// Each piece goes to a new tracker, which has played nothing of its own and has ruled no kind out.
func BenchmarkFirstAdd(b *testing.B) {
	wizard := item.Hero{Role: item.Wizard, Level: 3, Int: 14}
	for _, r := range []*rules.Ruleset{rules.NetHack500(), rules.DNetHack()} {
		book := identify.Thing{Class: item.Book, Look: r.Books.Covers[0].Look}
		for _, e := range (evidence{
			identify.Found{Thing: book}, identify.Asked{Thing: book, Price: 400, Tariff: listPrice}, identify.Offered{Thing: book, Amount: 150},
			identify.Discovered{Type: item.Scroll.Of(scroll.Fire), Look: "KIRJE"}, oneOf(kirje, scroll.Fire),
			identify.Read{Thing: kirje, Is: item.Conditions{item.Blind, item.HasGold}}, identify.PickedUp{Thing: kirje},
			identify.StoodOn{Thing: kirje}, identify.MonsterRead{Thing: kirje},
			identify.Opened{Thing: book, Hero: wizard, Told: told(notice.BookBegin)}, identify.Studied{Thing: book, Steps: 1},
			identify.Flickered{Thing: aLamp}, identify.Rubbed{Thing: aLamp, Told: told(notice.LampNothing)},
		}) {
			b.Run(r.Name+"/"+reflect.TypeOf(e).Name(), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					tracker := newTracker(b, r)
					b.StartTimer()
					ok(b, tracker.Add(e))
				}
			})
		}
	}
}

func BenchmarkKindsAsked(b *testing.B) {
	r := rules.NetHack500()
	for _, class := range []item.Class{item.Scroll, item.Book} {
		b.Run(string(class), func(b *testing.B) {
			prices := [...]int{100, 133, 200, 300, 400}
			for i := 0; b.Loop(); i++ {
				identify.KindsAsked(r, class, shop.Tariff{Cha: 12}, prices[i%len(prices)])
			}
		})
	}
}
