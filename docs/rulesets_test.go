package docs_test

import (
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

func TestHouseRuleAndOwnBook(t *testing.T) {
	r := rules.NetHack500()
	r.Books.Charged = true // SLASH'EM's charged books

	r.Books.Rows = append(r.Books.Rows, rules.BookRow{
		Row:    rules.Row{Kind: "rain", Frequency: 20, Price: 200, Weight: 50, Traits: rules.Traits{rules.Magical}},
		School: rules.Matter, Level: 2, Delay: 3, Direction: rules.Unaimed,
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
