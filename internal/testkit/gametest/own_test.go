package gametest_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// This file takes rulesets that are made from the blank base through every package.

const barestGame = `{
	"base": "none",
	"scrolls": {"rows": [{"kind": "blink", "frequency": 3, "effect": "teleportation"}]},
	"books": {"fadeAt": 1, "rows": [{"kind": "rain", "frequency": 1, "level": 1}]}
}`

func ownScene(t *testing.T, document string) *item.Scene {
	t.Helper()
	r, err := rules.Parse([]byte(document))
	if err != nil {
		t.Fatal(err)
	}
	s := item.NewScene(rng.New(1))
	s.Rules = r
	return s
}

// eachOwnItem visits a new item of every kind of some rulesets, which the hero has looked at.
func eachOwnItem(t *testing.T, games uint64, visit func(s *item.Scene, it item.Item) error) {
	t.Helper()
	for seed := range games {
		s := item.NewScene(rng.New(seed))
		s.Rules = sample.Own(s.Dice)
		if err := s.Deal(); err != nil {
			t.Fatal(err)
		}
		for _, class := range sample.Classes(s.Rules) {
			for _, row := range s.Rules.Rows(class) {
				it, err := loot.New(s, class.Of(row.Kind))
				if err == nil {
					err = errors.Join(name.See(s, it), visit(s, it))
				}
				if err != nil {
					t.Fatalf("game %d, %s: %v", seed, row.Kind, err)
				}
			}
		}
	}
}

func TestAnOwnItemIsNamedAndReadBackAndWishedFor(t *testing.T) {
	eachOwnItem(t, 40, func(s *item.Scene, it item.Item) error {
		it.Common().Known.Beatitude = true
		text, err := name.Format(s, it)
		line, parsing := name.Parse(s.Rules, text)
		wish, wishing := name.ParseWish(s, text)
		granted, granting := loot.Grant(s, wish)
		if err := errors.Join(err, parsing, wishing, granting); err != nil {
			return err
		}
		switch typ := it.Type(); {
		case line.Class != typ.Class || granted.Type() != typ:
			t.Errorf("%q is a %v, but reads as %+v and is granted as %v", text, typ, line, granted.Type())
		case !s.Rules.HasBeatitudes(typ.Class) && strings.Contains(text, "cursed"):
			t.Errorf("%q is in a game without curses", text)
		}
		return nil
	})
}

func TestAnOwnItemIsBoughtAndSold(t *testing.T) {
	eachOwnItem(t, 20, func(s *item.Scene, it item.Item) error {
		keeper := shop.Keeper{Gold: 1000}
		price, err := keeper.Price(s, it)
		offer, offering := keeper.Offer(s, it)
		stock, stocking := loot.Stock(s, rules.GeneralStore)
		if base := s.Rules.Find(it.Type()).Price; price < base || (offer.Amount > 0) != (base > 0) || stock.Item == nil {
			t.Errorf("%v is worth %d, costs %d and fetches %+v; the shop stocks %+v", it.Type(), base, price, offer, stock)
		}
		return errors.Join(err, offering, stocking)
	})
}

func TestTheTrackerNeverRulesOutAnOwnItemsKind(t *testing.T) {
	trial.Slow(t)
	trackers := map[*rules.Ruleset]*identify.Tracker{}
	eachOwnItem(t, 12, func(s *item.Scene, it item.Item) (err error) {
		if trackers[s.Rules] == nil {
			if trackers[s.Rules], err = identify.New(s.Rules); err != nil {
				return err
			}
		}
		it.Common().Ref = item.Ref(s.Dice.IntN(1 << 30))
		tracker, thing := trackers[s.Rules], identify.ThingOf(s, it)
		switch thing.Class {
		case item.Marker:
			return nil
		case item.Scroll:
			_, advising := tracker.Advice(thing, nil)
			var told identify.Told
			s.Host, s.Square = item.HostFunc(func(e item.Event) { told.Hear(s, e) }), play.Square
			s.Hero.At = sample.Center
			_, reading := (&scroll.Scroll{Kind: it.Type().Kind, State: *it.Common()}).Read(s)
			err = errors.Join(advising, reading, tracker.Add(identify.Read{Thing: thing, Told: told}))
		case item.Book:
			if row := s.Rules.Books.Find(it.Type().Kind); row.Use == rules.SpellBook {
				_, outlooking := tracker.Outlook(thing, s.Hero)
				_, protecting := identify.Protections(s.Rules, row.Level)
				err = errors.Join(outlooking, protecting)
			}
		}
		adding := tracker.Add(identify.Found{Thing: thing})
		odds, asking := tracker.Odds(thing)
		if asking == nil && odds.Kinds.Of(it.Type().Kind) == 0 {
			t.Errorf("%v has the odds %+v", it.Type(), odds)
		}
		return errors.Join(err, adding, asking)
	})
}

func TestTheHostCheckPlaysAnOwnGame(t *testing.T) {
	trial.Slow(t)
	join := func(s *item.Scene) { s.Host = item.HostFunc(func(item.Event) {}) }
	for seed := range uint64(4) {
		if err := itemtest.TestHost(sample.Own(rng.New(seed)), join); err != nil {
			t.Error(err)
		}
	}
}

func TestWithoutTablesRandomLootGoesByFrequency(t *testing.T) {
	s, scrolls := ownScene(t, barestGame), 0
	const finds = 4000
	for range finds {
		find, err := loot.Random(s, "")
		if err != nil || find.Item == nil {
			t.Fatalf("found %+v, with the error %v", find, err)
		}
		if find.Class == item.Scroll {
			scrolls++
		}
	}
	if share := float64(scrolls) / finds; math.Abs(share-0.75) > 0.03 {
		t.Errorf("%.2f of the finds are scrolls, want 0.75", share)
	}
}

func TestWithoutLabelsAScrollNeedsNoIdentifying(t *testing.T) {
	s := ownScene(t, barestGame)
	if text, err := name.Format(s, &scroll.Scroll{Kind: "blink"}); text != "a scroll of blink" || err != nil {
		t.Errorf("it is %q, with the error %v", text, err)
	}
}

func TestWithoutBlankPaperWhatWouldGoBlankIsDestroyed(t *testing.T) {
	s := ownScene(t, barestGame)
	var told []string
	s.Host = item.HostFunc(func(e item.Event) {
		if lose, ok := e.(*event.Lose); ok && lose.ID == ids.ItemRuined {
			told = append(told, message.English.Text(s, e))
		}
	})
	soaked, cancelled := &scroll.Scroll{Kind: "blink", State: item.State{Count: 2}}, &spellbook.Book{Kind: "rain"}
	worn := &spellbook.Book{Kind: "rain", Reads: 3, State: item.State{Beatitude: item.Blessed}}
	result, err := worn.Read(s)
	for err == nil && result.Busy {
		result, err = worn.Study(s)
	}
	if err := errors.Join(err, soaked.Wet(s, item.Dipped), cancelled.Cancel(s)); err != nil {
		t.Fatal(err)
	}
	if !worn.Gone || !soaked.Gone || !cancelled.Gone || len(told) != 3 || told[1] != "Your scrolls fall apart." {
		t.Errorf("the items are %+v, %+v and %+v, and the player is told %q", worn, soaked, cancelled, told)
	}
}

func TestWhatAGameLeavesOutIsUnsupportedOrAbsent(t *testing.T) {
	s := ownScene(t, `{"base": "none"}`)
	if pen, err := marker.New(s); !errors.Is(err, item.ErrUnsupported) {
		t.Errorf("made the marker %+v, with the error %v", pen, err)
	}
	kit, err := loot.Kit(s)
	books, hoarding := nethack.From(s, nethack.TemplePriest, nethack.Setting{})
	gift, giving := nethack.Gift(s)
	if err := errors.Join(err, hoarding, giving); err != nil || len(kit)+len(books) > 0 || gift != nil {
		t.Errorf("got %v, %v and %v, with the error %v", kit, books, gift, err)
	}
}

func TestNoRuleBlessesOrCursesInAGameWithoutBeatitudes(t *testing.T) {
	trial.Slow(t)
	dice := rng.New(1)
	for range 300 {
		r := sample.One(dice, sample.Own(dice), sample.One(dice, sample.Games()...).Clone())
		none := rules.Beatitudes{Uncursed: 1}
		r.Books.Beatitudes, r.Scrolls.Beatitudes, r.Lamps.Beatitudes = none, none, none
		for i := range r.Classes {
			r.Classes[i].Beatitudes = none
		}
		w := play.New(dice, r)
		w.Scene.Host = item.HostFunc(func(e item.Event) {
			if text := message.English.Text(w.Scene, e); strings.Contains(text, "uncursed") {
				t.Fatalf("%s: %q", r.Name, text)
			}
		})
		for range 30 {
			action := play.Pick(dice)
			// With these, the game itself asks for a blessing or a curse.
			if action.Name == "spellbook.Book.Curse" || strings.HasSuffix(action.Name, "Charge") || strings.HasSuffix(action.Name, "Invocation.Invoke") {
				continue
			}
			result, _ := action.Prepare(w).Run(w.Scene) // a move that the ruleset lacks changes nothing
			for _, it := range append(w.Items(), result.Made) {
				if it != nil && !it.Common().Gone && (it.Common().Beatitude != item.Uncursed || strings.Contains(message.English.Line(w.Scene, it), "cursed")) {
					t.Fatalf("%s: after %s there is %+v", r.Name, action.Name, it)
				}
			}
			w.Sweep()
		}
	}
}
