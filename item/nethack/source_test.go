package nethack_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

var veteran = nethack.Setting{Difficulty: 10, Depth: 3, Monster: &item.Monster{Level: 25, Is: item.Conditions{item.WearsHardHelmet}}}

type holding struct {
	items string
	k, n  int64
}

// holdings has one outcome of each source for the veteran, when the only random books are dig and healing.
var holdings = map[nethack.Source]holding{
	nethack.Statue:            {"", 11, 15},
	nethack.TemplePriest:      {"dig, dig", 1, 3 * 4},
	nethack.PaperGolem:        {"blank paper, blank paper, blank paper, blank paper", 1, 4},
	nethack.WizardCrowning:    {"blessed finger of death", 1, 1},
	nethack.MonkCrowning:      {"blessed restore ability", 1, 1},
	nethack.MonsterDefense:    {"teleportation", 10, 2 * 33},
	nethack.MonsterOffense:    {"earth", 34, 3 * 13 * 35},
	nethack.ToolShopkeeper:    {"charging", 1, 1},
	nethack.RingShopkeeper:    {"charging", 1, 2},
	nethack.GeneralShopkeeper: {"charging", 4, 5},
	nethack.MoriaCaptain:      {"lit oil lamp", 1, 4},
	nethack.Closet:            {"teleportation", 1, 1},
	nethack.FirstBookstore:    {"uncursed novel", 1, 1},
	nethack.SupplyChest:       {"healing", 1, 18},
	nethack.SupplyChestExtra:  {"dig", 1, 5 * 8},
	nethack.SokobanEntry:      {"earth, earth", 1, 1},
	nethack.SokobanPrize:      {"cursed scare monster", 1, 1},
	nethack.CastleChest:       {"cursed scare monster", 1, 1},
	nethack.OldVladTower:      {"invisibility", 1, 1},
	nethack.VladTower:         {"polymorph", 1, 7},
	nethack.WizardTower:       {"Book of the Dead", 1, 1},
	nethack.RogueQuest:        {"cursed teleportation", 1, 1},
	nethack.TouristQuest:      {"blank paper, blank paper", 1, 1},
	nethack.LawfulQuest:       {"cursed oil lamp", 2, 5},
	nethack.MedusaIsland:      {"blank paper, blank paper", 1, 1},
	nethack.OrcishTown:        {"oil lamp", 1, 1},
	nethack.OrcusTown:         {"magic lamp", 1, 2},
	nethack.WaterVault:        {"teleportation", 1, 4},
	nethack.DeadAdventurer:    {"uncursed fire", 7 * 30, 8 * 5 * 1000},
	nethack.ParadiseIsland:    {"oil lamp, magic lamp", 1, 1},
	nethack.LitRoom:           {"lit oil lamp", 1, 1},
}

// wantHolding minds beatitudes only if the holding mentions one.
func wantHolding(t *testing.T, s *item.Scene, source nethack.Source, at nethack.Setting, want holding) {
	t.Helper()
	withBeatitude := strings.Contains(want.items, "cursed ") || strings.Contains(want.items, "blessed ")
	trial.WantChance(t, trial.Chances(t, s, func() string {
		var names []string
		for _, it := range must(nethack.From(s, source, at)) {
			text := string(it.Type().Kind)
			if l, ok := it.(*lamp.Lamp); ok && l.Lit {
				text = "lit " + text
			}
			if withBeatitude {
				text = it.Common().Beatitude.String() + " " + text
			}
			names = append(names, text)
		}
		return strings.Join(names, ", ")
	}), want.items, want.k, want.n)
}

func twoBookScene() *item.Scene {
	r := plain(rules.NetHack500())
	for _, row := range r.Rows(item.Book) {
		row.Frequency = map[item.Kind]int{"dig": 1, "healing": 1}[row.Kind]
	}
	return sceneOf(r, item.Wizard)
}

func TestEachSourceHoldsItsItems(t *testing.T) {
	for source, want := range holdings {
		t.Run(string(source), func(t *testing.T) { wantHolding(t, twoBookScene(), source, veteran, want) })
	}
}

func TestSourcesHeedTheirSetting(t *testing.T) {
	monster := func(difficulty int, is ...item.Condition) nethack.Setting {
		return nethack.Setting{Difficulty: difficulty, Monster: &item.Monster{Level: 75, Is: is}}
	}
	for _, c := range []struct {
		source nethack.Source
		at     nethack.Setting
		want   holding
	}{
		{nethack.Statue, nethack.Setting{Difficulty: 3}, holding{"", 1, 1}},
		{nethack.Statue, nethack.Setting{Difficulty: 4}, holding{"", 11, 12}},
		{nethack.SupplyChestExtra, nethack.Setting{Depth: 2}, holding{"dig", 1, 5 * 16}},
		{nethack.SupplyChestExtra, nethack.Setting{Depth: 2}, holding{"fire", 30, 15 * 1000}},
		{nethack.MonsterDefense, monster(3), holding{"teleportation", 1, 3}},
		{nethack.MonsterDefense, monster(4), holding{"create monster", 5, 27}},
		{nethack.MonsterDefense, monster(6), holding{"teleportation", 8, 27}},
		{nethack.MonsterDefense, monster(7), holding{"teleportation", 10, 30}},
		{nethack.MonsterDefense, monster(8), holding{"create monster", 5, 30}},
		{nethack.MonsterDefense, monster(9), holding{"create monster", 7, 33}},
		{nethack.MonsterDefense, monster(9, item.Mindless), holding{"", 1, 1}},
		{nethack.MonsterOffense, monster(3, item.Intangible), holding{"earth", 1, 8}},
		{nethack.MonsterOffense, monster(4, item.Intangible), holding{"earth", 1, 9}},
		{nethack.MonsterOffense, monster(6, item.Intangible), holding{"earth", 1, 9}},
		{nethack.MonsterOffense, monster(7, item.Intangible), holding{"earth", 1, 13}},
		{nethack.MonsterOffense, monster(8, item.Intangible), holding{"earth", 34, 13 * 35}},
		{nethack.MonsterOffense, monster(3, item.Intangible, item.Demon), holding{"cursed earth", 2, 8 * 8}},
		{nethack.MonsterOffense, monster(3, item.Intangible, item.LawfulMinion), holding{"uncursed earth", 7, 8 * 8}},
		{nethack.MonsterDefense, monster(3), holding{"blessed teleportation", 1, 3 * 8}},
		{nethack.MonsterDefense, monster(3, item.Demon), holding{"blessed teleportation", 0, 1}},
		{nethack.MonsterDefense, monster(3, item.Demon), holding{"cursed teleportation", 2, 3 * 8}},
		{nethack.MonsterDefense, monster(3, item.LawfulMinion), holding{"cursed teleportation", 0, 1}},
		{nethack.MonsterDefense, monster(3, item.LawfulMinion), holding{"blessed teleportation", 1, 3 * 8}},
		{nethack.DeadAdventurer, nethack.Setting{}, holding{"", 4, 5}},
		{nethack.DeadAdventurer, nethack.Setting{}, holding{"blessed fire", 0, 1}},
		{nethack.MonsterOffense, monster(7, item.WearsSoftHelmet), holding{"", 1, 1}},
	} {
		wantHolding(t, twoBookScene(), c.source, c.at, c.want)
	}

	s := sceneOf(rules.NetHack343(), item.Wizard)
	s.Place.Is.Add(item.NoTeleport)
	wantHolding(t, s, nethack.Closet, nethack.Setting{}, holding{"", 1, 1})
	wantHolding(t, s, nethack.FirstBookstore, nethack.Setting{}, holding{"", 1, 1})
	wantHolding(t, sceneOf(rules.FIQHack(), item.Wizard), nethack.MonsterDefense, monster(0), holding{"summoning", 1, 8})
}

func TestALevelWithoutTeleportingRollsAMonstersWandAgain(t *testing.T) {
	s := twoBookScene()
	s.Place.Is.Add(item.NoTeleport)
	at := nethack.Setting{Difficulty: 3, Monster: &item.Monster{Level: 75}}
	wantHolding(t, s, nethack.MonsterDefense, at, holding{"teleportation", 7, 24})
	// The one face in 8 is rolled again, and so adds an eighth to the other scroll's chance.
	wantHolding(t, s, nethack.MonsterDefense, at, holding{"create monster", 9, 64})
}

func TestASupplyChestNeverHasANovel(t *testing.T) {
	s := twoBookScene()
	s.Rules.Books.Find("novel").Frequency = 2
	for _, source := range []nethack.Source{nethack.SupplyChest, nethack.SupplyChestExtra} {
		for range 2000 {
			for _, it := range must(nethack.From(s, source, veteran)) {
				if it.Type().Kind == "novel" {
					t.Fatalf("%s has a novel", source)
				}
			}
		}
	}
}

func TestACrowningsBookIsKnownToBeBlessed(t *testing.T) {
	for game, seen := range map[string]bool{"nethack-5.0.0": true, "nethack-3.6.7": false, "nethack-3.4.3": false} {
		for _, source := range []nethack.Source{nethack.WizardCrowning, nethack.MonkCrowning} {
			got := *must(nethack.From(sceneOf(must(rules.Named(game)), item.Wizard), source, nethack.Setting{}))[0].Common()
			if want := (item.State{Beatitude: item.Blessed, Known: item.Knowledge{Beatitude: true, Look: seen}}); got != want {
				t.Errorf("%s in %s: got %+v, want %+v", source, game, got, want)
			}
		}
	}
}

func TestARulesetChoosesTheBooksOfItsSources(t *testing.T) {
	s := twoBookScene()
	s.Rules.Loot.Hoards.WizardCrowning = rules.Set[item.Kind]{"dig", "no such book"}
	wantHolding(t, s, nethack.WizardCrowning, nethack.Setting{}, holding{"blessed dig", 1, 2})
	wantHolding(t, s, nethack.WizardCrowning, nethack.Setting{}, holding{"", 1, 2})
}

func TestWhatASourceHoldsIsValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := sceneOf(must(rules.Named(rapid.SampledFrom(rules.Names()).Draw(t, "game"))), item.Wizard)
		s.Dice = rng.New(rapid.Uint64().Draw(t, "seed"))
		for _, source := range slices.Sorted(maps.Keys(holdings)) {
			check(t, loot.Pack(must(nethack.From(s, source, veteran))).Validate(s.Rules))
		}
	})
}
