// Package identify works out what unknown books, scrolls and lamps may be, and what it is
// wise to do with them, from only what the player could know.
//
//	tracker, err := identify.New(scene.Rules)
//	thing := identify.ThingOf(scene, scroll)
//	err = tracker.Add(identify.Found{Thing: thing})
//	err = tracker.Add(identify.Asked{Thing: thing, Price: 80, Tariff: shop.Tariff{Cha: 12}})
//	odds, err := tracker.Odds(thing)
//
// # Evidence
//
// A [Tracker] never sees a scene or an event, since those hold the truth. It is given
// [Evidence] about a [Thing], which is an item as the player sees it:
//
//   - Any item: [Found], with where by [OriginOf]; [Asked], [Offered], [Discovered], and for a game's own clues [Narrowed].
//   - A scroll: [Read], [PickedUp], [StoodOn], [MonsterRead].
//   - A book: [Opened], which has the wizard's warning, and [Studied].
//   - A lamp: [Flickered], [Rubbed].
//
// A reading that identifies its scroll takes two pieces of evidence. [Read] counts words before they
// are filled in, and scrolls that announce their kind all use the same ones. So add [Discovered]
// whenever the hero discovers a kind, or the tracker goes on doubting what the player knows.
//
// The tracker weighs evidence by playing the real rules for each kind for every fall of the dice, so
// house rules and home-made kinds count like any other. What the player cannot know, such as
// a beatitude or the state of the level, it plays every way.
//
// # Odds
//
// Labels and covers are a one-to-one deal with some to spare, so evidence about one changes the
// [Odds] of the others. Each figure says by which [Method] it was found. What is impossible or
// certain is always exact. [Tracker.Things] lists all that there is evidence of.
//
// # Strategy
//
//   - [Tracker.Outlook] is the chance that reading a book succeeds, and the worst case.
//   - [Protections] says what makes a book of some level safe.
//   - [Writing] is the chance and the ink of writing.
//   - [KindsAsked] and [KindsOffered] are the kinds at a price.
//   - [Tracker.Advice] is a scroll's risks, the precautions, and how to gain most.
//
// # Saving
//
// [Tracker.Save] gives plain data for encoding/json or encoding/gob.
package identify
