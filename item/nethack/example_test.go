package nethack_test

import (
	"fmt"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook"
)

// A prayer is answered.
func ExampleGift() {
	scene := item.NewScene(rng.New(2))
	if book, _ := nethack.Gift(scene); book != nil {
		fmt.Println(book.Beatitude, book.Kind)
	}
	// Output: blessed charm monster
}

// A wizard who has never struck a blow is given a book where others get a weapon.
func ExampleSacrifice() {
	scene := item.NewScene(rng.New(1))
	scene.Rules, scene.Hero.Role = rules.EvilHack(), item.Wizard
	scene.Hero.Is.Add(item.Weaponless)
	streak := nethack.Streak(-2) // after two other gifts, a weapon is due
	find, _ := nethack.Sacrifice(scene, &streak)
	fmt.Println(find.Item.Type())
	// Output: book/invisibility
}

// Something guards Sokoban's prize.
func ExampleFrom() {
	items, _ := nethack.From(item.NewScene(rng.New(1)), nethack.SokobanPrize, nethack.Setting{})
	fmt.Println(items[0].Common().Beatitude, items[0].Type())
	// Output: cursed scroll/scare monster
}

// A statue hides a book.
func ExampleRandomNoNovel() {
	book, _ := nethack.RandomNoNovel(item.NewScene(rng.New(7)))
	fmt.Println(book.Kind)
	// Output:
	// drain life
}

// In SLASH'EM the player may linger over a book, to remember its spell for longer.
func ExampleReadFor() {
	scene := item.NewScene(rng.New(1))
	scene.Rules = rules.SlashEM()
	scene.Memory.Spells = []item.Spell{{Kind: spellbook.Light, Turns: 1000}}
	book := spellbook.Book{Kind: spellbook.Light, Charges: 2, State: item.State{Beatitude: item.Blessed}}
	result, _ := nethack.ReadFor(scene, &book, 102)
	for result.Busy {
		result, _ = book.Study(scene)
	}
	fmt.Println(scene.Memory.Spells)
	// Output:
	// [{light 13000}]
}

// In dNetHack, binding Paimon costs the writing of a book.
func ExampleSeal() {
	scene := item.NewScene(rng.New(1))
	scene.Rules = rules.DNetHack()
	offering := spellbook.Book{Kind: spellbook.Light}
	_ = nethack.Seal(scene, &offering)
	fmt.Println(offering.Kind)
	// Output:
	// blank paper
}

// In dNetHack, Paimon lets the hero cast from the book in hand.
func ExampleLends() {
	scene := item.NewScene(rng.New(1))
	scene.Rules, scene.Hero.Is = rules.DNetHack(), item.Conditions{item.Paimon}
	book := spellbook.Book{Kind: spellbook.Dig, State: item.State{Slot: item.Wielded}}
	fmt.Println(nethack.Lends(scene, &book))
	// Output:
	// true
}

// In EvilHack a monster reads for a while, and then has the spell.
func ExampleTeach() {
	scene := item.NewScene(rng.New(1))
	scene.Rules = rules.EvilHack()
	pupil := nethack.Pupil{Monster: &item.Monster{At: item.Point{X: 9}, Is: item.Conditions{item.Spellcaster}}}
	book := spellbook.Book{Kind: spellbook.MagicMissile}

	lesson, _ := nethack.Teach(scene, &book, pupil)
	for lesson.Busy {
		pupil.Turns++
		lesson, _ = nethack.Teach(scene, &book, pupil)
	}
	fmt.Println(lesson.Spell, "after", pupil.Turns, "turns")
	// Output:
	// {magic missile 5000} after 6 turns
}
