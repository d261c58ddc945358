package rules

import "slices"

// A BookRow is one kind of book.
type BookRow struct {
	Row
	Use Use `json:"use,omitempty"`

	// School is empty for a book that teaches no spell.
	School School `json:"school,omitempty"`

	// Level, 1 to 7 for a spell, sets how hard the book is to read, how badly it
	// can backfire, and the ink that writes it.
	Level int `json:"level,omitempty"`

	// Delay is the base of [Books.ReadingTime].
	Delay int `json:"delay,omitempty"`

	// Direction is how NetHack's own tables list the spell. Casting goes by [Spell.Family] instead.
	Direction Direction `json:"direction,omitempty"`

	// Spell is what casting the spell does.
	Spell Spell `json:"spell,omitzero"`

	// ImprovesAt is the skill from which the spell is improved; see [Spell]. Improvement names the
	// change, for a game to show. Casting reads only one name: [Explosions] turns a ray of fire or
	// cold into a burst.
	Improvement Improvement `json:"improvement,omitempty"`
	ImprovesAt  Skill       `json:"improvesAt,omitempty"`

	// Duration, if set, is the turns for which a spell of the game's own lasts. Casting rolls it,
	// and gives the result to the host.
	Duration Span `json:"duration,omitzero"`

	// Related is a second spell that the book can teach; see [Books.Related]. It
	// needs the skill RelatedAt under [RelatedForAll] and AdeptAt under
	// [RelatedForAdepts].
	Related   Kind  `json:"related,omitempty"`
	RelatedAt Skill `json:"relatedAt,omitempty"`
	AdeptAt   Skill `json:"adeptAt,omitempty"`

	// Letter is the spell's fixed casting letter. Spells that have one are listed
	// in the order a to z, A to Z instead of the order of learning.
	Letter string `json:"letter,omitempty"`

	// Race, if set, is born with the spell and never forgets it. The book goes
	// blank in anyone else's hands.
	Race Race `json:"race,omitempty"`
}

// A Use is what a book is for.
type Use string

// The uses of a book.
const (
	SpellBook   Use = ""        // teaches the spell of its kind
	BlankBook   Use = "blank"   // can be written on; what other books fade into
	NovelBook   Use = "novel"   // is read for pleasure, in one move
	RitualBook  Use = "ritual"  // is recited and never fails: the Book of the Dead
	SecretsBook Use = "secrets" // holds a joke or a hidden item
)

// A Cover is an appearance that is dealt to a book.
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

// Dealt is [Books.Find] together with the kind's cover in a deal, which is the looks of Covers after
// a shuffle, or empty for none. The cover is nil for a kind whose look is fixed.
func (b *Books) Dealt(kind Kind, deal []Look) (*BookRow, *Cover) {
	row := b.Find(kind)
	if row == nil || row.Look != "" {
		return row, nil
	}
	turn := 0
	for i := 0; &b.Rows[i] != row; i++ {
		if b.Rows[i].Look == "" {
			turn++
		}
	}
	if turn < len(deal) {
		dealt := deal[turn]
		turn = slices.IndexFunc(b.Covers, func(cover Cover) bool { return cover.Look == dealt })
	}
	if turn < 0 || turn >= len(b.Covers) {
		return row, nil
	}
	return row, &b.Covers[turn]
}

// Blank returns the kind of the blank book.
func (b *Books) Blank() Kind {
	for i := range b.Rows {
		if b.Rows[i].Use == BlankBook {
			return b.Rows[i].Kind
		}
	}
	return ""
}

// ReadingTime returns the steps that a study of the book takes, which is also
// how long a failure paralyzes. Opening the book and finishing it are a move
// each on top of that.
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
