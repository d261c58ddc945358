package odds_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func TestOddsOfANewItemsBeatitude(t *testing.T) {
	for kind, want := range map[item.Type]string{
		item.Scroll.Of(scroll.Mail): "0", item.Scroll.Of(scroll.Fire): "1/8",
		item.Book.Of(spellbook.Dig): "1/34", item.Book.Of(spellbook.Novel): "1/34",
		item.Lamp.Of(lamp.Oil): "1/10", item.Lamp.Of(lamp.Lantern): "1/10", item.Lamp.Of(lamp.Magic): "1/4",
		item.Marker.Of(marker.Kind): "0",
	} {
		for _, r := range nethacks {
			if r.Find(kind) == nil && kind.Kind == spellbook.Novel {
				continue
			}
			wantOdds(t, r, map[item.Beatitude]string{item.Blessed: want, item.Cursed: want}, func(g *trial.Game) item.Beatitude {
				return must(loot.New(g.Scene, kind)).Common().Beatitude
			})
		}
	}
}

func TestOddsOfANewItemsFuelAndInk(t *testing.T) {
	wantOdds(t, nethacks[0], evenly(1000, 1499), func(g *trial.Game) int { return must(lamp.New(g.Scene, lamp.Oil)).Fuel })
	wantOdds(t, nethacks[0], evenly(30, 99), func(g *trial.Game) int { return must(marker.New(g.Scene)).Charges })
}

// sparing returns a version whose new lamps and markers are all alike, which saves a walk most of its paths.
func sparing(version int) *rules.Ruleset {
	r := nethacks[version].Clone()
	r.Lamps.NewFuel.Sides, r.Writing.NewCharges.Sides = 1, 1
	return r
}

// percents pairs outcomes with their chances in a hundred.
func percents[T comparable](outcomes []T, shares ...int) map[T]string {
	chances := map[T]string{}
	for i, outcome := range outcomes {
		chances[outcome] = fmt.Sprint(shares[i], "/100")
	}
	return chances
}

func TestOddsOfEachClass(t *testing.T) {
	classes := []item.Class{
		item.Weapon, item.Armor, item.Food, item.Tool, item.Gem, item.Potion, item.Scroll, item.Book, item.Wand, item.Ring, item.Amulet, item.Gold,
	}
	for version, dungeon := range []map[item.Class]string{
		percents(classes, 10, 11, 20, 8, 7, 16, 16, 4, 4, 3, 1, 0),
		percents(classes, 10, 10, 20, 8, 8, 16, 16, 4, 4, 3, 1, 0),
		percents(classes, 10, 10, 20, 8, 8, 16, 16, 4, 4, 3, 1, 0),
	} {
		r := sparing(version)
		r.Quirks.Remove(quirk.KindDieFirst) // it has a thousand times the paths, and package loot tests that it changes no odds
		for region, want := range map[rules.Region]map[item.Class]string{
			rules.Dungeon:    dungeon,
			rules.Gehennom:   percents(classes, 20, 20, 16, 12, 10, 1, 1, 0, 8, 8, 4, 0),
			rules.RogueLevel: percents(classes, 12, 12, 22, 0, 0, 22, 22, 0, 5, 5, 0, 0),
			rules.Container:  percents(classes, 0, 0, 15, 0, 18, 18, 18, 12, 6, 5, 1, 7),
		} {
			wantOdds(t, r, want, func(g *trial.Game) item.Class { return must(loot.Random(g.Scene, region)).Class })
		}
	}
}

func TestOddsOfAShopsStock(t *testing.T) {
	class := func(shop rules.Shop) func(*trial.Game) item.Class {
		return func(g *trial.Game) item.Class { return must(loot.Stock(g.Scene, shop)).Class }
	}
	kind := func(shop rules.Shop) func(*trial.Game) item.Type {
		return func(g *trial.Game) item.Type {
			if it := must(loot.Stock(g.Scene, shop)).Item; it != nil {
				return it.Type()
			}
			return item.Type{}
		}
	}
	paper := []item.Class{item.Scroll, item.Book}
	lights := []item.Type{
		item.Lamp.Of(lamp.Lantern), item.Lamp.Of(lamp.Oil), item.Lamp.Of(lamp.Magic), item.Scroll.Of(scroll.Light), item.Book.Of(spellbook.Light),
	}
	for version, lighting := range [][]int{{5, 9, 3, 1, 1}, {5, 9, 3, 0, 0}, {5, 10, 3, 0, 0}} {
		r := sparing(version)
		wantOdds(t, r, percents(paper, 90, 10), class(rules.Bookstore))
		wantOdds(t, r, percents(paper, 10, 90), class(rules.RareBooks))
		wantOdds(t, r, percents(lights, lighting...), kind(rules.LightingStore))
		wantOdds(t, r, map[item.Type]string{
			lights[0]: "30/1000", lights[1]: "45/1000", lights[2]: "15/1000", item.Marker.Of(marker.Kind): "15/1000",
		}, kind(rules.HardwareStore))
		if version < 2 {
			wantOdds(t, r, map[item.Type]string{item.Scroll.Of(scroll.FoodDetection): "2/100", {}: "98/100"}, kind(rules.HealthStore))
		}
	}
	wantOdds(t, sparing(0), percents(paper, 16, 4), class(rules.GeneralStore))
}

func TestOddsOfTheKindsThatTheWikiMisstates(t *testing.T) {
	book := func(g *trial.Game) item.Kind { return must(spellbook.Random(g.Scene)).Kind }
	for _, r := range nethacks {
		wantChance(t, r, "3/100", func(g *trial.Game) bool { return must(scroll.Random(g.Scene)).Kind == scroll.Fire })
	}
	wantOdds(t, nethacks[0], map[item.Kind]string{spellbook.Sleep: "30/1000", spellbook.ConfuseMonster: "49/1000", spellbook.Novel: "1/1000"}, book)
	wantOdds(t, nethacks[0], map[item.Kind]string{spellbook.Sleep: "30/999", spellbook.Novel: "0"}, func(g *trial.Game) item.Kind {
		return must(nethack.RandomNoNovel(g.Scene)).Kind
	})

	r := nethacks[1]
	at300 := must(oddsOf(t, r, allPaths, book).Given(func(kind item.Kind) bool { return r.Books.Find(kind).Price == 300 }))
	if got := at300.ChanceOf(spellbook.Clairvoyance); !at300.Exact() || got.Low.FloatString(3) != "0.065" {
		t.Errorf("clairvoyance is %v of the books at 300 zorkmids, want 6.5%%", got)
	}
}

// withoutRandomPaper drops a kit's random books and scrolls, which are rerolled without limit.
func withoutRandomPaper(r *rules.Ruleset, role item.Role) *rules.Ruleset {
	row := r.Role(role)
	row.Kit = slices.DeleteFunc(row.Kit, func(step rules.KitStep) bool {
		first := step.Items[0]
		return first.Kind == "" && (first.Class == item.Book || first.Class == item.Scroll)
	})
	return r
}

func startsWith(g *trial.Game, role item.Role, keep func(item.Type) bool) (kind item.Kind) {
	g.Hero.Role = role
	for _, it := range must(loot.Kit(g.Scene)) {
		if keep(it.Type()) {
			kind = it.Type().Kind
		}
	}
	return kind
}

func TestOddsOfStartingWithALampOrMarker(t *testing.T) {
	type tools struct{ lamp, marker string }
	none := [2]tools{{"0", "0"}, {"0", "0"}}
	for role, byVersion := range map[item.Role][2]tools{ // 5.0.0, and the two before it
		item.Archeologist: {{"9/40", "27/200"}, {"9/40", "27/400"}},
		item.Barbarian:    {{"1/6", "0"}, {"1/6", "0"}},
		item.Healer:       {{"1/25", "0"}, {"1/25", "0"}},
		item.Monk:         {{"3/40", "1/4"}, {"2/25", "1/5"}},
		item.Priest:       {{"2/25", "1/5"}, {"9/100", "1/10"}},
		item.Tourist:      {{"0", "13824/312500"}, {"0", "13824/390625"}},
		item.Valkyrie:     {{"1/6", "0"}, {"1/6", "0"}},
		item.Wizard:       {{"0", "1"}, {"0", "1/5"}},
		item.Caveman:      none, item.Knight: none, item.Ranger: none, item.Rogue: none, item.Samurai: none,
	} {
		t.Run(string(role), func(t *testing.T) {
			for version := range nethacks {
				want := byVersion[min(version, 1)]
				wantOdds(t, withoutRandomPaper(sparing(version), role), map[item.Kind]string{lamp.Oil: want.lamp, marker.Kind: want.marker},
					func(g *trial.Game) item.Kind {
						return startsWith(g, role, func(t item.Type) bool { return t.Class == item.Lamp || t.Class == item.Marker })
					})
			}
		})
	}
}

func TestOddsOfAMonksBook(t *testing.T) {
	for version, third := range []item.Kind{spellbook.ConfuseMonster, spellbook.Sleep, spellbook.Sleep} {
		want := map[item.Kind]string{spellbook.Healing: "1/3", spellbook.Protection: "1/3", third: "1/3"}
		wantOdds(t, withoutRandomPaper(sparing(version), item.Monk), want, func(g *trial.Game) item.Kind {
			return startsWith(g, item.Monk, func(t item.Type) bool { return t.Class == item.Book })
		})
	}
}

func TestAGodTeachesASpellOneTimeInFour(t *testing.T) {
	for version, want := range []string{"1/4", "0", "0"} {
		r := sparing(version)
		r.Books.Find(spellbook.BlankPaper).Frequency = 0 // it has no spell to teach
		wantChance(t, r, want, func(g *trial.Game) bool { return must(nethack.Gift(g.Scene)) == nil })
	}
}
