package shared

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// TooDim refuses a book or scroll to a hero without the wits for it, and reports whether it did.
func TooDim(a act.Act) bool {
	if a.Hero.Int >= a.Rules.Books.MinInt {
		return false
	}
	rng.Discard(a.Dice, 2)
	a.Tell(ids.BookTooDim)
	return true
}

// Confound confuses a hero whom any writing bewilders, and reports whether it did.
func Confound(a act.Act) bool {
	if !a.Role().Has(variant.Confounded) {
		return false
	}
	a.Tell(ids.BookConfounds)
	a.Afflict(notice.Confuse, rng.Die(a.Dice, 10))
	return true
}
