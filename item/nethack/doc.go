// Package nethack has what only a clone of NetHack or of one of its variants needs. Any other game can
// leave it out.
//
// # Main names
//
//   - [Gift] and [Sacrifice] choose what a god gives.
//   - [From] makes the items of a named place or creature, and [RandomNoNovel] a book for a place that never has a novel.
//
// # The variants' verbs
//
// Each of these needs a setting that NetHack 5.0.0 leaves off. Without it, the error is
// [item.ErrUnsupported].
//
//   - SLASH'EM: [ReadFor] studies a book for a chosen time. [Upgrade], [DipInAmnesia] and [Soak] change a lamp.
//   - dNetHack: [Seal] and [Lends] are the dealings of the spirit Paimon with books. [Hellfire] and
//     [TopUp] are the spirit Jack's with lamps, and [Tend] is a maid's.
//   - FIQHack and EvilHack: [Teach] lets a monster study a book.
package nethack
