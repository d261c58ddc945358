// Package identify works out what unidentified books, scrolls and lamps may be, from only what the player
// has seen. Use it for a hint system, a bot, or a tool for players.
//
// # Main names
//
//   - [Tracker] keeps the clues of one game, and [New] makes one.
//   - [Tracker.Add] takes a piece of [Evidence] about a [Thing], which is an item as the player sees it.
//   - [Tracker.Odds] says what a thing may be, and [Tracker.Advice] how to try it safely.
//
// # Tracking
//
// In each game, every kind of scroll gets a random label and every kind of spellbook a random cover. A
// player who finds a "scroll labeled KIRJE" must work out what it is. A [Tracker] does that. Give it each
// clue, and ask it for the odds:
//
//	tracker, err := identify.New(scene.Rules)
//	thing := identify.ThingOf(scene, scroll)
//	err = tracker.Add(identify.Found{Thing: thing})
//	err = tracker.Add(identify.Asked{Thing: thing, Price: 80, Tariff: shop.Tariff{Cha: 12}})
//	odds, err := tracker.Odds(thing)
//
// # Evidence
//
// A tracker never sees a scene or an event, because those hold the truth. It gets [Evidence] about a
// [Thing]. These types are evidence:
//
//   - About any item: [Found], [Asked], [Offered] and [Discovered]. Use [Narrowed] for your game's own
//     clues, and [OriginOf] to say where an item was found.
//   - About a scroll: [Read], [PickedUp], [StoodOn] and [MonsterRead].
//   - About a book: [Opened] and [Studied].
//   - About a lamp: [Flickered] and [Rubbed].
//
// [Tracker.AddDump] takes all the evidence in text from a real game, in one call.
//
// Add [Discovered] whenever the hero identifies a kind. [Read] alone is not enough. It knows which message
// the player saw, but not the names in it, and every scroll that announces its kind uses the same message.
//
// The tracker weighs evidence by playing the real rules for each kind, with every possible roll of the
// dice. Your own rules and kinds therefore count like any other. It also tries every value of what the
// player cannot know, such as whether a scroll is cursed.
//
// # Odds
//
// No two kinds share a label or a cover, and some labels and covers go unused. Evidence about one label
// therefore changes the [Odds] of the others. Each result says by which [Method] it was found. Whether a
// kind is impossible or certain is always exact. [Tracker.Things] lists everything that the tracker has
// evidence about.
//
// # Strategy
//
//   - [Tracker.Outlook] gives the chance that reading a book succeeds, and the worst that can happen.
//   - [Protections] says what makes the books of a level safe to read.
//   - [Writing] gives the chance that writing a scroll or book succeeds, and the ink that it takes.
//   - [KindsAsked] and [KindsOffered] list the kinds that have a price.
//   - [Tracker.Advice] gives a scroll's risks, the precautions, and how to gain most from it.
//
// # Saving
//
// [Tracker.Save] returns plain data for encoding/json or encoding/gob.
package identify
