// Package item connects a game to the library's spellbooks, scrolls and lamps. The library owns the items and what
// the hero has learned. The game owns the world: hit points, timers, the map, shop bills and monsters.
//
// # Main names
//
//   - [Scene] is what every action takes, and [NewScene] makes one.
//   - [Hero], [Monster] and [Gear] describe the game's own creatures and things.
//   - [Host] is the game's handler for each [Event]. [Start] pauses an action while the player answers a [Prompt].
//   - [Item] is anything that can be carried, and [State] has the fields that all items share.
//   - [Timers] counts down each [Condition], such as blindness.
//
// # The scene
//
// A scene holds the rules, the dice, the hero and the hero's [Memory]. A game makes one and keeps it. A new scene
// is ready to play:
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
// The library never changes the game's world. It sends events to the host, in order, as they happen. Package event
// has their types, and package message turns them into text:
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
// In a game with monsters, [Notice.Who] says whom an event is about.
//
// # Questions for the player
//
// The host answers a prompt by setting its fields. A game with an event loop cannot wait for the player inside the
// host, so it runs the action with Start:
//
//	run := item.Start(scene, paper.Read)
//	if prompt, ok := run.Prompt().(*event.PickPoint); ok {
//		prompt.Point = &cursor // perhaps many frames later
//		err = run.Resume()
//	}
//
// # Items
//
// An item is a pointer to a book, a scroll, a lamp, a marker or Gear, or to a type of your own that embeds one:
//
//	type weapon struct {
//		item.Gear
//		Sides int
//	}
//
// Actions change items in place, and mark one that is used up as [State.Gone].
//
// A game that stores items by value acts on copies, and copies them back by [State.Ref] after the action has
// returned, even if an event has reported one gone. During the action, the scene's lists must return the same
// pointers each time, including that of the item in use.
//
// # Results and errors
//
// When the hero cannot do something, such as read while blind, the action's [Result] says so. An error means that
// the program passed something impossible, such as a lamp with negative fuel. The action then has rolled no die and
// changed nothing.
//
// Two faults show only in the middle of an action, which runs to its end before it returns the error: an impossible
// answer ([ErrAnswer]), and an impossible item under an explosion that the player has aimed.
package item
