package rules

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/quirk"
)

// A Ruleset holds one game's kinds of item and its settings. The zero value is not valid. The library only reads a
// ruleset, so goroutines may share one that nobody changes.
type Ruleset struct {
	// Format is the version of the ruleset's JSON. Leave it as it is.
	Format int `json:"format"`

	Name    string     `json:"name"`
	Books   Books      `json:"books"`
	Casting Casting    `json:"casting"`
	Scrolls Scrolls    `json:"scrolls"`
	Lamps   Lamps      `json:"lamps"`
	Classes []ClassRow `json:"classes,omitempty"`
	Fire    Fire       `json:"fire"`
	Writing Writing    `json:"writing"`
	Reports Reports    `json:"reports"`
	Loot    Loot       `json:"loot"`
	Prices  Prices     `json:"prices,omitzero"`
	Roles   []RoleRow  `json:"roles"`
	// Quirks are small differences that only serve to match another version of NetHack, die for die.
	Quirks quirk.Set `json:"quirks"`

	// Resistances scale all damage that the library deals, by its type.
	Resistances []Resistance `json:"resistances,omitempty"`

	// OwnWords lists words that would be taken for mistakes: those that are one letter off one of the library's,
	// and roles that a table names but that have no row.
	OwnWords Set[string] `json:"ownWords,omitempty"`
}

// ErrUnknownRuleset is wrapped by the error from [Named].
var ErrUnknownRuleset = errors.New("unknown ruleset")

var games = []struct {
	name  string
	build func() *Ruleset
}{
	{defaultGame, NetHack500}, {"nethack-3.6.7", NetHack367}, {"nethack-3.4.3", NetHack343},
	{"slashem", SlashEM}, {"grunthack", GruntHack}, {"sporkhack", SporkHack}, {"unnethack", UnNetHack},
	{"acehack", AceHack}, {"nethack4", NetHack4}, {"dynahack", DynaHack}, {"dnethack", DNetHack},
	{"fiqhack", FIQHack}, {"xnethack", XNetHack}, {"evilhack", EvilHack}, {"nethack-3.6.0", NetHack360},
}

// Names returns the names that [Named] knows, with the default first.
func Names() []string {
	names := make([]string, len(games))
	for i, game := range games {
		names[i] = game.name
	}
	return names
}

// Named returns a new copy of one of NetHack's versions or [variants], by its name in any letter case, or [Blank]
// for "none".
//
// [variants]: https://github.com/inkwick/inkwick/blob/main/docs/variants.md
func Named(name string) (*Ruleset, error) {
	if fold(name) == blankName {
		return Blank(), nil
	}
	for _, game := range games {
		if strings.EqualFold(game.name, strings.TrimSpace(name)) {
			return game.build(), nil
		}
	}
	return nil, fmt.Errorf("%w %q: choose from %s, or %s", ErrUnknownRuleset, name, strings.Join(Names(), ", "), blankName)
}

// Find returns the row of a kind, or nil if the ruleset has none.
func (r *Ruleset) Find(t Type) *Row {
	if r == nil {
		return nil
	}
	switch t.Class {
	case Book:
		if row := r.Books.Find(t.Kind); row != nil {
			return &row.Row
		}
	case Scroll:
		if row := r.Scrolls.Find(t.Kind); row != nil {
			return &row.Row
		}
	case Lamp:
		if row := r.Lamps.Find(t.Kind); row != nil {
			return &row.Row
		}
	case Marker:
		if t.Kind != "" && t.Kind == r.Writing.Marker.Kind {
			return &r.Writing.Marker
		}
	case potionClass:
		if t.Kind != "" && t.Kind == r.Lamps.Oil.Kind {
			return &r.Lamps.Oil
		}
	}
	if row := r.Class(t.Class).Find(t.Kind); row != nil {
		return &row.Row
	}
	return nil
}

// Rows returns the row of each kind of a class, in order.
func (r *Ruleset) Rows(class Class) []*Row {
	if r == nil {
		return nil
	}
	return r.appendRows(make([]*Row, 0, 64), class)
}

func (r *Ruleset) appendRows(rows []*Row, class Class) []*Row {
	switch class {
	case Book:
		for i := range r.Books.Rows {
			rows = append(rows, &r.Books.Rows[i].Row)
		}
	case Scroll:
		for i := range r.Scrolls.Rows {
			rows = append(rows, &r.Scrolls.Rows[i].Row)
		}
	case Lamp:
		for i := range r.Lamps.Rows {
			rows = append(rows, &r.Lamps.Rows[i].Row)
		}
	case Marker:
		if r.Writing.Marker.Kind != "" {
			rows = append(rows, &r.Writing.Marker)
		}
	case potionClass:
		if r.Lamps.Oil.Kind != "" {
			rows = append(rows, &r.Lamps.Oil)
		}
	}
	if own := r.Class(class); own != nil {
		for i := range own.Rows {
			rows = append(rows, &own.Rows[i].Row)
		}
	}
	return rows
}

// Clone returns a copy that shares nothing with r.
func (r *Ruleset) Clone() *Ruleset {
	if r == nil {
		return nil
	}
	c := *r
	c.Books.Rows = cloneEach(r.Books.Rows, func(row *BookRow) { row.unshare(); row.Spell.unshare() })
	c.Books.Covers = cloneEach(r.Books.Covers, func(cover *Cover) { unshare(&cover.Traits) })
	unshare(&c.Books.Novels)
	unshare(&c.Books.Backfires)
	unshare(&c.Books.UnletteredRaces)
	c.Casting.unshare()
	c.Scrolls.Rows = cloneEach(r.Scrolls.Rows, func(row *ScrollRow) { row.unshare(); row.Spell.unshare() })
	unshare(&c.Scrolls.Labels)
	c.Lamps.Rows = cloneEach(r.Lamps.Rows, (*LampRow).unshare)
	unshare(&c.Lamps.Warnings)
	c.Lamps.Oil.unshare()
	c.Classes = cloneEach(r.Classes, (*ClassRow).unshare)
	c.Writing.Marker.unshare()
	c.Loot.Regions = cloneEach(r.Loot.Regions, func(row *RegionRow) { unshare(&row.Shares) })
	c.Loot.Shops = cloneEach(r.Loot.Shops, func(row *ShopRow) { unshare(&row.Stock); unshare(&row.Buys) })
	unshare(&c.Loot.Tools)
	c.Loot.Hoards.unshare()
	c.Prices.unshare()
	c.Roles = cloneEach(r.Roles, (*RoleRow).unshare)
	unshare(&c.Resistances)
	unshare(&c.OwnWords)
	c.Quirks = maps.Clone(r.Quirks)
	return &c
}

func (row *Row) unshare() { unshare(&row.Traits) }

func unshare[S ~[]E, E comparable](s *S) { *s = slices.Clone(*s) }

func cloneEach[E any](s []E, deepen func(*E)) []E {
	s = slices.Clone(s)
	for i := range s {
		deepen(&s[i])
	}
	return s
}
