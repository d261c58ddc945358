package rules

// A BookRow is one kind of book.
type BookRow struct {
	Row
	Use Use `json:"use,omitempty"`

	// School is the spell's school of magic, if the game has schools.
	School School `json:"school,omitempty"`

	// Level is 1 to 7 for a spell. A higher one makes the book harder to read, dearer to write, and its backfires
	// worse.
	Level int `json:"level,omitempty"`

	// Delay is the number of moves that a study takes at level 1 or 2. Higher levels multiply it.
	Delay int `json:"delay,omitempty"`

	// ExtraCharges lets a charged book hold more than 8 charges.
	ExtraCharges int `json:"extraCharges,omitempty"`

	// Spell is what casting the spell does.
	Spell Spell `json:"spell,omitzero"`

	// Cost, if it is set, replaces the spell's energy cost by level.
	Cost Override `json:"cost,omitempty"`

	// Cooldown is the number of turns after a casting in which the spell is refused.
	Cooldown int `json:"cooldown,omitempty"`

	// ImprovesAt is the skill from which the spell has its improved form. "restricted" means always.
	ImprovesAt Skill `json:"improvesAt,omitempty"`

	// Related is a second spell that the book can teach, from the skill RelatedAt if the books' Related setting is
	// "all", or AdeptAt if it is "adepts".
	Related   Kind  `json:"related,omitempty"`
	RelatedAt Skill `json:"relatedAt,omitempty"`
	AdeptAt   Skill `json:"adeptAt,omitempty"`

	// Letter fixes the spell's letter in the casting menu.
	Letter string `json:"letter,omitempty"`

	// Race reserves the spell for a race, which is born with it.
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

// Blank returns the kind of the blank book, or "".
func (b *Books) Blank() Kind {
	for i := range b.Rows {
		if b.Rows[i].Use == BlankBook {
			return b.Rows[i].Kind
		}
	}
	return ""
}

// ReadingTime returns the moves that a study takes, without the first and the last. That is the row's Delay times
// 1, 1, 2, 3, 5, 6 or 8 for levels 1 to 7, unless [PaceByLevel] is set.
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
