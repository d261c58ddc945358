package spell

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A casting is one spell in the hands of the hero.
type casting struct {
	act.Act
	row    *rules.BookRow
	spell  *rules.Spell
	caster *rules.Caster
	school item.School
}

func newCasting(a act.Act, row *rules.BookRow) casting {
	caster := a.Rules.Casting.Caster(a.Hero.Role)
	return casting{Act: a, row: row, spell: &row.Spell, caster: caster, school: shared.School(a.Scene, row)}
}

// find returns the casting of a kind, or reports why there is none.
func find(a act.Act, kind item.Kind) (c casting, ok bool) {
	row := a.Rules.Books.Find(kind)
	switch {
	case row == nil:
		a.Report(act.UnknownKind(a.Rules, item.Book.Of(kind)))
	case row.Use != rules.SpellBook:
		a.Report(fmt.Errorf("%w: %q is a book without a spell", item.ErrUnknownKind, kind))
	default:
		return newCasting(a, row), true
	}
	return casting{}, false
}

func (c casting) skill() item.Skill { return spelling.Lookup(c.Hero.Skills, c.school) }
