package loot_test

import (
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
)

var veteran = loot.Setting{Difficulty: 10, Depth: 3, Monster: &item.Monster{Level: 25, Is: item.Conditions{item.WearsHardHelmet}}}

type holding struct {
	items string
	k, n  int64
}

// holdings has one outcome of each source for the veteran, when the only random books are dig and healing.
var holdings = map[loot.Source]holding{
	loot.Statue:            {"", 11, 15},
	loot.TemplePriest:      {"dig, dig", 1, 3 * 4},
	loot.PaperGolem:        {"blank paper, blank paper, blank paper, blank paper", 1, 4},
	loot.WizardCrowning:    {"blessed finger of death", 1, 1},
	loot.MonkCrowning:      {"blessed restore ability", 1, 1},
	loot.MonsterDefense:    {"teleportation", 10, 2 * 33},
	loot.MonsterOffense:    {"earth", 34, 3 * 13 * 35},
	loot.ToolShopkeeper:    {"charging", 1, 1},
	loot.RingShopkeeper:    {"charging", 1, 2},
	loot.GeneralShopkeeper: {"charging", 4, 5},
	loot.MoriaCaptain:      {"lit oil lamp", 1, 4},
	loot.Closet:            {"teleportation", 1, 1},
	loot.FirstBookstore:    {"uncursed novel", 1, 1},
	loot.SupplyChest:       {"healing", 1, 18},
	loot.SupplyChestExtra:  {"dig", 1, 5 * 8},
	loot.SokobanEntry:      {"earth, earth", 1, 1},
	loot.SokobanPrize:      {"cursed scare monster", 1, 1},
	loot.CastleChest:       {"cursed scare monster", 1, 1},
	loot.OldVladTower:      {"invisibility", 1, 1},
	loot.VladTower:         {"polymorph", 1, 7},
	loot.WizardTower:       {"Book of the Dead", 1, 1},
	loot.RogueQuest:        {"cursed teleportation", 1, 1},
	loot.TouristQuest:      {"blank paper, blank paper", 1, 1},
	loot.LawfulQuest:       {"cursed oil lamp", 2, 5},
	loot.MedusaIsland:      {"blank paper, blank paper", 1, 1},
	loot.OrcishTown:        {"oil lamp", 1, 1},
	loot.OrcusTown:         {"magic lamp", 1, 2},
	loot.WaterVault:        {"teleportation", 1, 4},
	loot.DeadAdventurer:    {"uncursed fire", 7 * 30, 8 * 5 * 1000},
	loot.ParadiseIsland:    {"oil lamp, magic lamp", 1, 1},
	loot.LitRoom:           {"lit oil lamp", 1, 1},
}

// wantHolding minds beatitudes only if the holding mentions one.
func wantHolding(t *testing.T, s *item.Scene, source loot.Source, at loot.Setting, want holding) {
	t.Helper()
	withBeatitude := strings.Contains(want.items, "cursed ") || strings.Contains(want.items, "blessed ")
	wantChance(t, chances(t, s, func() string {
		var names []string
		for _, it := range must(loot.From(s, source, at)) {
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
	monster := func(difficulty int, is ...item.Condition) loot.Setting {
		return loot.Setting{Difficulty: difficulty, Monster: &item.Monster{Level: 75, Is: is}}
	}
	for _, c := range []struct {
		source loot.Source
		at     loot.Setting
		want   holding
	}{
		{loot.Statue, loot.Setting{Difficulty: 3}, holding{"", 1, 1}},
		{loot.Statue, loot.Setting{Difficulty: 4}, holding{"", 11, 12}},
		{loot.SupplyChestExtra, loot.Setting{Depth: 2}, holding{"dig", 1, 5 * 16}},
		{loot.SupplyChestExtra, loot.Setting{Depth: 2}, holding{"fire", 30, 15 * 1000}},
		{loot.MonsterDefense, monster(3), holding{"teleportation", 1, 3}},
		{loot.MonsterDefense, monster(4), holding{"create monster", 5, 27}},
		{loot.MonsterDefense, monster(6), holding{"teleportation", 8, 27}},
		{loot.MonsterDefense, monster(7), holding{"teleportation", 10, 30}},
		{loot.MonsterDefense, monster(8), holding{"create monster", 5, 30}},
		{loot.MonsterDefense, monster(9), holding{"create monster", 7, 33}},
		{loot.MonsterDefense, monster(9, item.Mindless), holding{"", 1, 1}},
		{loot.MonsterOffense, monster(3, item.Intangible), holding{"earth", 1, 8}},
		{loot.MonsterOffense, monster(4, item.Intangible), holding{"earth", 1, 9}},
		{loot.MonsterOffense, monster(6, item.Intangible), holding{"earth", 1, 9}},
		{loot.MonsterOffense, monster(7, item.Intangible), holding{"earth", 1, 13}},
		{loot.MonsterOffense, monster(8, item.Intangible), holding{"earth", 34, 13 * 35}},
		{loot.MonsterOffense, monster(3, item.Intangible, item.Demon), holding{"cursed earth", 2, 8 * 8}},
		{loot.MonsterOffense, monster(3, item.Intangible, item.LawfulMinion), holding{"uncursed earth", 7, 8 * 8}},
		{loot.MonsterDefense, monster(3), holding{"blessed teleportation", 1, 3 * 8}},
		{loot.MonsterDefense, monster(3, item.Demon), holding{"blessed teleportation", 0, 1}},
		{loot.MonsterDefense, monster(3, item.Demon), holding{"cursed teleportation", 2, 3 * 8}},
		{loot.MonsterDefense, monster(3, item.LawfulMinion), holding{"cursed teleportation", 0, 1}},
		{loot.MonsterDefense, monster(3, item.LawfulMinion), holding{"blessed teleportation", 1, 3 * 8}},
		{loot.DeadAdventurer, loot.Setting{}, holding{"", 4, 5}},
		{loot.DeadAdventurer, loot.Setting{}, holding{"blessed fire", 0, 1}},
		{loot.MonsterOffense, monster(7, item.WearsSoftHelmet), holding{"", 1, 1}},
	} {
		wantHolding(t, twoBookScene(), c.source, c.at, c.want)
	}

	s := sceneOf(rules.NetHack343(), item.Wizard)
	s.Place.Is.Add(item.NoTeleport)
	wantHolding(t, s, loot.Closet, loot.Setting{}, holding{"", 1, 1})
	wantHolding(t, s, loot.FirstBookstore, loot.Setting{}, holding{"", 1, 1})
	wantHolding(t, sceneOf(rules.FIQHack(), item.Wizard), loot.MonsterDefense, monster(0), holding{"summoning", 1, 8})
}

func TestALevelWithoutTeleportingRollsAMonstersWandAgain(t *testing.T) {
	s := twoBookScene()
	s.Place.Is.Add(item.NoTeleport)
	at := loot.Setting{Difficulty: 3, Monster: &item.Monster{Level: 75}}
	wantHolding(t, s, loot.MonsterDefense, at, holding{"teleportation", 7, 24})
	// The one face in 8 is rolled again, and so adds an eighth to the other scroll's chance.
	wantHolding(t, s, loot.MonsterDefense, at, holding{"create monster", 9, 64})
}

func TestASupplyChestNeverHasANovel(t *testing.T) {
	s := twoBookScene()
	s.Rules.Books.Find("novel").Frequency = 2
	for _, source := range []loot.Source{loot.SupplyChest, loot.SupplyChestExtra} {
		for range 2000 {
			for _, it := range must(loot.From(s, source, veteran)) {
				if it.Type().Kind == "novel" {
					t.Fatalf("%s has a novel", source)
				}
			}
		}
	}
}

func TestACrowningsBookIsKnownToBeBlessed(t *testing.T) {
	for game, seen := range map[string]bool{"nethack-5.0.0": true, "nethack-3.6.7": false, "nethack-3.4.3": false} {
		for _, source := range []loot.Source{loot.WizardCrowning, loot.MonkCrowning} {
			got := *must(loot.From(sceneOf(must(rules.Named(game)), item.Wizard), source, loot.Setting{}))[0].Common()
			if want := (item.State{Beatitude: item.Blessed, Known: item.Knowledge{Beatitude: true, Look: seen}}); got != want {
				t.Errorf("%s in %s: got %+v, want %+v", source, game, got, want)
			}
		}
	}
}

func TestARulesetChoosesTheBooksOfItsSources(t *testing.T) {
	s := twoBookScene()
	s.Rules.Loot.Hoards.WizardCrowning = rules.Set[item.Kind]{"dig", "no such book"}
	wantHolding(t, s, loot.WizardCrowning, loot.Setting{}, holding{"blessed dig", 1, 2})
	wantHolding(t, s, loot.WizardCrowning, loot.Setting{}, holding{"", 1, 2})
}
