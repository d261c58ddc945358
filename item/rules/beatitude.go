package rules

// Beatitudes is the odds that a new item is cursed, uncursed or blessed. Give either weights or OneIn. With only
// Uncursed, the class has no blessings or curses, and no name says "uncursed".
type Beatitudes struct {
	// Cursed, Uncursed and Blessed are weights. With 1, 8 and 1, one item in ten is cursed.
	Cursed   int `json:"cursed,omitempty"`
	Uncursed int `json:"uncursed,omitempty"`
	Blessed  int `json:"blessed,omitempty"`

	// OneIn makes one item in n cursed or blessed, at even odds. MagicOneIn, if set, replaces it for a magic lamp.
	OneIn      int `json:"oneIn,omitempty"`
	MagicOneIn int `json:"magicOneIn,omitempty"`
}

func (b Beatitudes) vary() bool { return b.Cursed > 0 || b.Blessed > 0 || b.OneIn > 0 }

// check is for the odds of any class but lamps.
func (b Beatitudes) check() *fault {
	return every(b.checkForLamps(), need(b.MagicOneIn == 0, "magicOneIn", "only lamps can be magic").in("beatitudes"))
}

func (b Beatitudes) checkForLamps() *fault {
	return every(
		count("cursed", b.Cursed), count("uncursed", b.Uncursed), count("blessed", b.Blessed),
		count("oneIn", b.OneIn), count("magicOneIn", b.MagicOneIn),
		need(b.OneIn == 0 || b.Cursed == 0 && b.Uncursed == 0 && b.Blessed == 0, "oneIn", "give either this or weights"),
		need(b.MagicOneIn == 0 || b.OneIn != 0, "magicOneIn", `it has no effect without "oneIn"`),
	).in("beatitudes")
}

// HasBeatitudes reports whether items of a class can be blessed or cursed; see [Beatitudes]. Markers
// and gear that has no [ClassRow] can be, unless no book, scroll or lamp can.
func (r *Ruleset) HasBeatitudes(class Class) bool {
	if r == nil {
		return false
	}
	if own := r.Class(class); own != nil {
		return own.Beatitudes.vary()
	}
	books, scrolls, lamps := r.Books.Beatitudes.vary(), r.Scrolls.Beatitudes.vary(), r.Lamps.Beatitudes.vary()
	switch class {
	case Book:
		return books
	case Scroll:
		return scrolls
	case Lamp:
		return lamps
	}
	return books || scrolls || lamps
}
