package identify

import (
	"cmp"
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/identify/internal/simulate"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// A Draft says what may come of one try at writing with a magic marker.
type Draft struct {
	// Success is the chance of getting the kind that was asked for.
	Success float64

	// LeastInk, MeanInk and MostInk are the numbers of charges that the try uses, whether or not it succeeds.
	LeastInk, MostInk int
	MeanInk           float64
}

// Writing returns what may come of writing a book or scroll on blank paper. The hero asks for the kind by
// its name, and uses a marker with the given number of charges. known is what the hero knows, or nil for
// nothing.
//
// Writing changes nothing. A kind that cannot be written has a chance of 0 and takes no ink.
func Writing(r *rules.Ruleset, hero item.Hero, known *item.Memory, t item.Type, charges int) (Draft, error) {
	switch {
	case r == nil:
		return Draft{}, act.ErrNilRules
	case t.Class != item.Book && t.Class != item.Scroll:
		return Draft{}, fmt.Errorf("%w: %v is no book or scroll", item.ErrInvalid, t)
	case r.Find(t) == nil:
		return Draft{}, act.UnknownKind(r, t)
	case r.Writing.Marker.Kind == "", act.If(t.Class == item.Book, r.Books.Blank(), r.Scrolls.Blank()) == "":
		return Draft{}, nil
	}
	type try struct {
		ink     int
		written bool
	}
	tries, err := simulate.ByKey(r, hero, []item.Type{t}, func(s *item.Scene, t item.Type) (try, error) {
		s.Memory = cmp.Or(known, s.Memory).Clone()
		s.Host = item.HostFunc(func(e item.Event) {
			if text, ok := e.(*event.Text); ok {
				text.Answer = string(t.Kind)
			}
		})
		pen, seen := &marker.Marker{Kind: r.Writing.Marker.Kind, Charges: charges}, item.State{Known: item.Knowledge{Look: true}}
		write := (&scroll.Scroll{Kind: r.Scrolls.Blank(), State: seen}).Write
		if t.Class == item.Book {
			write = (&spellbook.Book{Kind: r.Books.Blank(), State: seen}).Write
		}
		result, err := write(s, pen)
		return try{charges - pen.Charges, result.Made != nil && result.Made.Type() == t}, err
	})
	if err != nil {
		return Draft{}, err
	}
	draft := Draft{LeastInk: charges}
	for _, p := range tries[0] {
		ink := p.Outcome.ink
		draft.Success = min(draft.Success+p.Chance*weightIf(p.Outcome.written), 1)
		draft.LeastInk, draft.MostInk = min(draft.LeastInk, ink), max(draft.MostInk, ink)
		draft.MeanInk += p.Chance * float64(ink)
	}
	return draft, nil
}
