package identify_test

import (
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
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// withSpells returns a ruleset that adds scrolls with spells, potions and wands to a base.
func withSpells(tb rapid.TB, base string) *rules.Ruleset {
	tb.Helper()
	r, err := rules.Parse([]byte(`{"base": "` + base + `",
	"scrolls": {"labels": ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V",
		"W", "X", "Y", "Z", "AA", "BB", "CC", "DD", "EE", "FF", "GG", "HH", "II", "JJ"], "rows": [
		{"kind": "dart", "frequency": 50, "spell": {"family": "bolt", "range": 8, "strike": "damage", "dice": "d4", "refusedBy": ["stunned"]}},
		{"kind": "inferno", "frequency": 50, "spell": {"family": "ball", "range": 8, "radius": 1, "hitsCaster": true, "strike": "damage", "dice": "100d1000"}},
		{"kind": "rebound", "frequency": 50, "spell": {"family": "ray", "range": 13, "strike": "damage", "dice": 3}},
		{"kind": "mending", "frequency": 50, "spell": {"family": "self", "strike": "heal", "dice": "d9999*d9999"}},
		{"kind": "sacrifice", "frequency": 50, "spell": {"family": "self", "strike": "damage", "dice": "hp/2*(level/20)", "chance": 1}},
		{"kind": "venom", "frequency": 50, "spell": {"family": "self", "strike": "afflict", "conditions": ["poisoned", "blind"], "dice": 9}},
		{"kind": "speed", "frequency": 50, "spell": {"family": "status", "conditions": ["hasted", "fire-resistant"], "dice": 9}},
		{"kind": "might", "frequency": 50, "spell": {"family": "self", "strike": "adjust", "stat": "str", "dice": "blessing"}},
		{"kind": "banishing", "frequency": 50, "spell": {"family": "ball", "radius": 2, "strike": "teleport", "unless": ["peaceful"]}},
		{"kind": "gate", "frequency": 50, "spell": {"family": "self", "strike": "teleport", "to": "chosen", "dice": 5,
			"then": [{"oneOf": [{"strike": "summon", "mood": "tame"}, {"strike": "afflict", "conditions": ["asleep"], "dice": 3}]}]}},
		{"kind": "survey", "frequency": 50, "spell": {"family": "scroll", "scroll": "magic-mapping"}}]},
	"classes": [
		{"class": "potion", "use": "consumed", "looks": ["murky", "fizzy", "pink"], "rows": [
			{"kind": "cure", "frequency": 9, "price": 50, "spell": {"family": "self", "strike": "heal", "dice": 5}},
			{"kind": "bane", "frequency": 1, "price": 200, "spell": {"family": "self", "strike": "damage", "dice": 5}}]},
		{"class": "wand", "use": "charged", "rows": [
			{"kind": "sparks", "frequency": 1, "price": 10, "charges": 3, "spell": {"family": "bolt", "range": 8, "strike": "damage", "dice": 1}}]}]}`))
	ok(tb, err)
	return r
}

func redrawSpells(dice rng.Source, r *rules.Ruleset) {
	for i := range r.Scrolls.Rows {
		if row := &r.Scrolls.Rows[i]; !row.Spell.IsZero() {
			row.Spell = sample.Spell(dice)
		}
	}
}

func TestReadingAmongSpellsNeverRulesTheTruthOut(t *testing.T) {
	trial.Slow(t)
	for _, base := range []string{"none", "nethack-5.0.0"} {
		r, dice := withSpells(t, base), rng.New(1)
		for round := range 3 * *heroes {
			if round > 0 {
				redrawSpells(dice, r)
			}
			g := newGame(t, play.New(dice, r).Scene)
			g.Square = trial.NewArena(r, dice, slices.Repeat([]string{"...................."}, 20)...).Square
			g.Host = item.HostFunc(func(e item.Event) {
				if g.handle(e); rng.OneIn(dice, 4) {
					return
				}
				if aim, ok := e.(*event.PickPoint); ok {
					aim.Point = &item.Point{X: g.Hero.At.X + 1, Y: g.Hero.At.Y}
				}
			})
			for _, row := range r.Scrolls.Rows {
				c := &scroll.Scroll{Kind: row.Kind, State: item.State{Beatitude: sample.One(dice, item.Cursed, item.Uncursed, item.Blessed)}}
				if g.find(c); !row.Spell.IsZero() {
					g.add(identify.MonsterRead{Thing: g.thing(c)}) // through spell.InvokeBy
				}
				g.read(c)
			}
			g.expectTruth()
			_, err := g.tracker.Advice(g.thing(g.items[0]), g.Hero.Is)
			ok(t, err)
		}
	}
}

func TestAPromptToAimPointsToTheScrollsThatAim(t *testing.T) {
	a := trial.NewArena(withSpells(t, "none"), rng.New(1), "@..")
	tracker, paper := newTracker(t, a.Rules), &scroll.Scroll{Kind: "dart", State: item.State{Known: item.Knowledge{Look: true}}}
	read := identify.Read{Thing: identify.ThingOf(a.Scene, paper)}
	a.Then = func(e item.Event) { read.Told.Hear(a.Scene, e) }
	_, err := paper.Read(a.Scene) // the player backs out
	ok(t, err)
	ok(t, tracker.Add(read))
	kinds := oddsOf(t, tracker, read.Thing).Kinds
	if aimed := kinds.Of("dart") + kinds.Of("inferno") + kinds.Of("gate"); aimed < 0.95 {
		t.Errorf("the odds are %v", kinds)
	}
}

func TestAdviceKnowsWhichSpellsHarmTheReader(t *testing.T) {
	tracker := newTracker(t, withSpells(t, "none"))
	for _, c := range []struct {
		kind      item.Kind
		beatitude item.Beatitude
		want      []identify.Harm
	}{
		{kind: "dart"},
		{kind: "inferno", want: []identify.Harm{identify.Wounds}},
		{kind: "rebound", want: []identify.Harm{identify.Wounds, identify.Offense}},
		{kind: "mending"},
		{kind: "sacrifice", want: []identify.Harm{identify.Wounds}},
		{kind: "venom", want: []identify.Harm{identify.Blindness, identify.Affliction}},
		{kind: "speed"},
		{kind: "might", beatitude: item.Blessed},
		{kind: "might", beatitude: item.Cursed, want: []identify.Harm{identify.Weakness}},
		{kind: "banishing"},
		{kind: "gate", want: []identify.Harm{identify.Helplessness}},
	} {
		advice, err := tracker.Advice(identify.Thing{Class: item.Scroll, Kind: c.kind, Beatitude: c.beatitude, HasBeatitude: true}, nil)
		ok(t, err)
		var got []identify.Harm
		for _, risk := range advice.Risks {
			got = append(got, risk.Harm)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s %s risks %v, want %v", c.beatitude, c.kind, got, c.want)
		}
	}
}

func TestAGamesOwnClassesAreTrackedToo(t *testing.T) {
	s := item.NewScene(rng.New(1))
	s.Rules, s.Hero.Cha = withSpells(t, "nethack-5.0.0"), 12
	g := newGame(t, s)
	find := func(kind item.Type) item.Item {
		it, err := loot.New(s, kind)
		ok(t, err)
		return g.find(it)
	}
	cure, sparks := find(item.Potion.Of("cure")), find(item.Wand.Of("sparks"))
	g.findRandom(item.Scroll)
	if got := oddsOf(t, g.tracker, g.thing(cure)).Kinds.String(); got != "cure 90.0%, bane 10.0%" {
		t.Errorf("a potion that was found is %s", got)
	}
	pink := identify.Thing{Class: item.Potion, Look: s.Look(item.Potion.Of("bane"))}
	g.add(identify.Asked{Thing: pink, Price: 200, Tariff: shop.Tariff{Cha: 12}})
	g.ask(sparks)
	if kind, _ := oddsOf(t, g.tracker, g.thing(cure)).Certain(); kind != "cure" {
		t.Errorf("the other potion is bane, but this one is %q", kind)
	}
	for _, it := range []item.Item{cure, sparks} {
		g.add(identify.Discovered{Type: it.Type(), Look: s.Look(it.Type())})
	}
	g.expectTruth()
}
