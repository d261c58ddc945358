package rules

// A BookRow is one kind of book.
type BookRow struct {
	Row
	Use Use `json:"use,omitempty"`

	// School is the spell's school of magic. It is empty for a book that teaches no spell, and in a game
	// without schools.
	School School `json:"school,omitempty"`

	// Level is 1 to 7 for a spell. A higher level makes the book harder to read, its backfires worse, and
	// writing it cost more ink.
	Level int `json:"level,omitempty"`

	// Delay sets how long the book takes to read; see [Books.ReadingTime].
	Delay int `json:"delay,omitempty"`

	// ExtraCharges is the number of charges beyond 8 that the book can hold, if books have charges.
	ExtraCharges int `json:"extraCharges,omitempty"`

	// Spell is what casting the spell does.
	Spell Spell `json:"spell,omitzero"`

	// Cost, if it is set, is the energy that the spell takes, in place of the cost by level.
	Cost Override `json:"cost,omitempty"`

	// Cooldown is the number of turns after a casting in which the spell is refused.
	Cooldown int `json:"cooldown,omitempty"`

	// ImprovesAt is the skill in its school from which the spell has its improved form. With "restricted"
	// it always has.
	ImprovesAt Skill `json:"improvesAt,omitempty"`

	// Related is a second spell that the book can teach; see Books.Related. To learn it, the hero needs
	// the skill RelatedAt if that setting is [RelatedForAll], and AdeptAt if it is [RelatedForAdepts].
	Related   Kind  `json:"related,omitempty"`
	RelatedAt Skill `json:"relatedAt,omitempty"`
	AdeptAt   Skill `json:"adeptAt,omitempty"`

	// Letter, if it is set, is the spell's fixed letter in the casting menu. Spells that have one are
	// listed from a to z and A to Z, and not in the order of learning.
	Letter string `json:"letter,omitempty"`

	// Race, if it is set, is a race that is born with the spell and never forgets it. The book goes blank
	// if anyone else reads it.
	Race Race `json:"race,omitempty"`
}

// A Use is what a book is for.
type Use string

// The uses of a book.
const (
	SpellBook   Use = ""        // teaches the spell of its kind
	BlankBook   Use = "blank"   // can be written on; other books fade into it
	NovelBook   Use = "novel"   // is read for pleasure, in one move
	RitualBook  Use = "ritual"  // is recited and never fails, like NetHack's Book of the Dead
	SecretsBook Use = "secrets" // holds a joke or a hidden item
)

// A Cover is a look that the shuffle can give to a kind of book.
type Cover struct {
	Look     Look     `json:"look"`
	Material Material `json:"material,omitempty"`
	Color    Color    `json:"color,omitempty"`
	Traits   Traits   `json:"traits,omitempty"`
}

// Find returns the row of a kind, or nil.
func (b *Books) Find(kind Kind) *BookRow {
	for i := range b.Rows {
		if b.Rows[i].Kind == kind {
			return &b.Rows[i]
		}
	}
	return nil
}

// Cover returns the cover that has a look, or nil.
func (b *Books) Cover(look Look) *Cover {
	for i := range b.Covers {
		if b.Covers[i].Look == look {
			return &b.Covers[i]
		}
	}
	return nil
}

// Blank returns the kind of the blank book, or "" if the game has none.
func (b *Books) Blank() Kind {
	for i := range b.Rows {
		if b.Rows[i].Use == BlankBook {
			return b.Rows[i].Kind
		}
	}
	return ""
}

// ReadingTime returns the number of moves that studying a book takes, not counting the move that opens
// it and the one that finishes it. A failed reading paralyzes the hero for as many turns.
//
// It is the row's Delay for levels 1 and 2. Delay is multiplied by one less than the level for 3 and 4,
// by the level for 5 and 6, and by 8 for level 7. [PaceByLevel] replaces all of that.
func (b *Books) ReadingTime(row *BookRow) int {
	switch {
	case b.Pace == PaceByLevel && row.Use != SpellBook:
		return 0
	case b.Pace == PaceByLevel:
		return 10 * row.Level
	case row.Level <= 2:
		return row.Delay
	case row.Level <= 4:
		return row.Delay * (row.Level - 1)
	case row.Level <= 6:
		return row.Delay * row.Level
	}
	return row.Delay * 8
}
