// Package event has the types of the events that the library sends to your game.
//
// # Main names
//
//   - [Damage], [Heal], [Afflict], [Cure] and [Teleport] happen to a creature.
//   - [Lose], [Gain] and [Change] happen to an item.
//   - [Summon], [Terrain] and [Reveal] happen to the level.
//   - [Confirm], [PickPoint] and [PickItems] ask the player.
//   - [Special] leaves an effect to your own code.
//
// # Handling events
//
// The library calls your [item.Host] with each event, and the host switches on its type:
//
//	switch e := e.(type) {
//	case *event.Damage:
//		victim := creatureOf(e.Who)
//		victim.HP -= e.HP
//		e.Killed = victim.HP <= 0
//	case *event.Confirm:
//		e.Yes = askPlayer(message.English.Text(scene, e))
//	}
//
// Every event embeds an [item.Notice], which has its id and the Item, creature (Who) and square (At) that it is
// about. A field whose comment starts with "Reply" is for the host to set, and arrives with a default.
//
// A host may ignore any event, and that effect then does not happen. The function loot.Events lists those that
// each kind of item needs. Later releases may add types and fields.
package event
