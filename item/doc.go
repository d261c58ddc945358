// Package item connects a game to the library's spellbooks, scrolls and lamps. The library owns the items and what
// the hero has learned. The game owns the world: hit points, the map and the monsters.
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
// A game makes one scene and keeps it. It holds the rules, the dice, the hero and the hero's [Memory]:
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
// # Items
//
// An item is a pointer to a book, a scroll, a lamp, a marker or Gear, or to a type of your own that embeds one.
// Actions change items in place, and mark one that is used up as [State.Gone].
//
// # Results and errors
//
// When the hero cannot do something, such as read while blind, the action's [Result] says so. An error means that
// the program passed something impossible, and the action has rolled no die and changed nothing. There are two
// exceptions, in which it runs to its end first: [ErrAnswer], and an impossible item under an aimed explosion.
package item
