package odds_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

var nethacks = []*rules.Ruleset{rules.NetHack500(), rules.NetHack367(), rules.NetHack343()}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// oddsOf follows up to so many paths of a play, each in a fresh game.
func oddsOf[T comparable](t *testing.T, r *rules.Ruleset, paths int, play func(*trial.Game) T) odds.Distribution[T] {
	return must(odds.Of(t.Context(), paths, func(dice rng.Source) T {
		return play(trial.Watch(&item.Scene{Rules: r, Dice: dice, Hero: item.Hero{Level: 1, Int: 10, MaxHP: 16}, Memory: &item.Memory{}}))
	}))
}

// allPaths is more than any rule here has, unless it rerolls.
const allPaths = 200_000

// wantOdds checks the exact chances of some outcomes. The fractions need not be in lowest terms.
func wantOdds[T comparable](t *testing.T, r *rules.Ruleset, want map[T]string, play func(*trial.Game) T) {
	t.Helper()
	d := oddsOf(t, r, allPaths, play)
	for outcome, chance := range want {
		if got := d.ChanceOf(outcome); got.String() != fraction(chance).RatString() {
			t.Errorf("%s: %+v has chance %v, want %s", r.Name, outcome, got, chance)
		}
	}
}

func wantChance(t *testing.T, r *rules.Ruleset, want string, play func(*trial.Game) bool) {
	t.Helper()
	wantOdds(t, r, map[bool]string{true: want}, play)
}

// wantWithin checks that bounds hold a fraction, and are less than a thousandth apart.
func wantWithin(t *testing.T, got odds.Bounds, want string) {
	t.Helper()
	width := new(big.Rat).Sub(got.High, got.Low)
	if truth := fraction(want); truth.Cmp(got.Low) < 0 || truth.Cmp(got.High) > 0 || width.Cmp(big.NewRat(1, 1000)) >= 0 {
		t.Errorf("chance is %v, want close around %s", got, want)
	}
}

func fraction(text string) *big.Rat {
	r, _ := new(big.Rat).SetString(text)
	return r
}

// evenly gives each number of a range the same chance.
func evenly(least, most int) map[int]string {
	chances := map[int]string{}
	for n := least; n <= most; n++ {
		chances[n] = fmt.Sprint("1/", most-least+1)
	}
	return chances
}

func readOne(g *trial.Game, kind item.Kind, beatitude item.Beatitude) {
	must((&scroll.Scroll{Kind: kind, State: item.State{Beatitude: beatitude}}).Read(g.Scene))
}

// numberOf returns the N of the first event with an id, or -1.
func numberOf(g *trial.Game, id notice.ID) int {
	for _, e := range g.Events {
		if e.Note().ID == id {
			return e.Note().N
		}
	}
	return -1
}

// tinder returns armor that ends at its first roll fire's search for a piece to scorch.
func tinder() []item.Item {
	piece := func(slot item.Slot) item.Item {
		return &item.Gear{Class: item.Armor, Traits: item.Traits{item.Flammable}, State: item.State{Slot: slot}}
	}
	return []item.Item{piece(item.Helmet), piece(item.Shield), piece(item.Gloves), piece(item.Boots)}
}

func TestOddsOfAScrollOfFiresStrength(t *testing.T) {
	for _, r := range append(slices.Clone(nethacks), rules.NetHack360()) {
		blessed := map[int]string{15: "1/3", 20: "1/3", 25: "1/3"}
		if r.Name == "nethack-3.4.3" || r.Name == "nethack-3.6.0" {
			blessed = evenly(3, 5)
		}
		for _, c := range []struct {
			beatitude item.Beatitude
			is        item.Conditions
			want      map[int]string
		}{
			{item.Cursed, nil, map[int]string{1: "2/3", 2: "1/3"}},
			{item.Uncursed, nil, map[int]string{2: "1/3", 3: "2/3"}},
			{item.Blessed, nil, blessed},
			{item.Blessed, item.Conditions{item.Underwater}, evenly(3, 5)},
		} {
			wantOdds(t, r, c.want, func(g *trial.Game) int {
				g.Carried, g.Hero.Is = tinder(), c.is
				readOne(g, scroll.Fire, c.beatitude)
				return numberOf(g, notice.Damage)
			})
		}
	}
}

func TestAMonstersBlessedScrollOfFireIsNotMultiplied(t *testing.T) {
	for _, r := range nethacks[:2] {
		wantOdds(t, r, evenly(3, 5), func(g *trial.Game) int {
			blessed := scroll.Scroll{Kind: scroll.Fire, State: item.State{Beatitude: item.Blessed}}
			must(0, blessed.MonsterUnslime(g.Scene, &item.Monster{At: item.Point{X: 5}, Pack: tinder()}, false))
			return numberOf(g, notice.Damage)
		})
	}
}

func TestAnUncursedScrollOfFireExposesNothingSevenTimesIn15(t *testing.T) {
	exposed := func(g *trial.Game, worn ...item.Item) int {
		// The Book of the Dead shows that it is exposed, by glowing.
		g.Carried = append([]item.Item{&spellbook.Book{Kind: spellbook.BookOfTheDead}, &spellbook.Book{Kind: spellbook.BookOfTheDead}}, worn...)
		readOne(g, scroll.Fire, item.Uncursed)
		return len(slices.DeleteFunc(g.IDs(), func(id notice.ID) bool { return id != ids.FireGlows }))
	}
	dressed := func(g *trial.Game) int { return exposed(g, tinder()...) }
	wantOdds(t, nethacks[0], map[int]string{0: "7/15", 1: "8/15"}, dressed)
	wantOdds(t, nethacks[1], map[int]string{2: "1"}, dressed)

	// Without armor, the search for some has no last roll.
	wantWithin(t, oddsOf(t, nethacks[0], 300, func(g *trial.Game) int { return exposed(g) }).ChanceOf(0), "7/15")
}

func TestOddsOfFireDestroyingPaper(t *testing.T) {
	for _, r := range nethacks {
		left := func(burn func(*trial.Game) error) func(*trial.Game) int {
			return func(g *trial.Game) int {
				pair := &scroll.Scroll{Kind: scroll.Light, State: item.State{Count: 2}}
				g.Carried, g.Piles = append(tinder(), pair), map[item.Point][]item.Item{{}: {pair}}
				must(0, burn(g))
				return pair.Quantity()
			}
		}
		wantOdds(t, r, map[int]string{0: "1/9", 1: "4/9", 2: "4/9"}, left(func(g *trial.Game) error {
			return fire.HitPack(g.Scene, &event.Belongings{Strike: rules.StrikeFire, Strength: 5})
		}))
		wantOdds(t, r, map[int]string{0: "49/450", 1: "196/450"}, left(func(g *trial.Game) error { return fire.BurnFloor(g.Scene, item.Point{}) }))
	}
}

func TestOddsOfEnchantingGear(t *testing.T) {
	const evaporates = 99
	for _, c := range []struct {
		games     []*rules.Ruleset
		kind      item.Kind
		beatitude item.Beatitude
		plus      int
		want      map[int]string
	}{
		{nethacks, scroll.EnchantArmor, item.Uncursed, 3, map[int]string{evaporates: "0"}},
		{nethacks, scroll.EnchantArmor, item.Uncursed, 4, map[int]string{evaporates: "3/4"}},
		{nethacks[:1], scroll.EnchantArmor, item.Uncursed, 0, evenly(1, 3)},
		{nethacks[:1], scroll.EnchantArmor, item.Blessed, 0, evenly(1, 4)},
		{nethacks[1:], scroll.EnchantArmor, item.Blessed, 0, evenly(1, 3)},
		{nethacks, scroll.EnchantWeapon, item.Blessed, 3, evenly(4, 5)},
		{nethacks, scroll.EnchantWeapon, item.Uncursed, 5, evenly(6, 6)},
		{nethacks, scroll.EnchantWeapon, item.Uncursed, 6, map[int]string{evaporates: "2/3", 7: "1/3"}},
		{nethacks, scroll.EnchantWeapon, item.Uncursed, 9, map[int]string{evaporates: "2/3", 10: "1/27"}},
	} {
		for _, r := range c.games {
			wantOdds(t, r, c.want, func(g *trial.Game) int {
				gear := &item.Gear{Class: item.Weapon, Plus: c.plus, State: item.State{Slot: item.Wielded}}
				if c.kind == scroll.EnchantArmor {
					gear.Class, gear.Slot = item.Armor, item.Suit
				}
				g.Carried = []item.Item{gear}
				if readOne(g, c.kind, c.beatitude); gear.Gone {
					return evaporates
				}
				return gear.Plus
			})
		}
	}
}

func TestOddsOfHowManyItemsAreIdentified(t *testing.T) {
	const all = 6
	for _, c := range []struct {
		beatitude item.Beatitude
		luck      int
		want      map[int]string
	}{
		{item.Cursed, 0, map[int]string{1: "1"}},
		{item.Uncursed, 0, map[int]string{1: "21/25", 2: "1/25", 3: "1/25", 4: "1/25", all: "1/25"}},
		{item.Blessed, 0, map[int]string{1: "1/5", 2: "1/5", 3: "1/5", 4: "1/5", all: "1/5"}},
		{item.Blessed, 1, map[int]string{2: "2/5", 3: "1/5", 4: "1/5", all: "1/5"}},
	} {
		for _, r := range nethacks {
			wantOdds(t, r, c.want, func(g *trial.Game) int {
				for range all {
					g.Carried = append(g.Carried, &item.Gear{Class: item.Gem})
				}
				g.Hero.Luck = c.luck
				g.Memory.Discover(item.Scroll.Of(scroll.Identify))
				readOne(g, scroll.Identify, c.beatitude)
				return len(slices.DeleteFunc(g.Carried, func(it item.Item) bool { return !it.Common().Known.Beatitude }))
			})
		}
	}
}

func TestOddsOfOverchargingAWand(t *testing.T) {
	for recharged, want := range []string{"0", "1/343", "8/343", "27/343", "64/343", "125/343", "216/343", "1"} {
		wantChance(t, nethacks[2], want, func(g *trial.Game) bool {
			wand := &item.Gear{Class: item.Wand, Recharged: recharged}
			must(0, scroll.Charge(g.Scene, wand, item.Blessed))
			return wand.Gone
		})
	}
}

func TestOddsOfOtherScrolls(t *testing.T) {
	for _, r := range nethacks {
		wantOdds(t, r, map[int]string{1: "72/73", 2: "1/292", 5: "1/292"}, func(g *trial.Game) int {
			readOne(g, scroll.CreateMonster, item.Uncursed)
			return trial.Only[*event.Summon](t, g).Count
		})
		wantOdds(t, r, map[item.Beatitude]string{item.Cursed: "1/4", item.Blessed: "1/4"}, func(g *trial.Game) item.Beatitude {
			gem := &item.Gear{Class: item.Gem}
			g.Carried, g.Hero.Is = []item.Item{gem}, item.Conditions{item.Confused}
			readOne(g, scroll.RemoveCurse, item.Blessed)
			return gem.Beatitude
		})
		wantChance(t, r, "1/10", func(g *trial.Game) bool {
			artifact := &item.Gear{Class: item.Armor, State: item.State{Slot: item.Helmet, Artifact: true}}
			g.Carried = []item.Item{artifact}
			readOne(g, scroll.DestroyArmor, item.Cursed)
			return artifact.Gone
		})
		wantChance(t, r, "2/3", func(g *trial.Game) bool {
			g.Hero.Is.Add(item.HasAmulet)
			readOne(g, scroll.Teleportation, item.Uncursed)
			return g.Sent(notice.Teleport)
		})
		wantChance(t, r, "5/20", func(g *trial.Game) bool {
			sheet := scroll.Scroll{Kind: scroll.Fire}
			must(0, sheet.Wet(g.Scene, item.FellIn))
			return sheet.Kind == scroll.Fire
		})
	}
}

func TestAmnesiaTookUpTo24PercentOfDiscoveriesOneTimeInThree(t *testing.T) {
	older := map[int]string{0: "51/75", 1: "1/75", 24: "1/75", 25: "0"}
	for i, want := range []map[int]string{{0: "1"}, older, older} {
		wantOdds(t, nethacks[i], want, func(g *trial.Game) int {
			readOne(g, scroll.Amnesia, item.Blessed)
			for _, e := range trial.All[*event.Forget](g) {
				if e.What == event.Discoveries {
					return e.Percent
				}
			}
			return 0
		})
	}
}
