// Package loot does what needs every class of item: it says where books, scrolls,
// lamps and markers come from, lets time pass for a whole pack, and saves a game.
//
// # Making items
//
//   - [New] makes an item of any of the library's classes.
//   - [Random] and [Stock] fill a dungeon and its shops. Most of what comes up is the
//     game's to make, and the [Find] then says only of which class.
//   - [Kit] equips a new hero.
//   - [Gift] and [Sacrifice] are a god's favors.
//   - [From] has what particular places and creatures hold.
//   - [Grant] grants a wish.
//
// The caller puts what it gets into the world: no event announces a new item. The
// tables are in [rules.Loot] and [rules.RoleRow], and home-made kinds take part like
// any other. [item.Scene.Deal] shuffles the appearances.
//
// # Each turn
//
// [Tick] burns the pack's lamps and ages the hero's spells.
//
// # Saving
//
// A [Save] holds the library's part of a game, and goes through encoding/json or
// encoding/gob alone or in a game's own struct. A [Pack] does the same for any further
// list of items, such as a pile on the floor.
package loot
