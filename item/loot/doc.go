// Package loot has the calls that work on items of every class. Most games need little else.
//
// # Main names
//
//   - [Pack] is what the hero carries, and [Pack.UseWhile] uses an item.
//   - [Floor] is what lies on a level. [Floor.Tick] lets a turn pass, and [Floor.Light] says what is lit.
//   - [Random] makes an item for a level, and [Kit] equips a new hero.
//   - [NewSave] and [Save.Restore] save and load a game.
//
// # A turn
//
// Tell the scene about the pack and the floor once. Items that are used up or destroyed then leave both
// by themselves.
//
//	scene.Pack, scene.Floor = pack.List, floor.List
//
// Each command is one call, and so is the end of the turn:
//
//	held, err := floor.PickUp(scene, &pack, it)
//	result, err := pack.UseWhile(scene, held, passTurn)
//	err = floor.Drop(scene, &pack, held)
//
//	err = floor.Tick(scene, 1)
//	light, err := floor.Light(scene)
//
// # Making items
//
// [New] makes one kind, [Stock] fills a shop, and [Grant] answers a wish. No event announces a new item,
// so put it into the world yourself, as with [Floor.Put]. [Events] lists what a host must handle for a
// ruleset's items.
package loot
