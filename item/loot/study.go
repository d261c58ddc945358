package loot

import (
	"errors"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/spellbook"
)

// UseWhile is [Pack.Use] carried to its end. Between the steps of a study it calls turn, which lets one turn of the
// game pass and reports whether the hero goes on. If not, the outcome is [notice.BookStop], and using the book
// again resumes the study. An error from turn also stops it, and is returned.
//
// As after any move, the game ends the last turn if the result has Time.
func (p *Pack) UseWhile(s *item.Scene, it item.Item, turn func() (goOn bool, err error)) (item.Result, error) {
	if turn == nil {
		return item.Result{}, fmt.Errorf("%w: nil function for a turn", item.ErrInvalid)
	}
	result, err := p.Use(s, it)
	for err == nil && result.Busy {
		if goOn, err := turn(); err != nil || !goOn {
			return act.Free(notice.BookStop), errors.Join(err, spellbook.Interrupt(s))
		}
		result, err = p.Continue(s)
	}
	return result, err
}
