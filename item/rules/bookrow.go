package rules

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

	Direction Direction `json:"direction,omitempty"`

	// Improvement, if any, applies from the skill ImprovesAt on.
	Improvement Improvement `json:"improvement,omitempty"`
	ImprovesAt  Skill       `json:"improvesAt,omitempty"`

	// Duration, if set, is the turns for which a casting lasts.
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
	if i := b.index(kind); i >= 0 {
		return &b.Rows[i]
	}
	return nil
}

func (b *Books) index(kind Kind) int {
	if i := guessBook.of(string(kind)); i < len(b.Rows) && b.Rows[i].Kind == kind {
		return i
	}
	return b.search(kind)
}

func (b *Books) search(kind Kind) int {
	for i := range b.Rows {
		if b.Rows[i].Kind == kind {
			return i
		}
	}
	return -1
}

// Dealt is [Books.Find] together with the kind's cover in a deal, which is the looks of Covers after
// a shuffle, or empty for none. The cover is nil for a kind whose look is fixed.
func (b *Books) Dealt(kind Kind, deal []Look) (*BookRow, *Cover) {
	i := b.index(kind)
	if i < 0 {
		return nil, nil
	}
	row, turn := &b.Rows[i], i-fixedLooks(b.Rows[:i])
	if turn < len(deal) {
		dealt := deal[turn]
		for turn = 0; turn < len(b.Covers) && b.Covers[turn].Look != dealt; {
			turn++
		}
	}
	if row.Look != "" || turn >= len(b.Covers) {
		return row, nil
	}
	return row, &b.Covers[turn]
}

// fixedLooks counts the rows that are dealt no cover. They are few and come last, so the others are
// passed eight at a time.
func fixedLooks(rows []BookRow) (n int) {
	if len(rows) >= 8 && allDealt(rows) {
		for len(rows) > 8 && allDealt(rows[len(rows)-8:]) {
			rows = rows[:len(rows)-8]
		}
		if len(rows) <= 8 {
			return 0
		}
	}
	for i := range rows {
		n += min(len(rows[i].Look), 1)
	}
	return n
}

// allDealt looks at the first eight rows.
func allDealt(r []BookRow) bool {
	return len(r[7].Look)|len(r[6].Look)|len(r[5].Look)|len(r[4].Look)|len(r[3].Look)|len(r[2].Look)|len(r[1].Look)|len(r[0].Look) == 0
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
	case b.Pace == PaceByLevel && row.School == "":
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
