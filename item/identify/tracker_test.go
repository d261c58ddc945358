package identify_test

import (
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

func ok(tb rapid.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func newTracker(tb rapid.TB, r *rules.Ruleset, evidence ...identify.Evidence) *identify.Tracker {
	tb.Helper()
	tracker, err := identify.New(r)
	ok(tb, err)
	for _, e := range evidence {
		ok(tb, tracker.Add(e))
	}
	return tracker
}

func oddsOf(tb rapid.TB, tracker *identify.Tracker, thing identify.Thing) identify.Odds {
	tb.Helper()
	odds, err := tracker.Odds(thing)
	ok(tb, err)
	return odds
}

func expectWhole(tb rapid.TB, odds identify.Odds) {
	tb.Helper()
	total := odds.Spare
	for _, candidate := range odds.Kinds {
		total += candidate.Chance
	}
	if !near(total, 1) {
		tb.Fatalf("the chances of %+v add up to %v", odds, total)
	}
}

func labeled(look rules.Look) identify.Thing { return identify.Thing{Class: item.Scroll, Look: look} }

var (
	kirje, tharr = labeled("KIRJE"), labeled("THARR")
	red          = identify.Thing{Class: item.Book, Look: "red"}
	aLamp        = identify.Thing{Class: item.Lamp, Look: "lamp", Ref: 1}
	listPrice    = shop.Tariff{Cha: 12}
)

func oneOf(thing identify.Thing, kinds ...item.Kind) identify.Evidence {
	return identify.Narrowed{Thing: thing, Kinds: kinds}
}

func TestTwoLooksThatShareTwoKindsLeaveTheThirdToAnother(t *testing.T) {
	tracker := newTracker(t, rules.NetHack500(),
		oneOf(kirje, scroll.Fire, scroll.Earth), oneOf(tharr, scroll.Fire, scroll.Earth),
		oneOf(labeled("NR 9"), scroll.Fire, scroll.Earth, scroll.Light))
	if kind, certain := oddsOf(t, tracker, labeled(" nr  9")).Certain(); !certain || kind != scroll.Light {
		t.Errorf("NR 9 is %q, certain: %t", kind, certain)
	}
	// Of 41 labels 20 are spare, and 18 kinds are left for the 38 that have no evidence.
	unmet := oddsOf(t, tracker, labeled("YUM YUM"))
	if len(unmet.Kinds) != 18 || unmet.Kinds.Of(scroll.Fire) != 0 || !near(unmet.Kinds.Of(scroll.Identify), 1.0/38) || !near(unmet.Spare, 20.0/38) {
		t.Errorf("a label without evidence has the odds %+v", unmet)
	}
}

func TestWhatIsPossibleStaysSoHoweverUnlikely(t *testing.T) {
	tracker := newTracker(t, rules.NetHack500(), identify.Discovered{Type: item.Scroll.Of(scroll.Identify), Look: "THARR"})
	for ref := range item.Ref(20) {
		ok(t, tracker.Add(identify.Found{Thing: identify.Thing{Class: item.Scroll, Look: "KIRJE", Ref: ref, Count: item.MaxCount}}))
	}
	if odds := oddsOf(t, tracker, kirje); len(odds.Kinds) != 20 || odds.Kinds.Of(scroll.Genocide) <= 0 {
		t.Errorf("the odds are %v", odds)
	}
	ok(t, tracker.Add(identify.Discovered{Type: item.Scroll.Of(scroll.Genocide), Look: "KIRJE"}))
}

func TestRefusedEvidenceIsNamedAndChangesNothing(t *testing.T) {
	tracker := newTracker(t, rules.NetHack500(),
		identify.Asked{Thing: kirje, Price: 20, Tariff: listPrice}, identify.Flickered{Thing: aLamp},
		identify.Offered{Thing: labeled("NR 9"), Keeper: 1, Amount: 19})
	state := func() []any {
		return []any{tracker.Save(), tracker.Things(), oddsOf(t, tracker, kirje), oddsOf(t, tracker, tharr), oddsOf(t, tracker, aLamp)}
	}
	before := state()
	for _, c := range []struct {
		evidence identify.Evidence
		cause    error
		names    string
	}{
		{identify.Asked{Thing: tharr, Price: 27, Tariff: listPrice}, identify.ErrContradiction, `27 is asked for scroll "THARR"`},
		{identify.Asked{Thing: tharr, Price: 81, Tariff: listPrice}, identify.ErrContradiction, "no kind"},
		{identify.Offered{Thing: tharr, Keeper: 1, Amount: 50}, identify.ErrContradiction, "other offers"},
		{identify.Discovered{Type: item.Scroll.Of(scroll.Fire), Look: "KIRJE"}, identify.ErrContradiction, "scroll/fire"},
		{identify.Discovered{Type: item.Scroll.Of(scroll.Fire), Look: "unlabeled"}, identify.ErrContradiction, "unlabeled"},
		{identify.PickedUp{Thing: kirje, Fate: identify.Dust}, identify.ErrContradiction, "is dust"},
		{identify.StoodOn{Thing: kirje, Fled: true}, identify.ErrContradiction, "fled"},
		{identify.MonsterRead{Thing: kirje}, identify.ErrContradiction, "a monster read"},
		{identify.Read{Thing: kirje, Told: told(ids.ScrollLaughter)}, identify.ErrContradiction, "scroll.laughter"},
		{identify.Rubbed{Thing: aLamp, Told: told(notice.LampSmoke)}, identify.ErrContradiction, "lamp.smoke"},
		{identify.Studied{Thing: red, Steps: 500}, identify.ErrContradiction, "500 steps"},
		{identify.Opened{Thing: red, Paralyzed: 79}, identify.ErrContradiction, "79 turns"},
		{identify.Found{Thing: red, From: identify.Origin{item.Scroll.Of(scroll.Fire): 1}}, identify.ErrContradiction, "found"},
		{oneOf(tharr), identify.ErrContradiction, "THARR"},
		{identify.Found{Thing: labeled("XYZZY")}, identify.ErrUnknownLook, "XYZZY"},
		{oneOf(tharr, "polka"), item.ErrUnknownKind, "polka"},
		{identify.Discovered{Type: item.Scroll.Of("polka"), Look: "THARR"}, item.ErrUnknownKind, "polka"},
		{identify.Found{Thing: identify.Thing{Class: item.Book, Kind: "polka"}}, item.ErrUnknownKind, "polka"},
		{identify.Discovered{Type: item.Scroll.Of(scroll.Fire)}, item.ErrInvalid, "lacks its look"},
		{identify.Found{}, item.ErrInvalid, "class"},
		{identify.Found{Thing: identify.Thing{Class: item.Scroll, Count: -1}}, item.ErrInvalid, "count -1"},
		{identify.Found{Thing: identify.Thing{Class: item.Scroll, Beatitude: "holy"}}, item.ErrInvalid, "holy"},
		{identify.Found{Thing: tharr, From: identify.Origin{item.Scroll.Of(scroll.Fire): -1}}, item.ErrInvalid, "-1"},
		{identify.Found{Thing: tharr, From: identify.Origin{item.Scroll.Of(scroll.Fire): math.NaN()}}, item.ErrInvalid, "NaN"},
		{identify.Asked{Thing: tharr}, item.ErrInvalid, "price of 0"},
		{identify.Offered{Thing: tharr, Amount: -3}, item.ErrInvalid, "-3"},
		{identify.Offered{Thing: tharr, Outcome: notice.Damage}, item.ErrInvalid, "no offer"},
		{identify.PickedUp{Thing: tharr, Fate: "eaten"}, item.ErrInvalid, "eaten"},
		{identify.Read{Thing: red}, item.ErrInvalid, "no scroll"},
		{identify.Opened{Thing: tharr}, item.ErrInvalid, "no book"},
		{identify.Opened{Thing: red, Hero: item.Hero{Int: -1}}, item.ErrInvalid, "Int -1"},
		{identify.Opened{Thing: red, Paralyzed: -1}, item.ErrInvalid, "-1 turns"},
		{identify.Studied{Thing: red, Steps: -1}, item.ErrInvalid, "-1 steps"},
		{identify.Studied{Thing: tharr}, item.ErrInvalid, "no book"},
		{identify.Rubbed{Thing: red}, item.ErrInvalid, "no lamp"},
		{identify.Flickered{Thing: red}, item.ErrInvalid, "no lamp"},
		{identify.Flickered{Thing: stack(aLamp, 0, 1)}, item.ErrInvalid, "set its Ref"},
		{identify.Found{Thing: identify.Thing{Class: item.Lamp, Look: "lamp", Kind: "oil lamp"}}, item.ErrInvalid, "set its Ref"},
		{identify.Read{Thing: labeled(""), Told: told(ids.ScrollLaughter)}, item.ErrInvalid, "set its Ref"},
		{nil, item.ErrInvalid, "nil"},
		{(*identify.Found)(nil), item.ErrInvalid, "nil"},
	} {
		// The second try shows that the first was not noted as taken.
		for range 2 {
			if err := tracker.Add(c.evidence); !errors.Is(err, c.cause) || !strings.Contains(err.Error(), c.names) {
				t.Errorf("%#v gives %v, want %v with %q", c.evidence, err, c.cause, c.names)
			}
		}
		if !reflect.DeepEqual(state(), before) {
			t.Fatalf("%v has changed the tracker", c.evidence)
		}
	}
}

func TestATrackerListsEachThingOnce(t *testing.T) {
	unseen := identify.Thing{Class: item.Scroll, Ref: 5}
	tracker := newTracker(t, rules.NetHack500(),
		identify.Found{Thing: stack(labeled(" kirje"), 3, 2)}, identify.Flickered{Thing: aLamp}, identify.Found{Thing: kirje},
		identify.Discovered{Type: item.Lamp.Of("oil lamp"), Look: "lamp"}, identify.Found{Thing: stack(aLamp, 2, 1)},
		identify.Discovered{Type: item.Scroll.Of(scroll.Fire), Look: "THARR"}, identify.Found{Thing: unseen})
	want := []identify.Thing{kirje, aLamp, stack(aLamp, 2, 0), tharr, unseen}
	if got := tracker.Things(); !reflect.DeepEqual(got, want) {
		t.Errorf("the things are %#v, want %#v", got, want)
	}
}

func TestATrackerKeepsTheRulesAsTheyWereAtItsStart(t *testing.T) {
	r, laughter := rules.NetHack500(), identify.Read{Thing: kirje, Told: told(ids.ScrollLaughter)}
	before := newTracker(t, r)
	scare, light := r.Scrolls.Find(scroll.ScareMonster), r.Scrolls.Find(scroll.Light)
	scare.Effect, light.Effect = light.Effect, scare.Effect
	ok(t, before.Add(laughter))
	for want, tracker := range map[item.Kind]*identify.Tracker{scroll.ScareMonster: before, scroll.Light: newTracker(t, r, laughter)} {
		if kind, _ := oddsOf(t, tracker, kirje).Certain(); kind != want {
			t.Errorf("the scroll that laughs is %q, want %q", kind, want)
		}
	}
}

func TestATrackerNeedsValidRules(t *testing.T) {
	_, nilRules := identify.New(nil)
	_, zeroRules := identify.New(&rules.Ruleset{})
	_, unmade := new(identify.Tracker).Odds(kirje)
	for _, err := range []error{nilRules, zeroRules, unmade, (*identify.Tracker)(nil).Add(identify.Found{Thing: kirje})} {
		if !errors.Is(err, item.ErrInvalid) {
			t.Errorf("the error is %v", err)
		}
	}
}

func TestAThingHoldsOnlyWhatTheHeroKnows(t *testing.T) {
	s := item.NewScene(rng.New(1))
	c := &scroll.Scroll{Kind: scroll.Fire, State: item.State{Ref: 4, Count: 2, Beatitude: item.Cursed}}
	want := identify.Thing{Class: item.Scroll, Ref: 4, Count: 2}
	for _, learn := range []func(){
		func() {},
		func() { s.Memory.Discover(c.Type()) },
		func() { c.Known.Look, want.Look, want.Kind = true, s.Look(c.Type()), scroll.Fire },
		func() { s.Memory.Forget(c.Type()); want.Kind = "" },
		func() { c.Known.Beatitude, want.Beatitude, want.HasBeatitude = true, item.Cursed, true },
	} {
		if learn(); identify.ThingOf(s, c) != want {
			t.Errorf("the thing is %#v, want %#v", identify.ThingOf(s, c), want)
		}
	}
	if identify.ThingOf(nil, c) != (identify.Thing{}) || identify.ThingOf(s, nil) != (identify.Thing{}) {
		t.Error("nothing gives a thing")
	}
}
