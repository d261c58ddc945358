package quirk

// Quirks of spellbooks.
const (
	// RitualNeedsSight stops a blind hero from reciting the Book of the Dead.
	RitualNeedsSight Quirk = "ritual-needs-sight"
	// RitualStaysUnseen means that reciting the Book of the Dead does not mark it as seen.
	RitualStaysUnseen Quirk = "ritual-stays-unseen"
	// DullIgnoresResistance lets a dull book put a sleep-resistant hero to sleep.
	DullIgnoresResistance Quirk = "dull-ignores-resistance"
	// NovelUndiscovered leaves a novel unidentified after it is read.
	NovelUndiscovered Quirk = "novel-undiscovered"
	// RestoredUntold gives the usual message for a renewed spell even if the hero had forgotten the
	// spell.
	RestoredUntold Quirk = "restored-untold"
	// FadeKeepsReads keeps a book's read count when the book fades to blank. Without it, the count
	// is rolled again.
	FadeKeepsReads Quirk = "fade-keeps-reads"
	// WetKeepsReads keeps a book's read count when water blanks the book. Without it, the count is
	// rolled again.
	WetKeepsReads Quirk = "wet-keeps-reads"
	// CancelSparesNovels stops cancellation from blanking a novel.
	CancelSparesNovels Quirk = "cancel-spares-novels"
	// PolymorphNeverFades means that polymorph raises a book's read count, but never blanks the
	// book.
	PolymorphNeverFades Quirk = "polymorph-never-fades"
	// ConfusionReplaces makes the confusion from a failed reading replace the hero's remaining
	// turns of confusion. Without it, the turns are added.
	ConfusionReplaces Quirk = "confusion-replaces"
	// PoisonImmunity protects a hero who is immune to poison from a book's poisoned pages.
	PoisonImmunity Quirk = "poison-immunity"
	// NeedsFocus stops a babbling hero from opening a book.
	NeedsFocus Quirk = "needs-focus"
	// TactileBooks lets a blind hero read a book that is made to be read by touch.
	TactileBooks Quirk = "tactile-books"
	// StudyTrainsInt exercises the hero's intelligence when a spell is learned or renewed.
	StudyTrainsInt Quirk = "study-trains-int"
)

var books = []Quirk{
	RitualNeedsSight, RitualStaysUnseen, DullIgnoresResistance, NovelUndiscovered, RestoredUntold,
	FadeKeepsReads, WetKeepsReads, CancelSparesNovels, PolymorphNeverFades, ConfusionReplaces,
	PoisonImmunity, NeedsFocus, TactileBooks, StudyTrainsInt,
}
