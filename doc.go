// Package inkwick gives a roguelike NetHack's spellbooks, scrolls and lamps, exact to the die, in
// three NetHack versions and eleven variants. This package has no API: it is the map of the others.
//
// # Start here
//
// A game makes an [item.Scene], with its own dice and a host that handles events, and calls a method of
// an item. The example below reads a book.
//
//   - [spellbook], [scroll] and [lamp] each have a plain struct whose methods are what can be done with it.
//   - [item] has the scene, the hero and the host, and pauses an action at a prompt.
//   - [event] has the types of what the game must carry out or answer, and [notice] their ids.
//   - [message] words any event in English or Chinese.
//   - [rng] is the dice.
//
// # The rest of an item's life
//
//   - [loot] makes random items, starting kits and shop stock, passes turns, and saves a game.
//   - [name] formats and parses inventory lines and wishes.
//   - [shop] has prices, offers and fees.
//   - [marker] is the magic marker.
//   - [fire] is a blast, and what any fire does to items.
//
// # Designing and testing
//
//   - [rules] holds the games as data, for choosing one or making house rules; [quirk] is its small print.
//   - [odds] gives the exact odds of any function of the dice.
//   - [identify] works out what an unknown item may be.
//   - [itemtest] and [rngtest] are for property tests and fuzzing of a game.
//
// [spellbook]: https://pkg.go.dev/github.com/inkwick/inkwick/spellbook
// [scroll]: https://pkg.go.dev/github.com/inkwick/inkwick/scroll
// [lamp]: https://pkg.go.dev/github.com/inkwick/inkwick/lamp
// [item]: https://pkg.go.dev/github.com/inkwick/inkwick/item
// [event]: https://pkg.go.dev/github.com/inkwick/inkwick/item/event
// [notice]: https://pkg.go.dev/github.com/inkwick/inkwick/item/notice
// [message]: https://pkg.go.dev/github.com/inkwick/inkwick/item/message
// [rng]: https://pkg.go.dev/github.com/inkwick/inkwick/rng
// [loot]: https://pkg.go.dev/github.com/inkwick/inkwick/item/loot
// [name]: https://pkg.go.dev/github.com/inkwick/inkwick/item/name
// [shop]: https://pkg.go.dev/github.com/inkwick/inkwick/item/shop
// [marker]: https://pkg.go.dev/github.com/inkwick/inkwick/item/marker
// [fire]: https://pkg.go.dev/github.com/inkwick/inkwick/item/fire
// [rules]: https://pkg.go.dev/github.com/inkwick/inkwick/item/rules
// [quirk]: https://pkg.go.dev/github.com/inkwick/inkwick/item/rules/quirk
// [odds]: https://pkg.go.dev/github.com/inkwick/inkwick/rng/odds
// [identify]: https://pkg.go.dev/github.com/inkwick/inkwick/item/identify
// [itemtest]: https://pkg.go.dev/github.com/inkwick/inkwick/item/itemtest
// [rngtest]: https://pkg.go.dev/github.com/inkwick/inkwick/rng/rngtest
// [item.Scene]: https://pkg.go.dev/github.com/inkwick/inkwick/item#Scene
package inkwick

import _ "github.com/inkwick/inkwick/rng" // so that "go get" of this path alone fetches all that the library needs
