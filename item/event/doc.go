// Package event has the types of what a game must carry out or answer. A host gets
// a pointer to one of them, or a bare *[item.Notice] that only has something to tell.
// A field marked "Reply" is for the host to set, and arrives with its preset.
//
// A game that handles five already plays: [Damage], [Afflict], [Teleport], [Lose] and
// [PickPoint]. Each further one makes it more complete, and any may be ignored: without
// [Gain] a written item is lost, and without [Species] genocide knows no monster. Later releases
// may add types and fields.
//
//   - Creatures: [Damage], [Heal], [Afflict], [Cure], [Adjust], [Energy], [Exercise],
//     [Conduct], [Teleport], [Sway], [Die].
//   - The world: [Summon], [Noise], [Terrain], [Cloud], [Explode], [Reveal], [Forget],
//     [Genocide], [Special].
//   - Items: [Lose], [Gain], [Grant], [Change], [Handle], [Bill].
//   - Prompts for the player: [Confirm], [PickPoint], [PickLevel], [PickItems], [PickOne],
//     [Text], [OfferName].
//   - Queries for the game: [Fits], [Find], [Species].
package event
