// Package spellbook is NetHack's spellbooks and the hero's memory of spells.
//
// # Reading
//
// [Book.Read] opens a book. If its result is Busy, the game calls [Book.Study] as each of the
// hero's next moves until that is no longer so:
//
//	result, err := book.Read(scene)
//	for err == nil && result.Busy {
//		result, err = book.Study(scene)
//	}
//
// To interrupt, the game stops calling it, and tells the player with [Interrupt]. The bookmark
// stays in the scene's memory, and reading the same book again resumes.
//
// # Spells
//
// A spell is remembered for about 20000 turns. [Age] lets them pass, [Retention] says how much is
// left, and [Recognize] lets a wizard know books on sight. The library casts no spell; [Cast] and
// [CastingCost] are the bookkeeping that some variants attach to casting.
//
// # The rest of a book's life
//
// [New] and [Random] make a book, and [Book.Write] writes one. It can be leafed through, wetted,
// cursed, cancelled and polymorphed. Package fire burns it. The switches are in [rules.Books].
package spellbook
