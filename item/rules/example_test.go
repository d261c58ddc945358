package rules_test

import (
	"fmt"

	"github.com/inkwick/inkwick/item/rules"
)

// A game wants NetHack 5.0.0, but with SLASH'EM's charged books and a scroll of its own.
func Example_houseRule() {
	r := rules.NetHack500()
	r.Books.Charged = true
	r.Scrolls.Rows = append(r.Scrolls.Rows, rules.ScrollRow{
		Row: rules.Row{Kind: "rain", Frequency: 20, Price: 50, Weight: 5},
		Ink: 10,
	})
	fmt.Println(r.Validate())
	// Output: <nil>
}

// A player wonders which books of attack there are to find, and what they take.
func Example_catalogue() {
	books := &rules.NetHack367().Books
	for i := range books.Rows {
		if row := &books.Rows[i]; row.School == rules.Attack && row.Level >= 4 {
			fmt.Printf("%c %s: level %d, %d zorkmids, %d steps to read\n",
				rules.Book.Symbol(), row.Kind, row.Level, row.Price, books.ReadingTime(row))
		}
	}
	// Output:
	// + fireball: level 4, 400 zorkmids, 12 steps to read
	// + cone of cold: level 4, 400 zorkmids, 21 steps to read
	// + finger of death: level 7, 700 zorkmids, 80 steps to read
}

// A designer adds a book, and forgets that it needs a cover.
func ExampleRuleset_Validate() {
	r := rules.NetHack500()
	r.Books.Rows = append(r.Books.Rows, rules.BookRow{
		Row:    rules.Row{Kind: "juggling", Frequency: 10, Price: 100, Weight: 50},
		School: rules.Escape, Level: 1, Delay: 2,
	})
	fmt.Println(r.Validate())

	r.Books.Covers = append(r.Books.Covers, rules.Cover{Look: "striped", Color: "red"})
	fmt.Println(r.Validate())
	// Output:
	// invalid ruleset: books.rows["juggling"]: too few appearances: all 41 covers are dealt before it
	// <nil>
}

func ExampleRuleset_Starters() {
	fmt.Printf("%q\n", rules.NetHack500().Starters(rules.Healer, rules.Book))
	// Output: ["healing" "cure blindness" "cure sickness" "extra healing" "stone to flesh"]
}

// A designer makes digging easy and lamps bright, in a file.
func ExampleParse() {
	r, err := rules.Parse([]byte(`{
		"base": "nethack-3.4.3",
		"books": {"rows": {"change": [{"kind": "dig", "level": 2}]}},
		"lamps": {"radius": 5}
	}`))
	if err != nil {
		fmt.Println(err)
		return
	}
	dig := r.Books.Find("dig")
	fmt.Println(dig.Level, dig.Price, r.Lamps.Radius)

	_, err = rules.Parse([]byte(`{"lamps": {"newFuel": {"bsae": 50}}}`))
	fmt.Println(err)
	// Output:
	// 2 500 5
	// invalid ruleset: lamps.newFuel: unknown key "bsae": choose from ["base" "sides"]
}

// A game that is not NetHack has one scroll and a torch. Its designer makes two mistakes, and hears of both.
func ExampleBlank() {
	r := rules.Blank()
	r.Scrolls.Rows = []rules.ScrollRow{
		{Row: rules.Row{Kind: "blink", Frequency: 10}, Effect: rules.EffectTeleportation},
	}
	r.Lamps.Rows = []rules.LampRow{{
		Row:   rules.Row{Kind: "torch", Traits: rules.Traits{rules.BurnsAway}},
		Power: rules.PowerOil, NewFuel: rules.Span{Base: 100}, Radius: 500,
	}}
	fmt.Println(r.Validate())
	// Output:
	// invalid ruleset: lamps.rows["torch"].radius: 500 is not from 0 to 100
	// invalid ruleset: lamps.rows: no lamp has a frequency
}
