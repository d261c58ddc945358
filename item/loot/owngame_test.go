package loot_test

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// ownGame is made from the blank base, with its own lights and spells. The files "own-game" in testdata hold it.
const ownGame = `{
	"base": "none",
	"name": "runes",
	"scrolls": {
		"beatitudes": {"uncursed": 1},
		"labels": ["ANSUZ", "FEHU"],
		"rows": [{"kind": "blinking", "frequency": 10, "effect": "teleportation"}, {"kind": "mending", "frequency": 15}]
	},
	"books": {
		"beatitudes": {"uncursed": 3, "blessed": 1},
		"backfires": ["blind", "confuse"],
		"lastingSpells": true,
		"rows": [
			{"kind": "spark", "frequency": 4, "level": 1, "spell": {"family": "beam", "strike": "missile", "dice": "2d4"}},
			{"kind": "shadow", "frequency": 6, "level": 3, "spell": {"family": "status", "conditions": ["cloaked"], "dice": "7"}}
		]
	},
	"casting": {"energyPerLevel": 3, "neverFails": true},
	"fire": {"proofing": true},
	"lamps": {"rows": [
		{
			"kind": "torch", "frequency": 15, "traits": ["burns-away", "stacks"], "power": "oil",
			"newFuel": {"base": 100}, "radius": 1, "warnings": [10]
		},
		{"kind": "lantern", "frequency": 8, "power": "oil", "capacity": 400, "refillLimit": 300, "radius": 4}
	]}
}`

// An ownFile is what such a game writes.
type ownFile struct {
	Save    loot.Save
	Hero    item.Hero
	Timers  item.Timers
	Monster item.Monster
	Pile    loot.Pack
}

func ownState() (*item.Scene, loot.Pack, ownFile) {
	s := &item.Scene{
		Rules: must(rules.Parse([]byte(ownGame))), Dice: rng.New(7),
		Looks: item.Looks{
			Scrolls: []rules.Look{"FEHU", "ANSUZ"},
			Index:   map[item.Type]int{item.Scroll.Of("blinking"): 0, item.Scroll.Of("mending"): 1},
		},
		Memory: &item.Memory{Spells: []item.Spell{{Kind: "shadow", Turns: 20000}}},
	}
	pack := loot.Pack{
		&lamp.Lamp{Kind: "torch", Fuel: 12, Lit: true, State: item.State{Count: 3}},
		&scroll.Scroll{Kind: "mending", State: item.State{Erosion: item.Erosion{Proof: true}}},
		&item.Gear{Class: item.Armor, Traits: item.Traits{item.Metal}, State: item.State{Slot: item.Helmet}},
	}
	return s, pack, ownFile{
		Hero: item.Hero{
			Level: 4, Int: 12, Energy: 20, MaxEnergy: 20, Str: 15, Dex: 9, Nutrition: 700, HasNutrition: true, PeakEnergy: 25,
			AC: -2, Protection: 3, ColdWard: 99, DetectingTurns: 30, Drained: rules.Set[rules.Stat]{rules.Wisdom},
			Facing: item.Point{X: -1}, Practice: map[item.School]int{item.Attack: 21}, SkillSlots: 2,
		},
		Timers:  item.Timers{item.Confused: 3, item.Punished: item.Forever},
		Monster: item.Monster{Noun: "toad", AC: 7},
		Pile:    loot.Pack{&lamp.Lamp{Kind: "lantern", Fuel: 400, Material: "copper"}},
	}
}

func TestSavesOfAGameOfItsOwnOpenWhole(t *testing.T) {
	for _, e := range encodings {
		want, wantPack, wantFile := ownState()
		path := "testdata/own-game." + e.name
		var file ownFile
		must(0, e.decode(must(os.ReadFile(path)), &file))
		s := &item.Scene{Hero: file.Hero}
		pack := must(file.Save.Restore(s))
		file.Save = loot.Save{}
		got := []any{s.Dice, s.Memory, s.Looks, pack, file}
		if !reflect.DeepEqual(got, []any{want.Dice, want.Memory, want.Looks, wantPack, wantFile}) {
			t.Errorf("%s came back as %+v", path, got)
		}
		playOwnGame(t, s, pack, file.Timers)
	}
}

// playOwnGame checks that the restored rules still do what they did.
func playOwnGame(t *testing.T, s *item.Scene, pack loot.Pack, timers item.Timers) {
	t.Helper()
	energy := 0
	s.Pack = func([]item.Item) []item.Item { return pack }
	s.Host = item.HostFunc(func(e item.Event) {
		timers.Apply(e)
		if e, ok := e.(*event.Energy); ok {
			energy = e.Energy
		}
	})
	must(spell.Cast(s, "shadow"))
	must(0, loot.Tick(s, 12))
	if torches := pack[0].Common().Quantity(); timers["cloaked"] != 7 || energy != 11 || torches != 2 || s.Memory.Spells[0].Turns != 20000 {
		t.Errorf("the hero has %v, %d energy, %d torches and %v", timers, energy, torches, s.Memory.Spells)
	}
}

func TestAFirstReleaseSaveCanCast(t *testing.T) {
	var save loot.Save
	must(0, json.Unmarshal(must(os.ReadFile("testdata/format1.json")), &save))
	r := wantMidStudy(t, save)
	if got, want := r.Books.Find("dig").Spell, rules.EvilHack().Books.Find("dig").Spell; got.Family == "" || !reflect.DeepEqual(got, want) {
		t.Errorf("dig is %+v, want %+v", got, want)
	}
}
