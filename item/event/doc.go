// Package event has the types of the events that the library sends to your game.
//
// The library keeps track of items, and your game keeps track of everything else. When reading a
// scroll should hurt a monster or move the hero, the library calls your [item.Host] with an event.
// The host switches on the event's type:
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
// Every event embeds an [item.Notice], which has its id and the item, creature and square that it
// is about. The comments here call those Item, Who and At. An event that only tells the player
// something is a plain *item.Notice.
//
// A field whose comment starts with "Reply" is for the host to set. It arrives with a default,
// which applies if the host leaves it alone.
//
// A host may ignore any event, and that effect then does not happen. For example, a written scroll
// is lost unless the host handles [Gain], and genocide finds no monster unless it answers
// [Species]. Later releases may add types and fields.
//
// # Index
//
// Start with [Damage], [Afflict], [Cure], [Teleport], [Lose] and [PickPoint]. Many scrolls and spells
// need more than those. The function Events in package loot lists the events that each kind can send.
//
//   - Something happens to a creature: [Damage], [Heal], [Afflict], [Cure], [Teleport], [Adjust],
//     [Energy], [Exercise], [Sway], [Die], [Conduct].
//   - Something happens to the level: [Summon], [Noise], [Terrain], [Cloud], [Explode], [Reveal],
//     [Forget], [Genocide].
//   - Something happens to an item: [Lose], [Gain], [Change], [Grant], [Handle], [Bill].
//   - The hero casts a spell: [Zap], [Trail], [Kill], [Affect], [Protect], [Belongings], [Advance].
//   - One of your own scrolls or spells takes effect: [Special].
//   - A prompt asks the player: [Confirm], [PickPoint], [PickDirection], [PickItems], [PickLevel],
//     [PickOne], [Text], [OfferName].
//   - A query asks your game about its map or monsters: [Fits], [Find], [Species].
package event
