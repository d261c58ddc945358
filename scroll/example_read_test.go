package scroll_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// listening returns a scene whose host prints what the player is told.
func listening() *item.Scene { return answering(func(item.Event) {}) }

// answering is listening, with a host that also handles the events of one type.
func answering[E item.Event](handle func(E)) *item.Scene {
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

// A blessed scroll improves a cloak, and blesses it too.
func ExampleScroll_Read_enchantArmor() {
	scene := listening()
	cloak := &item.Gear{Class: item.Armor, Noun: "elven cloak", Traits: item.Traits{item.Attuned}, State: item.State{Slot: item.Cloak}}
	scene.Pack = func(dst []item.Item) []item.Item { return append(dst, cloak) }
	paper := scroll.Scroll{Kind: scroll.EnchantArmor, State: item.State{Beatitude: item.Blessed}}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s %+d\n", cloak.Beatitude, cloak.Plus)
	// Output:
	// As you read the scroll, it disappears.
	// Your elven cloak shines silver for some time.
	// What will you call a scroll labeled ZELGO MER?
	// blessed +3
}

// A blessed scroll of destroy armor is a way out of a cursed helmet.
func ExampleScroll_Read_destroyArmor() {
	scene := listening()
	helmet := &item.Gear{Class: item.Armor, Noun: "helmet", State: item.State{Slot: item.Helmet, Beatitude: item.Cursed}}
	scene.Pack = func(dst []item.Item) []item.Item { return append(dst, helmet) }
	paper := scroll.Scroll{Kind: scroll.DestroyArmor, State: item.State{Beatitude: item.Blessed}}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println("gone:", helmet.Gone)
	// Output:
	// As you read the scroll, it disappears.
	// Your helmet falls to dust!
	// gone: true
}

// Read in confusion, the scroll mends a rusty sword and proofs it.
func ExampleScroll_Read_enchantWeapon() {
	scene := listening()
	scene.Hero.Is.Add(item.Confused)
	sword := &item.Gear{Class: item.Weapon, Noun: "long sword", Traits: item.Traits{item.Rusts}}
	sword.Slot, sword.Erosion.Burnt = item.Wielded, 2
	scene.Pack = func(dst []item.Item) []item.Item { return append(dst, sword) }
	paper := scroll.Scroll{Kind: scroll.EnchantWeapon}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", sword.Erosion)
	// Output:
	// As you read the scroll, it disappears.
	// In your confusion you garble the words.
	// A golden shimmer settles over your long sword.
	// Your long sword is whole and sound again.
	// What will you call a scroll labeled DAIYEN FOOELS?
	// {Burnt:0 Corroded:0 Proof:true}
}

// An uncursed scroll reaches the ring on the finger, but not the one in the pack.
func ExampleScroll_Read_removeCurse() {
	scene := listening()
	worn := &item.Gear{Class: item.Ring, State: item.State{Beatitude: item.Cursed, Slot: item.Accessory}}
	loose := &item.Gear{Class: item.Ring, State: item.State{Beatitude: item.Cursed}}
	scene.Pack = func(dst []item.Item) []item.Item { return append(dst, worn, loose) }
	paper := scroll.Scroll{Kind: scroll.RemoveCurse}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println("worn:", worn.Beatitude, "loose:", loose.Beatitude)
	// Output:
	// As you read the scroll, it disappears.
	// You sense that some power is on your side.
	// What will you call a scroll labeled PRATYAVAYAH?
	// worn: uncursed loose: cursed
}

// The player picks the second of two unknown items.
func ExampleScroll_Read_identify() {
	scene := answering(func(e *event.PickItems) { e.Picked = e.Candidates[1:] })
	scene.Pack = func(dst []item.Item) []item.Item {
		return append(dst, &scroll.Scroll{Kind: scroll.Earth}, &lamp.Lamp{Kind: "magic lamp"})
	}
	paper := scroll.Scroll{Kind: scroll.Identify}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// As you read the scroll, it disappears.
	// This is a scroll of identify!
	// Which item will you identify?
	// You identify an uncursed magic lamp.
}

// A blessed scroll fills an empty lamp.
func ExampleScroll_Read_charging() {
	oilLamp := &lamp.Lamp{Kind: "oil lamp"}
	scene := answering(func(e *event.PickItems) { e.Picked = []item.Item{oilLamp} })
	scene.Pack = func(dst []item.Item) []item.Item { return append(dst, oilLamp) }
	paper := scroll.Scroll{Kind: scroll.Charging, State: item.State{Beatitude: item.Blessed}}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println("fuel:", oilLamp.Fuel)
	// Output:
	// As you read the scroll, it disappears.
	// This is a scroll of charging!
	// Which item will you charge?
	// A blue light plays over your lamp.
	// fuel: 1500
}

// The library takes the spells, and asks the game to take the skills.
func ExampleScroll_Read_amnesia() {
	scene := answering(func(e *event.Forget) { fmt.Println("forget", e.What, "up to", e.Count) })
	scene.Memory.Spells = []item.Spell{{Kind: "force bolt", Turns: 9000}, {Kind: "sleep", Turns: 9000}}
	paper := scroll.Scroll{Kind: scroll.Amnesia}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println(scene.Memory.Spells)
	// Output:
	// As you read the scroll, it disappears.
	// forget skills up to 4
	// Your mind wanders off, and comes back lighter.
	// [{force bolt 9000} {sleep 0}]
}

// The game notes the ball and chain, so a second scroll makes the ball heavier.
func ExampleScroll_Read_punishment() {
	var hero *item.Hero
	scene := answering(func(e *event.Afflict) { hero.Is.Add(e.Status) })
	hero = &scene.Hero
	stack := scroll.Scroll{Kind: scroll.Punishment, State: item.State{Count: 2}}
	for !stack.Gone {
		if _, err := stack.Read(scene); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// As you read the scroll, it disappears.
	// As a punishment, an iron ball is chained to you!
	// As you read the scroll, it disappears.
	// Your iron ball puts on weight.
}

// The scroll never tells what it is, so the player is offered to name it.
func ExampleScroll_Read_confuseMonster() {
	scene := answering(func(e *event.OfferName) { e.Name = "red hands" })
	paper := scroll.Scroll{Kind: scroll.ConfuseMonster}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println(scene.Memory.Names[paper.Type()])
	// Output:
	// As you read the scroll, it disappears.
	// Red light gathers on your hands.
	// What will you call a scroll labeled NR 9?
	// red hands
}

// What a letter says is the game's business.
func ExampleScroll_Read_mail() {
	scene := answering(func(*event.Special) { fmt.Println("Come home, all is forgiven.") })
	paper := scroll.Scroll{Kind: scroll.Mail}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// As you read the scroll, it disappears.
	// Come home, all is forgiven.
}

// Blank paper costs the move, but is not used up.
func ExampleScroll_Read_blankPaper() {
	scene := listening()
	paper := scroll.Scroll{Kind: scroll.BlankPaper}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println("gone:", paper.Gone)
	// Output:
	// There is not a word on this scroll.
	// gone: false
}

// The hero aims a blessed scroll at a troll three squares away.
func ExampleScroll_Read_fire() {
	troll := item.Monster{Noun: "troll", At: item.Point{X: 3}, Is: item.Conditions{item.Seen}, HP: 40}
	scene := answering(func(e item.Event) {
		switch e := e.(type) {
		case *event.PickPoint:
			e.Point = &troll.At
		case *event.Damage:
			troll.HP -= e.HP
		}
	})
	scene.Monsters = func(dst []item.Monster) []item.Monster { return append(dst, troll) }
	paper := scroll.Scroll{Kind: scroll.Fire, State: item.State{Beatitude: item.Blessed}}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println("hit points left:", troll.HP)
	// Output:
	// You read the scroll.
	// This is a scroll of fire!
	// Where do you want to center the explosion?
	// Flames billow out with a roar.
	// The flames wash over the troll!
	// hit points left: 20
}

// A cursed scroll brings darkness, and puts out the hero's lamp.
func ExampleScroll_Read_light() {
	scene := answering(func(e *event.Terrain) { fmt.Println(e.Change, "a radius of", e.Radius) })
	scene.Pack = func(dst []item.Item) []item.Item {
		return append(dst, &lamp.Lamp{Kind: "oil lamp", Fuel: 500, Lit: true})
	}
	paper := scroll.Scroll{Kind: scroll.Light, State: item.State{Beatitude: item.Cursed}}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// As you read the scroll, it disappears.
	// Your lamp is snuffed out.
	// The dark closes in on you!
	// darken a radius of 5
}

// With teleport control, the player chooses the square.
func ExampleScroll_Read_teleportation() {
	scene := answering(func(e item.Event) {
		switch e := e.(type) {
		case *event.PickPoint:
			e.Point = &item.Point{X: 40, Y: 12}
		case *event.Teleport:
			fmt.Println("move the hero to", e.At)
		}
	})
	scene.Hero.Is.Add(item.TeleportControl)
	paper := scroll.Scroll{Kind: scroll.Teleportation}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// As you read the scroll, it disappears.
	// Where will you teleport to?
	// move the hero to {40 12}
}

// A confused reader gets a crowd of acid blobs. Seeing them identifies the scroll.
func ExampleScroll_Read_createMonster() {
	scene := answering(func(e *event.Summon) {
		fmt.Println("make", e.Count, "of", e.Species)
		e.Noticed = true
	})
	scene.Hero.Is.Add(item.Confused)
	paper := scroll.Scroll{Kind: scroll.CreateMonster}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	fmt.Println("identified:", scene.Identified(paper.Type()))
	// Output:
	// As you read the scroll, it disappears.
	// In your confusion you garble the words.
	// make 13 of acid blob
	// identified: true
}

// The wolf becomes a pet. The soldier only calms down.
func ExampleScroll_Read_taming() {
	scene := answering(func(e *event.Sway) { fmt.Println(e.Who.Noun, "is", e.Mood) })
	scene.Monsters = func(dst []item.Monster) []item.Monster {
		return append(dst,
			item.Monster{Noun: "wolf", At: item.Point{X: -1}, Is: item.Conditions{item.Seen}},
			item.Monster{Noun: "soldier", At: item.Point{X: 1}, Is: item.Conditions{item.Seen, item.Untameable}})
	}
	paper := scroll.Scroll{Kind: scroll.Taming}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// As you read the scroll, it disappears.
	// wolf is peaceful
	// wolf is tame
	// soldier is peaceful
	// You are in friendlier company now.
}

// A jackal in view takes fright.
func ExampleScroll_Read_scareMonster() {
	scene := listening()
	scene.Monsters = func(dst []item.Monster) []item.Monster {
		return append(dst, item.Monster{Noun: "jackal", At: item.Point{X: 4}, Is: item.Conditions{item.Seen, item.InView}})
	}
	paper := scroll.Scroll{Kind: scroll.ScareMonster}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// As you read the scroll, it disappears.
	// Maniacal laughter rings out beside you.
	// What will you call a scroll labeled XIXAXA XOXAXA XUXAXA?
}

// In a corridor there is room for three boulders, and a hard helmet saves the hero from one.
func ExampleScroll_Read_earth() {
	scene := answering(func(e item.Event) {
		switch e := e.(type) {
		case *event.Fits:
			e.OK = e.At.Y == 0
		case *event.Terrain:
			fmt.Println(e.Change, "at", e.At)
		case *event.Damage:
			fmt.Println("lose", e.HP, "hit points")
		}
	})
	scene.Hero.Is.Add(item.WearsHardHelmet)
	paper := scroll.Scroll{Kind: scroll.Earth}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// As you read the scroll, it disappears.
	// The ceiling groans above you!
	// drop-boulder at {-1 0}
	// drop-boulder at {1 0}
	// Falling rock crashes onto you, but your helmet takes the worst.
	// drop-boulder at {0 0}
	// lose 2 hit points
}

// The player types a name, and the game looks it up in its own bestiary.
func ExampleScroll_Read_genocide() {
	scene := answering(func(e item.Event) {
		switch e := e.(type) {
		case *event.Text:
			e.Answer = " Master  Lich"
		case *event.Species:
			if strings.EqualFold(e.Word, "master lich") {
				e.Matches = []event.Breed{{Name: "master lich"}}
			}
		}
	})
	paper := scroll.Scroll{Kind: scroll.Genocide}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// As you read the scroll, it disappears.
	// This is a scroll of genocide!
	// Which species shall be wiped out?
	// Every last master lich is gone from the world.
}

// The player centers the cloud four squares to the east.
func ExampleScroll_Read_stinkingCloud() {
	scene := answering(func(e item.Event) {
		switch e := e.(type) {
		case *event.PickPoint:
			e.Point = &item.Point{X: e.At.X + 4, Y: e.At.Y}
		case *event.Cloud:
			fmt.Println(e.Squares, "squares around", e.At, "for", e.Turns, "turns")
		}
	})
	paper := scroll.Scroll{Kind: scroll.StinkingCloud}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// As you read the scroll, it disappears.
	// This is a scroll of stinking cloud!
	// Where shall the cloud rise?
	// A foul cloud wells up.
	// 15 squares around {4 0} for 5 turns
}

// The game says that there are coins on the level.
func ExampleScroll_Read_goldDetection() {
	scene := answering(func(e *event.Find) {
		if e.What == event.Coins {
			e.Found = event.Elsewhere
		}
	})
	paper := scroll.Scroll{Kind: scroll.GoldDetection}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// As you read the scroll, it disappears.
	// You sense where the coins of this level lie.
}

// There is no food to find, but a blessed scroll still sharpens the nose.
func ExampleScroll_Read_foodDetection() {
	scene := answering(func(e *event.Afflict) { fmt.Println("gain", e.Status) })
	paper := scroll.Scroll{Kind: scroll.FoodDetection, State: item.State{Beatitude: item.Blessed}}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// As you read the scroll, it disappears.
	// You wrinkle your nose, and it begins to tingle.
	// What will you call a scroll labeled YUM YUM?
	// gain food-sense
}

// A cursed scroll shows only scraps of the map.
func ExampleScroll_Read_magicMapping() {
	scene := answering(func(e *event.Reveal) { fmt.Println("show the", e.What, "in part:", e.Garbled) })
	paper := scroll.Scroll{Kind: scroll.MagicMapping, State: item.State{Beatitude: item.Cursed}}
	if _, err := paper.Read(scene); err != nil {
		log.Fatal(err)
	}
	// Output:
	// As you read the scroll, it disappears.
	// Scraps of the level's plan drift through your mind.
	// show the map in part: true
	// The details slip away before you can fix them.
}
