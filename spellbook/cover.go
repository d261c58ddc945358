package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// distraction returns what the cover does to spoil the reading, if anything.
func (r reading) distraction() notice.ID {
	switch cover := r.opts.Cover(r.Look(item.Book.Of(r.row.Kind))); {
	case cover == nil, r.opts.NeverFails:
	case r.opts.DullCovers && cover.Traits.Has(rules.Dull) && r.doze():
		return notice.BookDull
	case r.opts.DustyCovers && cover.Traits.Has(variant.Dusty) && r.sneeze():
		return ids.BookSneeze
	}
	return ""
}

func (r reading) doze() bool {
	if r.confused() || r.Is(item.SleepResistant) && !r.Quirk(quirk.DullIgnoresResistance) {
		return false
	}
	boredom := rng.Die(r.Dice, 25) - r.Hero.Wis
	if r.interrupted() {
		boredom -= rng.Die(r.Dice, r.row.Level)
	}
	if boredom <= 0 {
		return false
	}
	r.Tell(notice.BookDull)
	r.Afflict(notice.Sleep, boredom+rng.Die(r.Dice, 2*r.row.Level))
	return true
}

func (r reading) sneeze() bool {
	if !rng.OneIn(r.Dice, 5) || r.Is(item.NoSmell) {
		return false
	}
	act.Send(r.Act, act.New[event.Noise](ids.BookSneeze))
	return true
}
