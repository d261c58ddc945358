package inkwick_test

import (
	"context"
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// A game writes a scroll of its own as data. Its host prints what happens, and carries out the healing.
func Example_ownScroll() {
	const rulesJSON = `
	{"base": "none", "scrolls": {"rows": [
	  {"kind": "mending", "frequency": 10,
	   "spell": {"family": "self", "strike": "heal", "dice": "2d4+2"}}]}}`

	ruleset, err := rules.Parse([]byte(rulesJSON))
	if err != nil {
		log.Fatal(err)
	}
	hp := 5
	scene := item.NewScene(rng.New(1))
	scene.Rules = ruleset
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
		if heal, ok := e.(*event.Heal); ok {
			hp += heal.HP
		}
	})

	mending := scroll.Scroll{Kind: "mending"}
	if _, err := mending.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println("Hit points: 5 ->", hp)
	// Output:
	// As you read the scroll, it disappears.
	// You feel healthier.
	// Hit points: 5 -> 13
}

// A wizard studies a book. The host prints what happens, and carries out what it cares about.
func Example() {
	scene := item.NewScene(rng.New(42))
	scene.Hero.Role, scene.Hero.Int = item.Wizard, 18
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
		if warning, ok := e.(*event.Confirm); ok {
			warning.Yes = true
		}
	})

	book := spellbook.Book{Kind: spellbook.Identify}
	result, err := book.Read(scene)
	moves := 1
	for ; err == nil && result.Busy; moves++ {
		result, err = book.Study(scene)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(moves, "moves")
	// Output:
	// This spellbook is difficult to comprehend. Continue?
	// You begin to memorize the runes.
	// You learn identify.
	// 14 moves
}

// A player weighs the risk of a book.
func Example_odds() {
	scene := item.NewScene(nil)
	scene.Hero.Int = 18
	outcomes, err := odds.Of(context.Background(), 1000, func(dice rng.Source) notice.ID {
		scene.Dice, scene.Memory = dice, &item.Memory{} // each path starts afresh
		book := spellbook.Book{Kind: spellbook.Identify}
		result, _ := book.Read(scene)
		return result.Outcome
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(outcomes.ChanceOf(notice.BookBegin), outcomes.ChanceOf(notice.BookBackfireBlind))
	// Output: 4/5 1/15
}
