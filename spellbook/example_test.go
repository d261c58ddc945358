package spellbook_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/rngtest"
	"github.com/inkwick/inkwick/spellbook"
)

// narrated returns a scene whose dice start with these draws, and whose host prints the game's words.
func narrated(draws ...int) *item.Scene {
	scene := item.NewScene(rngtest.Script(draws...))
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
	})
	return scene
}

// A wizard studies a book from its first page to its last.
func Example() {
	scene := item.NewScene(rng.New(42))
	scene.Hero.Role, scene.Hero.Int = item.Wizard, 18
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
	})

	book := spellbook.Book{Kind: spellbook.ForceBolt}
	result, err := book.Read(scene)
	for err == nil && result.Busy {
		result, err = book.Study(scene)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(scene.Memory.Spells)
	// Output:
	// You begin to memorize the runes.
	// You learn force bolt.
	// [{force bolt 20001}]
}

// A cursed book always backfires.
func ExampleBook_Read() {
	scene := narrated(2, 50, 0)
	book := spellbook.Book{Kind: spellbook.Identify, State: item.State{Beatitude: item.Cursed}}
	result, _ := book.Read(scene)
	fmt.Println(result.Outcome, book.Gone)
	// Output:
	// A cloud of darkness falls upon you.
	// Your spellbook falls to dust.
	// book.backfire/blind true
}

// A book that has been read three times is too faint for a hero who lacks its spell.
func ExampleBook_Study() {
	scene := narrated()
	book := spellbook.Book{Kind: spellbook.Light, Reads: 3, State: item.State{Beatitude: item.Blessed}}
	result, _ := book.Read(scene)
	for result.Busy {
		result, _ = book.Study(scene)
	}
	fmt.Println(book.Kind)
	// Output:
	// You begin to memorize the runes.
	// This spellbook is too faint to be read even once.
	// blank paper
}

// A monster comes into view, and afterwards the hero goes on from the bookmark.
func ExampleInterrupt() {
	scene := narrated()
	book := spellbook.Book{Kind: spellbook.Dig, State: item.State{Beatitude: item.Blessed}}
	_, _ = book.Read(scene)
	for range 10 {
		_, _ = book.Study(scene)
	}
	_ = spellbook.Interrupt(scene)
	_, _ = book.Read(scene)
	fmt.Println(scene.Memory.Study.Left, "steps to go")
	// Output:
	// You begin to memorize the runes.
	// You stop studying.
	// You continue your efforts to memorize the spell.
	// 20 steps to go
}

func ExampleBook_Flip() {
	book := spellbook.Book{Kind: spellbook.Knock, Reads: 2}
	_, _ = book.Flip(narrated())
	// Output:
	// The magical ink in this spellbook is very faded.
}

// A curse falls on the book that the hero is studying.
func ExampleBook_Curse() {
	scene := narrated()
	book := spellbook.Book{Kind: spellbook.Dig, State: item.State{Beatitude: item.Blessed}}
	_, _ = book.Read(scene)
	scene.Hero.Is.Add(item.Studying)
	_ = book.Curse(scene)
	// Output:
	// You begin to memorize the runes.
	// The book claps itself shut!
	// You stop studying.
}

func ExampleBook_Wet() {
	book := spellbook.Book{Kind: spellbook.Knock}
	_ = book.Wet(narrated(), item.Dipped)
	fmt.Println(book.Kind)
	// Output:
	// Water washes the ink out of your spellbook.
	// blank paper
}

// Cancellation takes the curse along with the spell.
func ExampleBook_Cancel() {
	book := spellbook.Book{Kind: spellbook.Knock, State: item.State{Beatitude: item.Cursed}}
	_ = book.Cancel(narrated())
	fmt.Println(book.Beatitude, book.Kind)
	// Output:
	// uncursed blank paper
}

// Polymorph wears a book as a reading does.
func ExampleBook_Polymorph() {
	book := spellbook.Book{Kind: spellbook.Knock}
	_ = book.Polymorph(item.NewScene(rng.New(1)), spellbook.Potion)
	fmt.Println(book.Kind, book.Reads)
	// Output:
	// invisibility 1
}

// The hero copies a book that is identified onto a blank one.
func ExampleBook_Write() {
	scene := item.NewScene(rng.New(1))
	scene.Memory.Discover(item.Book.Of(spellbook.MagicMissile))
	scene.Host = item.HostFunc(func(e item.Event) {
		if ask, ok := e.(*event.Text); ok {
			ask.Answer = "magic missile"
		}
	})

	blank, pen := spellbook.Book{Kind: spellbook.BlankPaper}, marker.Marker{Charges: 50}
	result, _ := blank.Write(scene, &pen)
	fmt.Println(result.Made.Type().Kind, "for", 50-pen.Charges, "charges")
	// Output:
	// magic missile for 15 charges
}

// A hero starts the game with the spell of a book.
func ExampleBook_Memorize() {
	scene := item.NewScene(rng.New(1))
	book := spellbook.Book{Kind: spellbook.Healing}
	_ = book.Memorize(scene)
	fmt.Println(scene.Memory.Spells)
	// Output:
	// [{healing 20000}]
}

// A forgotten spell stays in the list.
func ExampleAge() {
	scene := item.NewScene(rng.New(1))
	scene.Memory.Spells = []item.Spell{{Kind: spellbook.Dig, Turns: 20000}, {Kind: spellbook.Light, Turns: 300}}
	_ = spellbook.Age(scene, 500)
	fmt.Println(scene.Memory.Spells)
	// Output:
	// [{dig 19500} {light 0}]
}

// A wizard who is skilled in matter spells knows a book of dig on sight.
func ExampleRecognize() {
	scene := item.NewScene(rng.New(1))
	scene.Hero.Role, scene.Hero.Skills = item.Wizard, map[item.School]item.Skill{item.Matter: item.Skilled}
	_ = spellbook.Recognize(scene)
	for _, kind := range []item.Kind{spellbook.Dig, spellbook.Polymorph} {
		fmt.Println(kind, scene.Identified(item.Book.Of(kind)))
	}
	// Output:
	// dig true
	// polymorph false
}

func ExampleNew() {
	novel, _ := spellbook.New(item.NewScene(rng.New(1)), spellbook.Novel)
	fmt.Println(novel.Name)
	// Output:
	// Monstrous Regiment
}

func ExampleRandom() {
	scene := item.NewScene(rng.New(1))
	for range 3 {
		book, _ := spellbook.Random(scene)
		fmt.Println(book.Beatitude, book.Kind)
	}
	// Output:
	// uncursed cure sickness
	// uncursed chain lightning
	// uncursed wizard lock
}

// NetHack 5.0.0, but with SLASH'EM's charged books.
func ExampleBook_Charge() {
	scene := narrated(1, 4)
	scene.Rules.Books.Charged = true
	book := spellbook.Book{Kind: spellbook.Dig}
	_ = book.Charge(scene, item.Blessed)
	fmt.Println(book.Charges, "charges")
	// Output:
	// A blue light plays over your parchment spellbook.
	// 8 charges
}
