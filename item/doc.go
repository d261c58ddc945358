// Package item connects a game to the library's spellbooks, scrolls and lamps. It has the types
// that they all share: the scene, the hero, items and events.
//
// The library owns the items, the spells that the hero has learned, and which kinds of item the hero
// has identified. The game owns the world: hit points, timers, the map, shop bills and monsters.
//
// # The scene
//
// Every action takes a [Scene], which holds the rules, the dice, the [Hero] and the hero's [Memory].
// A game makes one scene and keeps it. A new scene is ready to play:
//
//	scene := item.NewScene(rng.New(42))
//	paper := scroll.Scroll{Kind: scroll.Earth}
//	result, err := paper.Read(scene)
//
// Functions in the scene let the library look at the game's own data:
//
//	scene.ReadHero = func() item.Hero {
//		return item.Hero{Level: level, Int: 12, Is: timers.Conditions()}
//	}
//	scene.Pack = func([]item.Item) []item.Item { return pack }
//
// # Events
//
// The library never changes the game's world. It sends an [Event] to the scene's [Host], which is
// the game's handler. Events arrive in order, as they happen. Package event has their types, and
// package message turns them into text:
//
//	scene.Host = item.HostFunc(func(e item.Event) {
//		if text := message.English.Text(scene, e); text != "" {
//			fmt.Println(text)
//		}
//		switch e := e.(type) {
//		case *event.Damage:
//			hp -= e.HP
//			e.Killed = hp <= 0
//		case *event.Afflict, *event.Cure:
//			timers.Apply(e)
//		}
//	})
//
// This host has only a hero. In a game with monsters, [Notice.Who] says whom an event is about.
//
// # Questions for the player
//
// A [Prompt] is an event that asks the player something. The host answers by setting its fields. A
// game with an event loop cannot wait for the player inside Handle. It runs the action with [Start],
// which pauses at each prompt:
//
//	run := item.Start(scene, paper.Read)
//	if prompt, ok := run.Prompt().(*event.PickPoint); ok {
//		prompt.Point = &cursor // perhaps many frames later
//		err = run.Resume()
//	}
//
// # Items
//
// An [Item] is a pointer to a book, a scroll, a lamp or a marker. [Gear] describes any other item,
// such as a sword. A game's own type is an Item if it embeds one of these:
//
//	type weapon struct {
//		item.Gear
//		sides int
//	}
//
// Actions change items in place. An item that is used up is marked [State.Gone], and the game then
// removes it from its lists.
//
// A game may store its items by value, as an entity component system does. It then copies them out,
// acts on the copies, and copies them back by [State.Ref]. During one action the scene's lists must
// return the same pointers each time. The item in use must be one of those, and not a second copy.
// An event may report that an item is gone before its effect is over, so free the item's storage
// only after the action has returned.
//
// # Results and errors
//
// When the hero cannot do something, such as read while blind, the action returns a [Result] that
// says so. That is not an error. An error means that the program passed something impossible, such
// as a lamp with negative fuel. The action then has rolled no die and changed nothing.
//
// Some faults show only in the middle of an action. The action then runs to its end and returns the
// error afterwards, so things have changed. One such fault is an impossible answer to a prompt: see
// [ErrAnswer]. Another is an impossible item under a blast that the player has aimed.
//
// # Index
//
// Most games need only these:
//
//   - Setting up: [NewScene], [Scene], [Scene.Deal], [Hero], [Point].
//   - Handling events: [Host], [HostFunc], [Event], [Notice], [Who], [Result].
//   - Asking the player: [Prompt], [Start], [Run], [Scene.Ask].
//   - Items: [Item], [State], [Beatitude], [Type], [Kind], [Class].
//   - Blindness, confusion and the like: [Condition], [Timers].
//   - What the hero knows: [Memory], [Knowledge], [Scene.Identified], [Scene.Look], [Scene.Color].
//
// A larger game also uses these:
//
//   - Weapons, armor and potions: [Gear], [GearOf], [Trait], [Slot], [Erosion], [Weight].
//   - Monsters and the map: [Monster], [Place], [Feature], [Site], [Circle].
//   - Spells and skills: [Role], [School], [Skill], [Spell].
//   - A game's own items that burn, take a charge or spoil: [Light], [Chargeable], [Metered],
//     [Wettable], [Cancellable]. Others are [Shining], [Liftable], [Crafted] and [Studiable].
//   - Checking loaded data: [Memory.Validate], [Looks.Validate], [Hero.Validate].
//
// These are for variants of NetHack only: [Ward], [Memory.Wards], [Study.Cover], [PotionOfAmnesia]
// and [PotionOfGainLevel].
package item
