// Package spellbook lets a hero learn spells from books. Studying takes several moves, and a book
// that is too hard strikes back. Package spell casts what the hero has learned.
//
// # Reading a book
//
// A [Book] is a plain struct, so a literal makes one. [Book.Read] opens it and tests whether the
// hero understands it. If so, the result is Busy, and the game calls [Book.Study] on each of the
// hero's next moves until it is not:
//
//	book := spellbook.Book{Kind: spellbook.ForceBolt}
//	result, err := book.Read(scene)
//	for err == nil && result.Busy {
//		// Let the monsters move here.
//		result, err = book.Study(scene)
//	}
//
// The spell is now in scene.Memory.Spells. To interrupt a study, stop calling Study. The scene's
// memory keeps the hero's place, and reading the same book again goes on from there.
//
// # Failing
//
// A hero who fails the test suffers a backfire, such as blindness or a teleport. That is no error.
// The scene's host gets it as events, and the game carries them out:
//
//	case *event.Afflict:
//		timers.Apply(e) // blind, confused or paralyzed
//
// # Forgetting
//
// The hero remembers a spell for about 20000 turns. Call [Age] once a turn, or loot.Tick, which
// calls it. Reading the book again renews the memory, but a book wears out after a few readings.
// [rules.Books] has these numbers and the other settings.
//
// # Index
//
// Most games need only these:
//
//   - Making a book: a [Book] literal, [New], [Random].
//   - Learning a spell: [Book.Read], [Book.Study], [Interrupt], and [Book.Memorize] for a starting
//     spell.
//   - Remembering it: [Age].
//
// NetHack also has these:
//
//   - Harm to a book: [Book.Wet], [Book.Curse], [Book.Cancel], [Book.Polymorph]. Package fire burns
//     it.
//   - Writing and looking: [Book.Write], [Book.Flip], [Recognize].
package spellbook
