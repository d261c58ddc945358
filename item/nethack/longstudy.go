package nethack

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/seam"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/spellbook"
)

// maxLongStudy is the most turns that a long study can be asked to take.
const maxLongStudy = 300

// ReadFor is [spellbook.Book.Read] for a player who wants to study for a chosen number of turns. That must be
// at least 2, and more than 300 count as 300. It needs
// [rules.BookVariants.Charged].
//
// The steps beyond a plain study pay off only if the study renews a known spell. Each then gives 20
// turns of memory and a tenth of a point of practice. It gives half of both if the book has no
// charges left.
func ReadFor(s *item.Scene, b *spellbook.Book, turns int) (item.Result, error) {
	switch err := act.Check(s, b); {
	case err != nil:
		return item.Result{}, err
	case !s.Rules.Books.Charged:
		return item.Result{}, act.Unsupported(s.Rules, "long study")
	case turns < 2:
		return item.Result{}, fmt.Errorf("%w: a long study of %d turns", item.ErrInvalid, turns)
	}
	return act.Move(s, b, func(a act.Act) item.Result {
		return seam.Books.ReadFor(a, min(turns, maxLongStudy))
	})
}
