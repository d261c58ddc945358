package docs_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

func TestHouseRuleAndOwnBook(t *testing.T) {
	r := rules.NetHack500()
	r.Books.Charged = true // SLASH'EM's charged books

	r.Books.Rows = append(r.Books.Rows, rules.BookRow{
		Row:    rules.Row{Kind: "rain", Frequency: 20, Price: 200, Weight: 50, Traits: rules.Traits{rules.Magical}},
		School: rules.Matter, Level: 2, Delay: 3,
	})
	r.Books.Covers = append(r.Books.Covers, rules.Cover{Look: "damp", Color: "blue"})
	if err := r.Validate(); err != nil {
		t.Fatal(err)
	}

	scene := item.NewScene(rng.New(1))
	scene.Rules = r
	book, err := spellbook.New(scene, "rain")
	if look := scene.Look(book.Type()); err != nil || book.Charges < 2 || look != "damp" {
		t.Errorf("the book is %s with %d charges, error is %v", look, book.Charges, err)
	}
}

func TestRulesetAsJSON(t *testing.T) {
	r, err := rules.Parse([]byte(`{
		"base": "nethack-3.6.7",
		"books": {"studyMemory": 5000, "rows": {"remove": ["polymorph"]}},
		"lamps": {"radius": 4}
	}`))
	if err != nil {
		t.Fatal(err)
	}
	if r.Books.StudyMemory != 5000 || r.Lamps.Radius != 4 || r.Books.Find(spellbook.Polymorph) != nil {
		t.Errorf("the changes are missing from %+v", r)
	}
}

func TestAWholeRulesetOfOnesOwn(t *testing.T) {
	r, err := rules.Parse([]byte(`{
		"base": "none",
		"scrolls": {
			"labels": ["FEHU", "ISA"],
			"rows": [
				{"kind": "blinking", "frequency": 10, "effect": "teleportation"},
				{"kind": "mending", "frequency": 5}
			]
		},
		"books": {"rows": [
			{"kind": "spark", "frequency": 5, "level": 1, "spell": {"family": "beam", "strike": "missile", "dice": "2d4"}}
		]},
		"lamps": {"rows": [
			{"kind": "torch", "frequency": 10, "power": "oil", "traits": ["burns-away"], "newFuel": {"base": 100}, "radius": 1}
		]}
	}`))
	if err != nil {
		t.Fatal(err)
	}
	r.Books.Rows[0].Level, r.Scrolls.Labels = 9, r.Scrolls.Labels[:1]
	if got, want := fmt.Sprintln(r.Validate()), blocks(read(t, "rulesets.md"), "text")[0]; got != want {
		t.Errorf("the faults are\n%s", got)
	}
}

func TestTheCommonSettingsAreSpeltAsThePageSays(t *testing.T) {
	_, err := rules.Parse([]byte(`{
		"base": "none",
		"scrolls": {"beatitudes": {"uncursed": 1}, "rows": [{"kind": "a", "frequency": 1, "traits": ["unwishable"]}]},
		"books": {"lastingSpells": true, "backfires": ["none"]},
		"casting": {"neverFails": true},
		"fire": {"proofing": true}
	}`))
	if err != nil {
		t.Error(err)
	}
}

func TestDwarvesChargeElvesMore(t *testing.T) {
	scene := item.NewScene(rng.New(1))
	scene.Hero.Race, scene.Hero.Cha = "elf", 12
	r, book := scene.Rules, &spellbook.Book{Kind: spellbook.Polymorph}
	r.Prices.Rates = append(r.Prices.Rates, rules.Rate{
		Keepers: rules.Set[rules.Race]{"dwarf"}, Races: rules.Set[rules.Race]{"elf"},
		Asking: rules.Factor{Times: 3, Over: 2},
	})
	usual, err := shop.Keeper{}.Price(scene, book)
	raised, raising := shop.Keeper{Race: "dwarf"}.Price(scene, book)
	if err := errors.Join(err, raising, r.Validate()); err != nil || usual != 600 || raised != 900 {
		t.Errorf("the prices are %d and %d, with the error %v", usual, raised, err)
	}
}
