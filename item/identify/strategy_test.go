package identify_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func bookOf(kind item.Kind) identify.Thing { return identify.Thing{Class: item.Book, Kind: kind} }

func chanceOfHarm(risks []identify.Risk, harm identify.Harm) float64 {
	for _, risk := range risks {
		if risk.Harm == harm {
			return risk.Chance
		}
	}
	return 0
}

func TestTheOutlookOfABook(t *testing.T) {
	leather := identify.Thing{Class: item.Book, Look: "leathery"}
	dull := identify.Thing{Class: item.Book, Look: "dull", Kind: spellbook.ForceBolt}
	tracker := newTracker(t, rules.NetHack500(), oneOf(leather, spellbook.ForceBolt, spellbook.Cancellation))
	for _, c := range []struct {
		name    string
		book    identify.Thing
		is      item.Conditions
		success float64
		worst   identify.WorstCase
		harm    identify.Harm
		chance  float64
	}{
		{"level 7", known(bookOf(spellbook.Cancellation), item.Uncursed), nil, 0.4, identify.WorstCase{HP: 25, Strength: 6, Helpless: 64}, identify.Wounds, 0.6 * 2 / 7},
		{"protected", known(bookOf(spellbook.Cancellation), item.Cursed), item.Conditions{item.WearsGloves, item.MagicResistant}, 0, identify.WorstCase{Helpless: 64}, identify.BookLost, 1.0/7 + 6.0/7/3},
		{"blessed", known(bookOf(spellbook.Cancellation), item.Blessed), nil, 1, identify.WorstCase{}, identify.Helplessness, 0},
		{"untested", bookOf(spellbook.ForceBolt), nil, 33.0 / 34, identify.WorstCase{Helpless: 2}, identify.Displacement, 1.0 / 34},
		{"one of two", known(leather, item.Uncursed), nil, 0.7, identify.WorstCase{HP: 25, Strength: 6, Helpless: 64}, identify.Helplessness, 0.3},
		{"dull", known(dull, item.Blessed), nil, 20.0 / 25, identify.WorstCase{Helpless: 7}, identify.Helplessness, 5.0 / 25},
		{"blind", bookOf(spellbook.ForceBolt), item.Conditions{item.Blind}, 0, identify.WorstCase{}, identify.Helplessness, 0},
		{"blank", bookOf(spellbook.BlankPaper), nil, 1, identify.WorstCase{}, identify.Helplessness, 0},
	} {
		got, err := tracker.Outlook(c.book, item.Hero{Level: 1, Int: 18, Wis: 20, Is: c.is})
		if err != nil || !near(got.Success, c.success) || got.Worst != c.worst || !near(chanceOfHarm(got.Risks, c.harm), c.chance) {
			t.Errorf("%s: %+v, %v", c.name, got, err)
		}
	}
}

func TestOnlyTheTwoHighestLevelsNeedMoreThanTeleportControl(t *testing.T) {
	for level, want := range map[int]item.Conditions{1: nil, 5: nil, 6: {item.WearsGloves}, 7: {item.WearsGloves, item.MagicResistant}} {
		got, err := identify.Protections(rules.NetHack500(), level)
		if err != nil || !slices.Equal(got.Needs, append(want, item.TeleportControl)) || slices.Contains(got.Remaining, identify.Displacement) ||
			got.Protected.HP+got.Protected.Strength > 0 || (got.Bare.HP > 0) != (level > 5) ||
			!slices.Contains(got.Remaining, identify.Helplessness) || slices.Contains(got.Remaining, identify.Blindness) != (level > 2) {
			t.Errorf("level %d: %+v, %v", level, got, err)
		}
	}
}

func TestTheChanceAndInkOfWriting(t *testing.T) {
	genocide := item.Scroll.Of(scroll.Genocide)
	learned := &item.Memory{Discoveries: []item.Type{genocide}}
	for _, c := range []struct {
		known   *item.Memory
		t       item.Type
		charges int
		want    identify.Draft
	}{
		{learned, genocide, 29, identify.Draft{Success: 1, LeastInk: 15, MostInk: 29, MeanInk: 22}},
		{learned, genocide, 17, identify.Draft{Success: 0.2, LeastInk: 15, MostInk: 17, MeanInk: 16.8}},
		{learned, genocide, 14, identify.Draft{}},
		{nil, item.Book.Of(spellbook.ForceBolt), 50, identify.Draft{Success: 1.0 / 15, LeastInk: 5, MostInk: 9, MeanInk: 7}},
		{nil, item.Scroll.Of(scroll.BlankPaper), 50, identify.Draft{}},
	} {
		got, err := identify.Writing(rules.NetHack500(), item.Hero{}, c.known, c.t, c.charges)
		if err != nil || !near(got.Success, c.want.Success) || !near(got.MeanInk, c.want.MeanInk) || got.LeastInk != c.want.LeastInk || got.MostInk != c.want.MostInk {
			t.Errorf("%v with %d charges: %+v, %v; want %+v", c.t, c.charges, got, err, c.want)
		}
	}
	if !reflect.DeepEqual(learned, &item.Memory{Discoveries: []item.Type{genocide}}) {
		t.Errorf("the memory has become %+v", learned)
	}
}

func TestTheKindsAtAPriceAreThoseThatATrackerFinds(t *testing.T) {
	rulesets := allRulesets()
	rapid.Check(t, func(t *rapid.T) {
		r := rulesets[rapid.IntRange(0, len(rulesets)-1).Draw(t, "ruleset")]
		class := rapid.SampledFrom([]item.Class{item.Book, item.Scroll, item.Lamp}).Draw(t, "class")
		rows, steep, thing := r.Rows(class), rapid.Bool().Draw(t, "steep"), identify.Thing{Class: class, Ref: 1}
		row := rows[rapid.IntRange(0, len(rows)-1).Draw(t, "kind")]
		tariff := shop.Keeper{}.Tariff(r, &item.Hero{Cha: rapid.IntRange(3, 25).Draw(t, "charisma")})
		tariff.Dupe = rapid.Bool().Draw(t, "dupe")

		price := tariff.Price(row.Price, steep)
		got, quote := identify.KindsAsked(r, class, tariff, price), identify.Evidence(identify.Asked{Thing: thing, Price: price, Tariff: tariff})
		if amount := tariff.Offer(row.Price, 1, steep); amount > 1 && rapid.Bool().Draw(t, "selling") {
			got, quote = identify.KindsOffered(r, class, tariff, amount), identify.Offered{Thing: thing, Amount: amount, Tariff: tariff}
		}
		want := oddsOf(t, newTracker(t, r, quote), thing).Kinds
		if got.Of(row.Kind) == 0 || !slices.EqualFunc(got, want, func(a, b identify.Candidate) bool { return a.Kind == b.Kind && near(a.Chance, b.Chance) }) {
			t.Fatalf("%v leaves %v, want %v", quote, got, want)
		}
	})
	if got := identify.KindsAsked(rulesets[0], item.Scroll, listPrice, 81); got != nil {
		t.Errorf("81 zorkmids leave %v", got)
	}
}

func steps(tips []identify.Tip) (steps []identify.Step) {
	for _, tip := range tips {
		steps = append(steps, tip.Step)
	}
	return steps
}

func TestAdviceOnEachKindOfScroll(t *testing.T) {
	trial.Slow(t)
	type list = []identify.Step
	tracker := newTracker(t, rules.NetHack500())
	for kind, want := range map[item.Kind]struct{ precautions, gains list }{
		scroll.Fire:          {list{"be-confused", "take-off-armor", "drop-belongings", "avoid-peacefuls"}, nil},
		scroll.Earth:         {list{"test-beatitude", "be-confused", "wear-hard-helmet", "avoid-peacefuls"}, nil},
		scroll.Teleportation: {list{"test-beatitude", "avoid-confusion", "carry-no-unpaid"}, nil},
		scroll.CreateMonster: {list{"be-confused", "be-ready-to-fight"}, nil},
		scroll.Taming:        {list{"test-beatitude", "avoid-peacefuls"}, list{"stand-by-monsters"}},
		scroll.Genocide:      {list{"test-beatitude", "avoid-confusion", "be-ready-to-fight"}, nil},
		scroll.ScareMonster:  {list{"test-beatitude", "avoid-confusion", "pick-up-with-care"}, nil},
		scroll.EnchantArmor:  {list{"be-confused", "take-off-armor"}, list{"wear-armor-to-improve"}},
		scroll.DestroyArmor:  {list{"be-confused", "take-off-armor"}, nil},
		scroll.EnchantWeapon: {list{"be-confused", "unwield-weapon"}, list{"wield-weapon-to-improve"}},
		scroll.RemoveCurse:   {list{"avoid-confusion"}, list{"carry-cursed"}},
		scroll.Identify:      {nil, list{"carry-unidentified"}},
		scroll.Charging:      {list{"test-beatitude", "be-confused", "drop-belongings"}, list{"carry-chargeable"}},
		scroll.Punishment:    {list{"test-beatitude", "be-confused", "plan-for-ball"}, nil},
		scroll.MagicMapping:  {nil, list{"go-somewhere-new"}},
		scroll.BlankPaper:    {},
	} {
		advice, err := tracker.Advice(identify.Thing{Class: item.Scroll, Kind: kind}, nil)
		got := slices.Sorted(slices.Values(steps(advice.Precautions)))
		if err != nil || !slices.Equal(got, slices.Sorted(slices.Values(want.precautions))) || !slices.Equal(steps(advice.Gains), want.gains) {
			t.Errorf("%s: %+v, %v", kind, advice, err)
		}
	}
}

func TestAdviceIsWeightedByTheOdds(t *testing.T) {
	tracker := newTracker(t, rules.NetHack500(), oneOf(kirje, scroll.Genocide, scroll.Teleportation, scroll.Identify, scroll.Amnesia))
	advice, err := tracker.Advice(kirje, item.Conditions{item.Confused, item.Hallucinating})
	ok(t, err)
	// A blessed scroll of genocide asks for a class even of a confused reader.
	for harm, want := range map[identify.Harm]float64{identify.LevelChange: 0.25, identify.Amnesia: 0.25, identify.Death: 0.25 * 0.75, identify.Wounds: 0} {
		if got := chanceOfHarm(advice.Risks, harm); !near(got, want) {
			t.Errorf("the risk of %s is %v, want %v", harm, got, want)
		}
	}
	if advice.Precautions[0] != (identify.Tip{Step: "clear-senses", Chance: 1}) {
		t.Errorf("the precautions are %v", advice.Precautions)
	}
}

func TestEveryRulesetHasItsStrategy(t *testing.T) {
	trial.Slow(t)
	for _, r := range allRulesets() {
		tracker, hero := newTracker(t, r), item.Hero{Role: item.Wizard, Level: 1, Int: 14, Wis: 25}
		last := r.Scrolls.Rows[len(r.Scrolls.Rows)-1]
		outlook, err1 := tracker.Outlook(known(bookOf(spellbook.Cancellation), item.Uncursed), hero)
		safety, err2 := identify.Protections(r, 2)
		draft, err3 := identify.Writing(r, hero, nil, item.Scroll.Of(last.Kind), 99)
		advice, err4 := tracker.Advice(known(kirje, item.Cursed), nil)
		least, most := marker.Cost(r, item.Scroll.Of(last.Kind))
		if err := errors.Join(err1, err2, err3, err4); err != nil || outlook.Success <= 0 || len(safety.Remaining) == 0 ||
			draft.LeastInk != least || draft.MostInk != most || chanceOfHarm(advice.Risks, identify.Punishment) == 0 {
			t.Errorf("%s: %+v, %+v, %+v, %+v, %v", r.Name, outlook, safety, draft, advice, err)
		}
	}
}

func TestStrategyRefusesWhatMakesNoSense(t *testing.T) {
	r, fire := rules.NetHack500(), item.Scroll.Of(scroll.Fire)
	tracker := newTracker(t, r)
	refused := func(cause error) func(any, error) {
		return func(got any, err error) {
			if t.Helper(); !errors.Is(err, cause) {
				t.Errorf("got %+v and %v, want %v", got, err, cause)
			}
		}
	}
	invalid := refused(item.ErrInvalid)
	invalid(tracker.Outlook(kirje, item.Hero{}))
	invalid(tracker.Outlook(red, item.Hero{Luck: 99}))
	invalid(tracker.Advice(red, nil))
	invalid(identify.Protections(r, 8))
	invalid(identify.Protections(nil, 1))
	invalid(identify.Writing(nil, item.Hero{}, nil, fire, 9))
	invalid(identify.Writing(r, item.Hero{}, nil, fire, -1))
	invalid(identify.Writing(r, item.Hero{}, nil, item.Lamp.Of("oil lamp"), 9))
	refused(item.ErrUnknownKind)(identify.Writing(r, item.Hero{}, nil, item.Scroll.Of("polka"), 9))
	refused(identify.ErrUnknownLook)(tracker.Advice(labeled("XYZZY"), nil))

	r = small()
	tracker = newTracker(t, r)
	for i, kind := range smallKinds {
		ok(t, tracker.Add(oneOf(labeled(r.Scrolls.Labels[i]), kind)))
	}
	refused(identify.ErrContradiction)(tracker.Advice(labeled(r.Scrolls.Labels[4]), nil))
}
