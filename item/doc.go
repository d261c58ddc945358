// Package item is the vocabulary that books, scrolls and lamps share with the
// game around them.
//
// # The scene
//
// Every action takes a [Scene]: the rules, the dice, the [Hero], and what the
// library remembers for that hero in a [Memory]. The library owns items, spell
// memory and discoveries. The game owns the world: hit points, timers, the map,
// the bill and the monsters.
//
// # Events
//
// Whatever the game must do or tell reaches its [Host] as an [Event], in order, as
// it happens. Package event has the types and package message has the words. A
// question for the player is a [Prompt]; a game whose loop cannot wait for the
// answer runs the action with [Start].
//
// # Items
//
// An [Item] is a pointer to a book, scroll, lamp or marker, or to the [Gear] that
// describes anything else. Items change in place, and one that is used up is marked
// [State.Gone]. A game's own type is an Item if it embeds one of those, and joins in
// charging, water and fire through [Chargeable], [Wettable] and [Light].
//
// A game that stores components by value, as an ECS does, copies them out, acts, and
// copies them back by [State.Ref], which the library never assigns. Throughout one action
// the scene's lists must give the same pointers, and the item in use must be one of those
// and not a second copy. An [Event] may report an item gone before its effect is over, so
// free its storage only when the action has ended.
//
// # Results and errors
//
// A refusal, such as being too blind to read, is a [Result] and not an error. An
// error means that the program passed something impossible. It comes before any die
// is rolled or anything is changed. The exception is what shows only in mid-action: after
// an impossible answer to a prompt the action runs to its end as if the player had declined,
// and then returns [ErrAnswer]. An impossible item under a blast that the player has aimed is
// likewise reported at the end.
package item
