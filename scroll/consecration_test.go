package scroll_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

const (
	altar     = "scroll.altar Change=raise-altar; "
	unaligned = "scroll.altar/unaligned Change=raise-altar; "
)

func inGehennom(g *trial.Game, _ *scroll.Scroll) { g.Place.Region = rules.Gehennom }

func TestEvilHacksConsecrationIsAlwaysObvious(t *testing.T) {
	play(t, rules.EvilHack(), "consecration", []tale{
		{name: "uncursed", want: altar + "discover"},
		{name: "cursed", power: item.Cursed, want: unaligned + "discover"},
		{name: "confused", is: confused, want: unaligned + "discover"},
		{name: "Gehennom", setup: inGehennom, want: unaligned + "discover"},
		{name: "endgame", place: item.Features{item.Endgame}, want: "scroll.not-here; discover"},
		{name: "sanctum", place: item.Features{item.Sanctum}, want: "scroll.not-here; discover"},
	})
}

func TestDNetHacksConsecrationIsKeptWhereItCannotWork(t *testing.T) {
	const refused = "scroll.not-here; call"
	tales := []tale{
		{name: "uncursed", want: altar + "call"},
		{name: "cursed", power: item.Cursed, want: unaligned + "call"},
		{name: "Gehennom", setup: inGehennom, want: unaligned + "call"},
		{name: "confused, empty-handed", is: confused, want: refused, kept: true},
		{
			name: "confused, with a tool", is: confused, want: refused, kept: true,
			setup: carrying(&item.Gear{Class: item.Tool, State: item.State{Slot: item.Wielded}}),
		},
	}
	for _, where := range []item.Feature{item.Endgame, item.Sanctum, item.OnAltar, item.OnLava, item.RoughGround} {
		tales = append(tales, tale{name: string(where), place: item.Features{where}, want: refused, kept: true})
	}
	play(t, rules.DNetHack(), "consecration", tales)
}

func TestConfusedConsecrationHallowsTheWeapon(t *testing.T) {
	for _, c := range []struct {
		power, becomes item.Beatitude
		from, to       int
	}{{item.Uncursed, item.Blessed, -2, 3}, {item.Blessed, item.Blessed, 5, 5}, {item.Cursed, item.Cursed, 0, 3}} {
		sword := &item.Gear{Class: item.Weapon, Plus: c.from, State: item.State{Slot: item.Wielded}}
		play(t, rules.DNetHack(), "consecration", []tale{
			{name: c.power.String(), power: c.power, is: confused, setup: carrying(sword), want: "scroll.hallow Op=hallow; call"},
		})
		if sword.Beatitude != c.becomes || sword.Plus != c.to {
			t.Errorf("a %s scroll leaves a %+d sword %s %+d", c.power, c.from, sword.Beatitude, sword.Plus)
		}
	}
}

func TestTheLawIsClearOnlyToTheDevoutlyLawful(t *testing.T) {
	for _, c := range []struct {
		creed  item.Alignment
		record int
		want   string
	}{
		{item.Lawful, 21, "clear; discover; exercise Stat=wis By=1"},
		{item.Lawful, 20, "unclear; call"},
		{item.Lawful, 1, "unclear; call"},
		{item.Lawful, 0, "confusing; call"},
		{item.Neutral, -30, "unclear; call"},
		{"", 30, "unclear; call"},
		{item.Chaotic, 30, "confusing; call"},
	} {
		g := trial.New(t, rules.DNetHack())
		g.Hero.Alignment, g.Hero.Record = c.creed, c.record
		read(t, g, &scroll.Scroll{Kind: "Gold Scroll of Law"})
		// It is not magical, so reading it is no exercise.
		g.ExpectTranscript(t, "literate; scroll.read; scroll.law/"+c.want)
	}
}
