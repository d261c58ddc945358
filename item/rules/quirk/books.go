package quirk

// Quirks of spellbooks.
const (
	// RitualNeedsSight stops a blind hero from reciting the Book of the Dead.
	RitualNeedsSight Quirk = "ritual-needs-sight"
	// RitualStaysUnseen leaves the Book of the Dead unseen after it is recited.
	RitualStaysUnseen Quirk = "ritual-stays-unseen"
	// DullIgnoresResistance lets a dull book put a sleep-resistant hero to sleep.
	DullIgnoresResistance Quirk = "dull-ignores-resistance"
	// NovelUndiscovered leaves a novel unidentified after it is read.
	NovelUndiscovered Quirk = "novel-undiscovered"
	// RestoredUntold words a forgotten spell's refresh like any other.
	RestoredUntold Quirk = "restored-untold"
	// FadeKeepsReads keeps the read count of a book that fades, with no die.
	FadeKeepsReads Quirk = "fade-keeps-reads"
	// WetKeepsReads keeps the read count of a book that water blanks, with no die.
	WetKeepsReads Quirk = "wet-keeps-reads"
	// CancelSparesNovels leaves a cancelled novel a novel.
	CancelSparesNovels Quirk = "cancel-spares-novels"
	// PolymorphNeverFades lets polymorph raise a read count without ever blanking the book.
	PolymorphNeverFades Quirk = "polymorph-never-fades"
	// ConfusionReplaces makes a backfire's confusion replace the timer instead of adding to it.
	ConfusionReplaces Quirk = "confusion-replaces"
	// PoisonImmunity lets a poison-immune hero shrug off contact poison.
	PoisonImmunity Quirk = "poison-immunity"
	// NeedsFocus stops a babbling hero from opening a book.
	NeedsFocus Quirk = "needs-focus"
	// TactileBooks lets a blind hero read a book that is tactile.
	TactileBooks Quirk = "tactile-books"
	// StudyTrainsInt makes learning and refreshing a spell exercise intelligence.
	StudyTrainsInt Quirk = "study-trains-int"
)

var books = []Quirk{
	RitualNeedsSight, RitualStaysUnseen, DullIgnoresResistance, NovelUndiscovered, RestoredUntold,
	FadeKeepsReads, WetKeepsReads, CancelSparesNovels, PolymorphNeverFades, ConfusionReplaces,
	PoisonImmunity, NeedsFocus, TactileBooks, StudyTrainsInt,
}
