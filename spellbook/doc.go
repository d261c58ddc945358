// Package spellbook lets a hero learn spells from books. Package spell casts what the hero has learned.
//
// # Main names
//
//   - [Book] is a plain struct, so a literal makes one. [Random] rolls one.
//   - [Book.Read] opens a book, and [Book.Study] goes on with it.
//   - [Book.Memorize] gives a new hero a starting spell.
//   - [rules.Books] has the settings.
//
// # Learning a spell
//
// Read tests whether the hero understands the book. If so, the result is Busy, and the game calls Study on each of
// the hero's next moves until it is not. Pack.UseWhile in package loot runs this loop for you:
//
//	book := spellbook.Book{Kind: spellbook.ForceBolt}
//	result, err := book.Read(scene)
//	for err == nil && result.Busy {
//		// Let the monsters move here.
//		result, err = book.Study(scene)
//	}
//
// The spell is then in scene.Memory.Spells, for about 20000 turns. Reading the book again renews it, but a book
// wears out after four readings. To interrupt a study, stop calling Study.
//
// # Failing
//
// A book that is too hard backfires, with an effect such as blindness or a teleport. That is no error. The scene's
// host gets events, and the game carries them out:
//
//	case *event.Afflict:
//		timers.Apply(e) // blind, confused or paralyzed
//
// Set [rules.Books.NeverFails] for a game in which reading is always safe.
package spellbook
