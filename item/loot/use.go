package loot

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/spellbook"
)

// The verbs go by methods and not by Go types, so that a game's own type of item takes part.
type (
	readable interface {
		Read(*item.Scene) (item.Result, error)
	}
	appliable interface {
		Apply(*item.Scene) (item.Result, error)
	}
	writable interface {
		Write(*item.Scene, *marker.Marker) (item.Result, error)
	}
	studiable interface {
		Bookmarked(*item.Memory) bool
		Study(*item.Scene) (item.Result, error)
	}
)

// Use does the obvious thing with an item of the hero's pack, and then sweeps the pack:
//
//   - It reads a scroll or a book. If the result is Busy, go on with [Pack.Continue].
//   - It lights a lamp, or puts it out.
//   - It writes with a marker, on paper that the player chooses. The new item arrives in an [event.Gain], and the
//     host passes it to [Pack.PickUp].
//   - It uses up an item or a charge of the ruleset's own classes, identifies the kind, and carries out its spell.
//     The outcome is [notice.GearUsed]. No time passes if there is no charge, the hero is refused or the player
//     backs out.
//   - It calls the Read or Apply method of a game's own type, if that has the form of a scroll's Read.
//
// Any other item is an [item.ErrUnsupported], and one that is not in the pack an [item.ErrInvalid].
func (p *Pack) Use(s *item.Scene, it item.Item) (item.Result, error) {
	if p == nil {
		return item.Result{}, errNilPack
	}
	if err := act.Check(s, it); err != nil {
		return item.Result{}, err
	}
	i := p.index(it)
	if i < 0 {
		return item.Result{}, fmt.Errorf("%w: the %s is not in the pack", item.ErrInvalid, it.Type())
	}
	switch it := (*p)[i].(type) {
	case readable:
		return p.swept(it.Read(s))
	case appliable:
		return p.swept(it.Apply(s))
	case *marker.Marker:
		return p.swept(p.write(s, it))
	}
	if item.GearOf(it) != nil && usageOf(s.Rules, it.Type()) != "" {
		return p.swept(act.Move(s, (*p)[i], useGear))
	}
	return item.Result{}, fmt.Errorf("%w: the library has no use for a %s", item.ErrUnsupported, it.Type().Class)
}

func (p *Pack) write(s *item.Scene, pen *marker.Marker) (item.Result, error) {
	return act.Move(s, pen, func(a act.Act) item.Result {
		papers := a.Select(*p, func(it item.Item) bool { _, ok := it.(writable); return ok })
		if len(papers) == 0 {
			return act.Free(a.Tell(notice.MarkerNoPaper))
		}
		picked := a.PickItems(notice.AskPaper, papers, 1)
		if len(picked) == 0 || a.Gone() {
			return act.Free(notice.AskPaper)
		}
		result, err := picked[0].(writable).Write(s, pen)
		a.Report(err)
		return result
	})
}

// Continue takes the next step in the study of a book. Call it as the hero's move for as long as the result is
// Busy, or stop to interrupt the hero. If the book has left the pack, or there is no study, the outcome is
// [notice.BookStop] and no time passes.
func (p *Pack) Continue(s *item.Scene) (item.Result, error) {
	if p == nil {
		return item.Result{}, errNilPack
	}
	if err := s.Validate(); err != nil {
		return item.Result{}, err
	}
	for _, it := range *p {
		if book, ok := it.(studiable); ok && !act.Absent(it) && book.Bookmarked(s.Memory) {
			return p.swept(book.Study(s))
		}
	}
	return act.Free(notice.BookStop), spellbook.Interrupt(s)
}

func (p *Pack) swept(result item.Result, err error) (item.Result, error) {
	p.Sweep()
	return result, err
}
