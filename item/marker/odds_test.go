package marker_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

var (
	nethack500, nethack367, nethack343 = rules.NetHack500(), rules.NetHack367(), rules.NetHack343()

	fireScroll, knockBook = item.Scroll.Of(scroll.Fire), item.Book.Of(spellbook.Knock)
)

// An attempt is how writing ends, and the ink that it takes.
type attempt struct {
	outcome notice.ID
	ink     int
}

func attempts(t *testing.T, r *rules.Ruleset, kind item.Type, prepare func(*desk)) odds.Distribution[attempt] {
	t.Helper()
	all, err := odds.Of(t.Context(), 10_000, func(dice rng.Source) attempt {
		d := deskOf(r, dice, string(kind.Kind))
		prepare(d)
		had := d.pen.Charges
		outcome := d.write(t, blank(kind.Class, item.Uncursed)).Outcome
		return attempt{outcome, had - d.pen.Charges}
	})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// wantWritten checks the chance of success against a fraction, which need not be in lowest terms.
func wantWritten(t *testing.T, want string, r *rules.Ruleset, kind item.Type, prepare func(*desk)) {
	t.Helper()
	fraction, _ := new(big.Rat).SetString(want)
	got := attempts(t, r, kind, prepare).Chance(func(a attempt) bool { return a.outcome == notice.MarkerWritten })
	if got.String() != fraction.RatString() {
		d := deskOf(r, nil, "")
		prepare(d)
		t.Errorf("%s: %s is written with chance %v, want %s, by %+v with %+v", r.Name, kind, got, want, d.Hero, d.Memory)
	}
}

func TestTheCostOfWritingIsEvenOverItsRange(t *testing.T) {
	for _, c := range []struct {
		least, most   int
		scrolls, book string
	}{
		{1, 1, "mail", ""},
		{4, 7, "amnesia, earth, fire, food detection, gold detection, light, magic mapping", ""},
		{5, 9, "create monster, destroy armor, punishment", "knock"},
		{6, 11, "confuse monster", ""},
		{7, 13, "identify", ""},
		{8, 15, "charging, enchant armor, enchant weapon, remove curse", ""},
		{10, 19, "scare monster, stinking cloud, taming, teleportation", "magic missile"},
		{15, 29, "genocide", "identify"},
		{20, 39, "", "fireball"}, {25, 49, "", "dig"}, {30, 59, "", "polymorph"}, {35, 69, "", "cancellation"},
	} {
		kinds := []item.Type{item.Book.Of(item.Kind(c.book))}
		for name := range strings.SplitSeq(c.scrolls, ", ") {
			kinds = append(kinds, item.Scroll.Of(item.Kind(name)))
		}
		for _, kind := range slices.DeleteFunc(kinds, func(t item.Type) bool { return t.Kind == "" }) {
			for _, r := range []*rules.Ruleset{nethack500, nethack367, nethack343} {
				if least, most := marker.Cost(r, kind); least != c.least || most != c.most {
					t.Errorf("%s: %s is said to cost %d to %d, want %d to %d", r.Name, kind, least, most, c.least, c.most)
				}
				d := attempts(t, r, kind, func(d *desk) { d.Memory.Discover(kind) })
				for ink := c.least; ink <= c.most; ink++ {
					if got := d.ChanceOf(attempt{notice.MarkerWritten, ink}); got.String() != big.NewRat(1, int64(c.most-c.least+1)).RatString() {
						t.Errorf("%s: %s costs %d with chance %v", r.Name, kind, ink, got)
					}
				}
			}
		}
	}
}

func TestOddsOfTheInkLasting(t *testing.T) {
	genocide := item.Scroll.Of(scroll.Genocide)
	for charges := 14; charges <= 29; charges++ {
		wantWritten(t, fmt.Sprint(charges-14, "/15"), nethack500, genocide, func(d *desk) {
			d.Memory.Discover(genocide)
			d.pen.Charges = charges
		})
	}
}

func writer(role item.Role, luck int, is ...item.Condition) func(*desk) {
	return func(d *desk) { d.Hero = item.Hero{Role: role, Luck: luck, Is: is} }
}

func TestOddsOfWritingByLuck(t *testing.T) {
	// Each row holds for the three lucks up to this one.
	for luck, want := range map[int]struct{ anyone, wizard, blind string }{
		-11: {"1/615", "1/205", "1/123"},
		-8:  {"1/600", "1/200", "1/120"},
		-5:  {"1/585", "1/195", "1/117"},
		-2:  {"1/570", "1/190", "1/114"},
		1:   {"1/15", "1/5", "1/3"},
		4:   {"75/570", "75/190", "75/114"},
		7:   {"115/585", "115/195", "115/117"},
		10:  {"157/600", "157/200", "118/120"},
		13:  {"201/615", "201/205", "121/123"},
	} {
		for _, luck := range []int{luck - 2, luck - 1, luck} {
			for _, r := range []*rules.Ruleset{nethack500, nethack367} {
				wantWritten(t, want.anyone, r, fireScroll, writer(item.Valkyrie, luck))
				wantWritten(t, want.wizard, r, fireScroll, writer(item.Wizard, luck))
				wantWritten(t, want.blind, r, fireScroll, func(d *desk) {
					writer(item.Valkyrie, luck, item.Blind)(d)
					d.Memory.Discover(fireScroll)
				})
			}
			wantWritten(t, want.wizard, nethack367, knockBook, writer(item.Wizard, luck))
			wantWritten(t, want.anyone, nethack500, knockBook, writer(item.Wizard, luck))
		}
	}
}

func TestOddsOfWritingByLuckIn343(t *testing.T) {
	for luck, want := range map[int]struct{ anyone, wizard string }{
		-13: {"1/945", "1/189"}, -3: {"1/795", "1/159"},
		-2: {"1/15", "1/3"}, -1: {"1/15", "1/3"}, 0: {"1/15", "1/3"}, 1: {"1/15", "1/3"}, 2: {"1/15", "1/3"},
		3: {"93/705", "93/141"}, 6: {"130/660", "130/132"}, 9: {"161/615", "121/123"}, 13: {"181/555", "109/111"},
	} {
		wantWritten(t, want.anyone, nethack343, fireScroll, writer(item.Valkyrie, luck))
		wantWritten(t, want.wizard, nethack343, fireScroll, writer(item.Wizard, luck))
	}
}

func TestABlindHeroMustWinTwoRollsForAnUnknownScroll(t *testing.T) {
	for _, r := range []*rules.Ruleset{nethack500, nethack367} {
		wantWritten(t, "1/45", r, fireScroll, writer(item.Valkyrie, 0, item.Blind))
		wantWritten(t, "1/15", r, fireScroll, writer(item.Wizard, 0, item.Blind))
	}
}

func TestRememberingASpellHelpsToWriteItsBook(t *testing.T) {
	for turns, want := range map[int]string{0: "1/15", 1: "1/5", 2000: "1/5", 2001: "1", item.Forever: "1"} {
		remember := func(d *desk) { d.Memory.Spells = []item.Spell{{Kind: spellbook.Knock, Turns: turns}} }
		wantWritten(t, want, nethack500, knockBook, remember)
		wantWritten(t, "1/15", nethack367, knockBook, remember)
	}
}

func TestOddsOfFailingAsANovelist(t *testing.T) {
	d := attempts(t, nethack500, item.Book.Of(spellbook.Novel), func(*desk) {})
	for id, want := range map[notice.ID]string{
		notice.MarkerNovel: "4/9", ids.MarkerNovelFanfic: "2/9", ids.MarkerNovelTorn: "2/9", ids.MarkerNovelFanficTorn: "1/9",
	} {
		if got := d.ChanceOf(attempt{outcome: id}); got.String() != want {
			t.Errorf("%s has chance %v, want %s", id, got, want)
		}
	}
}

func TestTheBeatitudeOfWhatIsWritten(t *testing.T) {
	const blessed, uncursed, cursed = item.Blessed, item.Uncursed, item.Cursed
	for pen, results := range map[item.Beatitude][3]item.Beatitude{
		blessed:  {blessed, blessed, uncursed},
		uncursed: {blessed, uncursed, cursed},
		cursed:   {uncursed, cursed, cursed},
	} {
		for i, sheet := range []item.Beatitude{blessed, uncursed, cursed} {
			for _, kind := range []item.Type{fireScroll, knockBook} {
				d := deskOf(nethack500, rng.New(1), string(kind.Kind))
				d.Memory.Discover(kind)
				d.pen.Beatitude = pen
				if got := d.write(t, blank(kind.Class, sheet)).Made.Common().Beatitude; got != results[i] {
					t.Errorf("a %s marker on %s paper makes a %s %s, want %s", pen, sheet, got, kind, results[i])
				}
			}
		}
	}
}
