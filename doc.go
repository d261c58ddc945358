// Package inkwick gives a roguelike its spellbooks, spells, scrolls and lamps. They follow NetHack's
// rules exactly, or rules of your own. This package has no API. It explains the library's words, and
// says which package does what.
//
// A game makes one scene, gives it a host, and calls a method of an item. The examples below read a
// book of NetHack's and a scroll of a game's own in that way.
//
// # Words
//
// The hero is the player's character. A kind is what an item is, such as "scroll of fire". Five more
// words have a special meaning throughout the library:
//
//   - The scene holds what an action needs: the rules, the dice, the hero, and functions that give the
//     game's map, items and monsters. It is an [item.Scene], and every action takes it.
//   - The host is your game's event handler, an [item.Host]. The library changes only items and what
//     the hero remembers. It sends the host an event for everything else, such as damage or a question
//     for the player.
//   - A ruleset is one game's kinds of item and its settings, as data. It is a [rules.Ruleset]. NetHack
//     5.0.0 is the default, and [rules.Blank] is an empty one for a game of your own.
//   - A look is how a kind appears until the hero has identified it: the label of a scroll, or the cover
//     of a book. Each new game shuffles the looks.
//   - An item's beatitude says whether it is blessed, cursed or neither ("uncursed"). A blessed item
//     works better, and a cursed one works badly. The player often does not know which it is. See
//     [item.Beatitude].
//
// # Packages that most games use
//
//   - [item] has the scene, the hero, the host and timers for conditions. Read it first.
//   - [spellbook], [scroll] and [lamp] each have one plain struct, whose methods are what the hero can do
//     with it.
//   - [spell] casts what the hero has learned from books, and lets monsters cast.
//   - [loot] has the hero's pack, the items on the floor and their light, random items, the passing of
//     turns, and saves.
//   - [event] has the types of event that the host gets, and [notice] has their ids.
//   - [message] turns any event into English, Chinese or your own words.
//   - [rules] has the rulesets, and reads one from JSON. A game's own spells, potions and wands are data there.
//   - [rng] is the dice.
//
// # Packages for a larger game
//
//   - [fire] carries out explosions, and what fire, cold and lightning do to items.
//   - [name] formats and parses inventory lines and wishes.
//   - [shop] has prices, offers and fees.
//   - [marker] is the tool that writes scrolls and books.
//   - [nethack] has what only a clone of NetHack or of a variant needs, such as gods' gifts.
//
// # Packages for designing and testing
//
//   - [odds] gives the exact odds of any function of the dice.
//   - [itemtest] and [rngtest] help with property tests and fuzzing of a game.
//   - [identify] works out what an unknown item may be. [dump] reads its evidence from a real game's text.
//
// [spellbook]: https://pkg.go.dev/github.com/inkwick/inkwick/spellbook
// [spell]: https://pkg.go.dev/github.com/inkwick/inkwick/spellbook/spell
// [dump]: https://pkg.go.dev/github.com/inkwick/inkwick/item/dump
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
// [nethack]: https://pkg.go.dev/github.com/inkwick/inkwick/item/nethack
// [odds]: https://pkg.go.dev/github.com/inkwick/inkwick/rng/odds
// [identify]: https://pkg.go.dev/github.com/inkwick/inkwick/item/identify
// [itemtest]: https://pkg.go.dev/github.com/inkwick/inkwick/item/itemtest
// [rngtest]: https://pkg.go.dev/github.com/inkwick/inkwick/rng/rngtest
// [item.Scene]: https://pkg.go.dev/github.com/inkwick/inkwick/item#Scene
// [item.Host]: https://pkg.go.dev/github.com/inkwick/inkwick/item#Host
// [item.Beatitude]: https://pkg.go.dev/github.com/inkwick/inkwick/item#Beatitude
// [rules.Ruleset]: https://pkg.go.dev/github.com/inkwick/inkwick/item/rules#Ruleset
// [rules.Blank]: https://pkg.go.dev/github.com/inkwick/inkwick/item/rules#Blank
package inkwick

import _ "github.com/inkwick/inkwick/rng" // so that "go get" of this path alone fetches all that the library needs
