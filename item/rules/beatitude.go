package rules

// Beatitudes is the odds that a new item is cursed, uncursed or blessed. The three numbers are
// weights, so {1, 8, 1} makes one item in ten cursed and one in ten blessed.
//
// The zero value means NetHack's odds. Beatitudes{Uncursed: 1} means that the class has no blessings
// or curses: no rule gives its items either, and no inventory line says "uncursed".
type Beatitudes struct {
	Cursed   int `json:"cursed,omitempty"`
	Uncursed int `json:"uncursed,omitempty"`
	Blessed  int `json:"blessed,omitempty"`
}

func (b Beatitudes) vary() bool { return b.Uncursed == 0 || b.Cursed > 0 || b.Blessed > 0 }

// HasBeatitudes reports whether items of a class can be blessed or cursed; see [Beatitudes]. Markers
// and gear that has no [ClassRow] can be, unless no book, scroll or lamp can.
func (r *Ruleset) HasBeatitudes(class Class) bool {
	if r == nil {
		return false
	}
	if own := r.Class(class); own != nil {
		return own.Beatitudes.Cursed > 0 || own.Beatitudes.Blessed > 0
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
