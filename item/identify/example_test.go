package identify_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/nethack"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// A price leaves three kinds, and discovering another label takes one of them away.
func Example() {
	tracker, err := identify.New(rules.NetHack500())
	check(err)
	kirje := identify.Thing{Class: item.Scroll, Look: "KIRJE"}
	check(tracker.Add(identify.Found{Thing: kirje}))
	check(tracker.Add(identify.Asked{Thing: kirje, Price: 80, Tariff: shop.Tariff{Cha: 12}}))
	odds, err := tracker.Odds(kirje)
	check(err)
	fmt.Println(odds.Kinds)

	check(tracker.Add(identify.Discovered{Type: item.Scroll.Of(scroll.RemoveCurse), Look: "ELAM EBOW"}))
	odds, err = tracker.Odds(kirje)
	check(err)
	fmt.Println(odds.Kinds, "-", odds.Method)
	// Output:
	// remove curse 42.0%, enchant armor 40.7%, enchant weapon 17.2%
	// enchant armor 70.3%, enchant weapon 29.7% - exact
}

// A game gathers what the player is told during a reading.
func ExampleRead() {
	scene := item.NewScene(rng.New(1))
	tracker, err := identify.New(scene.Rules)
	check(err)
	var told identify.Told
	scene.Host = item.HostFunc(func(e item.Event) { told.Hear(scene, e) })

	unknown := scroll.Scroll{Kind: scroll.ScareMonster}
	_, err = unknown.Read(scene)
	check(err)

	thing := identify.ThingOf(scene, &unknown)
	check(tracker.Add(identify.Read{Thing: thing, Is: scene.Hero.Is, Told: told}))
	odds, err := tracker.Odds(thing)
	check(err)
	fmt.Println(thing, "is", odds.Kinds)
	// Output: scroll "XIXAXA XOXAXA XUXAXA" is scare monster 100.0%
}

// Several scrolls announce themselves in the same words, so only the discovery says which this was.
func ExampleDiscovered() {
	scene := item.NewScene(rng.New(1))
	tracker, err := identify.New(scene.Rules)
	check(err)
	var told identify.Told
	scene.Host = item.HostFunc(func(e item.Event) { told.Hear(scene, e) })

	unknown := scroll.Scroll{Kind: scroll.Identify, State: item.State{Known: item.Knowledge{Look: true}}}
	thing := identify.ThingOf(scene, &unknown)
	_, err = unknown.Read(scene)
	check(err)
	check(tracker.Add(identify.Read{Thing: thing, Is: scene.Hero.Is, Told: told}))
	odds, err := tracker.Odds(thing)
	check(err)
	fmt.Println(odds.Kinds)

	for _, t := range scene.Memory.Discoveries {
		check(tracker.Add(identify.Discovered{Type: t, Look: scene.Look(t)}))
	}
	odds, err = tracker.Odds(thing)
	check(err)
	fmt.Println(odds.Kinds)
	// Output:
	// genocide 24.2%, identify 24.2%, charging 24.2%, stinking cloud 24.2%, fire 3.0%, destroy armor 0.1%
	// identify 100.0%
}

// A screen of discoveries lists all that the hero has met.
func ExampleTracker_Things() {
	tracker, err := identify.New(rules.NetHack500())
	check(err)
	check(tracker.Add(identify.Asked{Thing: identify.Thing{Class: item.Scroll, Look: "kirje"}, Price: 20, Tariff: shop.Tariff{Cha: 12}}))
	check(tracker.Add(identify.Found{Thing: identify.Thing{Class: item.Lamp, Look: "lamp", Ref: 7}}))
	for _, thing := range tracker.Things() {
		odds, err := tracker.Odds(thing)
		check(err)
		fmt.Printf("%v: %v\n", thing, odds.Kinds)
	}
	// Output:
	// scroll "KIRJE": identify 100.0%
	// lamp "lamp": oil lamp 75.0%, magic lamp 25.0%
}

// Two labels cannot both be the scroll from a closet.
func ExampleOriginOf() {
	r := rules.NetHack500()
	tracker, err := identify.New(r)
	check(err)
	closet, err := identify.OriginOf(r, func(s *item.Scene) ([]item.Item, error) {
		return nethack.From(s, nethack.Closet, nethack.Setting{})
	})
	check(err)
	for _, label := range []rules.Look{"KIRJE", "THARR"} {
		fmt.Println(tracker.Add(identify.Found{Thing: identify.Thing{Class: item.Scroll, Look: label}, From: closet}))
	}
	// Output:
	// <nil>
	// contradictory evidence: scroll "THARR" was found in a telltale place, but other looks need all the kinds that fit: ["teleportation"]
}

func ExampleTracker_Save() {
	r, lamp := rules.NetHack500(), identify.Thing{Class: item.Lamp, Look: "lamp", Ref: 7}
	tracker, err := identify.New(r)
	check(err)
	check(tracker.Add(identify.Flickered{Thing: lamp}))
	file, err := json.Marshal(tracker.Save())
	check(err)

	var save identify.Save
	check(json.Unmarshal(file, &save))
	tracker, err = save.Restore(r)
	check(err)
	odds, err := tracker.Odds(lamp)
	check(err)
	fmt.Println(odds.Certain())
	// Output: oil lamp true
}

func ExampleTracker_Outlook() {
	tracker, err := identify.New(rules.NetHack500())
	check(err)
	book := identify.Thing{Class: item.Book, Kind: spellbook.Identify, HasBeatitude: true}
	outlook, err := tracker.Outlook(book, item.Hero{Level: 2, Int: 16})
	check(err)
	fmt.Printf("%.2f, at worst %+v\n", outlook.Success, outlook.Worst)
	// Output: 0.75, at worst {HP:0 Strength:0 Helpless:12}
}

// A scroll at 200 zorkmids is mostly trouble.
func ExampleTracker_Advice() {
	tracker, err := identify.New(rules.NetHack500())
	check(err)
	thing := identify.Thing{Class: item.Scroll, Look: "KIRJE", HasBeatitude: true}
	check(tracker.Add(identify.Found{Thing: thing}))
	check(tracker.Add(identify.Asked{Thing: thing, Price: 200, Tariff: shop.Tariff{Cha: 12}}))
	advice, err := tracker.Advice(thing, nil)
	check(err)
	for _, tip := range append(advice.Precautions, advice.Gains...) {
		fmt.Printf("%s %.2f\n", tip.Step, tip.Chance)
	}
	// Output:
	// be-confused 0.56
	// be-ready-to-fight 0.40
	// wear-hard-helmet 0.16
	// avoid-peacefuls 0.16
	// stand-by-monsters 0.13
}

func ExampleProtections() {
	safety, err := identify.Protections(rules.NetHack500(), 7)
	check(err)
	fmt.Println(safety.Needs, safety.Bare.HP, safety.Protected.HP)
	// Output: [gloves magic-resistant teleport-control] 25 0
}

// A wizard tries a scroll that she does not know.
func ExampleWriting() {
	draft, err := identify.Writing(rules.NetHack500(), item.Hero{Role: item.Wizard}, nil, item.Scroll.Of(scroll.Genocide), 50)
	check(err)
	fmt.Printf("%.2f for %d to %d charges\n", draft.Success, draft.LeastInk, draft.MostInk)
	// Output: 0.20 for 15 to 29 charges
}

func ExampleKindsAsked() {
	fmt.Println(identify.KindsAsked(rules.NetHack500(), item.Scroll, shop.Tariff{Cha: 12}, 80))
	// Output: remove curse 39.6%, enchant armor 38.4%, enchant weapon 16.3%, blank paper 5.7%
}
