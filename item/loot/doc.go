// Package loot has the calls that work on items of every class: carrying and using them, letting time
// pass, making them, and saving them. Most games need little else.
//
// # The hero's pack
//
// A [Pack] is a list of items, with the verbs that every game has:
//
//	held, err := pack.PickUp(scene, it)
//	result, err := pack.Use(scene, held)
//
// Use reads a scroll or a book, or lights a lamp. A book takes several turns, so call [Pack.Continue]
// for as long as the result is Busy. Call [TickLevel] once a turn, to burn lights and age spells.
//
// # Making items
//
// [Random] makes an item for a level. No event announces a new item, so you put it into the world
// yourself. The chances are in [rules.Loot] and [rules.RoleRow], and your own kinds take part like any
// other.
//
// # Index
//
//   - To carry and use items: [Pack.PickUp], [Pack.Use], [Pack.Continue], [Pack.Drop], [Pack.Sweep],
//     [Pack.Lights].
//   - To let a turn pass: [TickLevel], or [Tick] for the hero alone.
//   - To make items: [New] for one kind, [Random] for a level, [Stock] for a shop, [Kit] for a new
//     hero, and [Grant] for a wish.
//   - To learn what your host must handle: [Events], [Playable].
//   - To save a game: [NewSave], [Save.Restore]. A [Save] goes through encoding/json or encoding/gob,
//     alone or inside your own struct. So does a [Pack], such as a pile on the floor.
package loot
