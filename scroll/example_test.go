package scroll_test

import (
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// told returns a scene whose host prints what the player is told.
func told() *item.Scene { return narrated(func(item.Event) {}) }

// narrated is told, with a host that also handles the events of one type.
func narrated[E item.Event](handle func(E)) *item.Scene {
	scene := item.NewScene(rng.New(2))
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
		if e, ok := e.(E); ok {
			handle(e)
		}
	})
	return scene
}

// A hero reads an unknown scroll, which turns out to be fire.
func Example() {
	hp := 16
	scene := item.NewScene(rng.New(2))
	scene.Host = item.HostFunc(func(e item.Event) {
		if text := message.English.Text(scene, e); text != "" {
			fmt.Println(text)
		}
		if wound, ok := e.(*event.Damage); ok {
			hp -= wound.HP
		}
	})
	paper := scroll.Scroll{Kind: scroll.Fire}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println("hit points:", hp, "identified:", scene.Identified(paper.Type()))
	// Output:
	// You read the scroll.
	// The scroll erupts in a tower of flame!
	// Flames billow out with a roar.
	// hit points: 13 identified: true
}

// A game adds a scroll of frost to its own copy of the rules. It is dealt a label, written and read like
// any other, and its effect is left to the game.
func Example_homeMade() {
	const frost item.Kind = "frost"
	house := rules.NetHack500()
	house.Scrolls.Rows = append(house.Scrolls.Rows, rules.ScrollRow{
		Row:    rules.Row{Kind: frost, Frequency: 20, Price: 100, Weight: 5, Color: "white", Traits: rules.Traits{rules.Magical}},
		Effect: rules.EffectCustom, Ink: 8,
	})
	if err := house.Validate(); err != nil {
		log.Fatal(err)
	}

	scene := narrated(func(e item.Event) {
		switch e := e.(type) {
		case *event.Text:
			e.Answer = "frost"
		case *event.Special:
			if e.About.Kind == frost {
				fmt.Println("Ice creeps over the floor.")
				e.Obvious = true
			}
		}
	})
	scene.Rules = house
	if err := scene.Deal(); err != nil {
		log.Fatal(err)
	}
	fmt.Println("label:", scene.Look(item.Scroll.Of(frost)))

	scene.Memory.Discover(item.Scroll.Of(frost)) // writing an unknown kind mostly fails
	blank := scroll.Scroll{Kind: scroll.BlankPaper}
	written, err := blank.Write(scene, &marker.Marker{Charges: 30})
	if err != nil {
		log.Fatal(err)
	}
	if _, err := written.Made.(*scroll.Scroll).Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// label: LEP GEX VEN ZEA
	// Which scroll will you write?
	// You have written a scroll of frost.
	// As you read the scroll, it disappears.
	// Ice creeps over the floor.
}

// About one new scroll in eight is blessed, and as many are cursed.
func ExampleNew() {
	scene := item.NewScene(rng.New(2))
	made := map[item.Beatitude]int{}
	for range 800 {
		paper, err := scroll.New(scene, scroll.Identify)
		if err != nil {
			log.Fatal(err)
		}
		made[paper.Beatitude]++
	}
	fmt.Println(made)
	// Output: map[uncursed:615 blessed:94 cursed:91]
}

// Three scrolls lie on a new level, under this game's labels.
func ExampleRandom() {
	scene := item.NewScene(rng.New(2))
	if err := scene.Deal(); err != nil {
		log.Fatal(err)
	}
	for range 3 {
		paper, err := scroll.Random(scene)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(scene.Look(paper.Type()), "is", paper.Kind)
	}
	// Output:
	// GNIK SISI VLE is scare monster
	// PRIRUTSENIE is light
	// LOREM IPSUM is punishment
}

// A game's shrine charges a wand as a blessed scroll would.
func ExampleCharge() {
	scene := told()
	wand := &item.Gear{Class: item.Wand, Noun: "wand of digging", Traits: item.Traits{item.Aimed}}
	if err := scroll.Charge(scene, wand, item.Blessed); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("(%d:%d)\n", wand.Recharged, wand.Charges)
	// Output:
	// Your wand of digging gleams for an instant.
	// (1:6)
}

// The hero writes a known scroll onto one of three blank ones.
func ExampleScroll_Write() {
	scene := narrated(func(e *event.Text) { e.Answer = "magic mapping" })
	scene.Memory.Discover(item.Scroll.Of(scroll.MagicMapping))
	blanks, pen := scroll.Scroll{Kind: scroll.BlankPaper, State: item.State{Count: 3}}, marker.Marker{Charges: 30}
	result, err := blanks.Write(scene, &pen)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("made:", result.Made.Type().Kind, "blanks:", blanks.Count, "ink:", pen.Charges)
	// Output:
	// Which scroll will you write?
	// You have written a scroll of magic mapping.
	// made: magic mapping blanks: 2 ink: 24
}

// A dip in a fountain turns two useless scrolls into paper to write on.
func ExampleScroll_Wet() {
	scene := told()
	stack := scroll.Scroll{Kind: scroll.Amnesia, State: item.State{Count: 2}}
	if err := stack.Wet(scene, item.Dipped); err != nil {
		log.Fatal(err)
	}
	fmt.Println(stack.Count, stack.Kind)
	// Output:
	// Water washes the writing off your scrolls.
	// 2 blank paper
}

// Cancellation takes the writing and the curse, and the player is told nothing.
func ExampleScroll_Cancel() {
	scene := told()
	paper := scroll.Scroll{Kind: scroll.Genocide, State: item.State{Beatitude: item.Cursed}}
	if err := paper.Cancel(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println(paper.Beatitude, paper.Kind)
	// Output: uncursed blank paper
}

// A blessed scroll of scare monster survives two pickups.
func ExampleScroll_PickUp() {
	scene := told()
	paper := scroll.Scroll{Kind: scroll.ScareMonster, State: item.State{Beatitude: item.Blessed}}
	for pickup := 1; !paper.Gone; pickup++ {
		fmt.Println("pickup", pickup)
		if err := paper.PickUp(scene); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// pickup 1
	// pickup 2
	// pickup 3
	// At your touch the scroll crumbles away.
	// What will you call a scroll labeled XIXAXA XOXAXA XUXAXA?
}

// The hero stands on a scroll of scare monster, and a soldier ant comes up.
func ExampleScroll_Scare() {
	scene := narrated(func(e *event.Afflict) { fmt.Println(e.Status, "for", e.Turns, "turns") })
	underfoot := scroll.Scroll{Kind: scroll.ScareMonster}
	ant := item.Monster{Noun: "soldier ant", At: item.Point{X: 1}, Is: item.Conditions{item.Seen}}
	if _, err := underfoot.Scare(scene, &ant); err != nil {
		log.Fatal(err)
	}
	// Output:
	// The soldier ant takes fright.
	// fleeing for 8 turns
}

// A badly hurt gnome escapes, and the hero learns what the scroll was.
func ExampleScroll_MonsterRead() {
	scene := narrated(func(e *event.Teleport) { fmt.Println("move the", e.Who.Noun, "to a", e.To) })
	paper := scroll.Scroll{Kind: scroll.Teleportation}
	gnome := item.Monster{Noun: "gnome", At: item.Point{X: 2}, Is: item.Conditions{item.Seen}, HP: 2, MaxHP: 12}
	spentMove, err := paper.MonsterRead(scene, &gnome)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("spent its move:", spentMove, "identified:", scene.Identified(paper.Type()))
	// Output:
	// The gnome reads out a scroll labeled VENZAR BORGAVVE!
	// move the gnome to a random-square
	// spent its move: true identified: true
}

// A dwarf would rather burn than turn into slime.
func ExampleScroll_MonsterUnslime() {
	scene := told()
	paper := scroll.Scroll{Kind: scroll.Fire}
	dwarf := item.Monster{Noun: "dwarf", At: item.Point{X: 3}, Is: item.Conditions{item.Seen, item.Slimed}}
	if err := paper.MonsterUnslime(scene, &dwarf, false); err != nil {
		log.Fatal(err)
	}
	// Output:
	// The dwarf reads out a scroll labeled ANDOVA BEGARIN!
	// Flames billow out with a roar.
	// The flames wash over the dwarf!
	// The fire sears the slime off the dwarf.
}

// The hero drops two of five scrolls.
func ExampleScroll_Split() {
	stack := scroll.Scroll{Kind: scroll.Light, State: item.State{Count: 5}}
	dropped, err := stack.Split(2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("kept:", stack.Count, "dropped:", dropped.Count)
	// Output: kept: 3 dropped: 2
}

// A scroll that is picked up joins the stack in the pack.
func ExampleScroll_Join() {
	stack, found := scroll.Scroll{Kind: scroll.Light, State: item.State{Count: 2}}, scroll.Scroll{Kind: scroll.Light}
	if _, err := stack.Join(item.NewScene(rng.New(1)), &found); err != nil {
		log.Fatal(err)
	}
	fmt.Println("stack:", stack.Count, "the other is gone:", found.Gone)
	// Output: stack: 3 the other is gone: true
}
