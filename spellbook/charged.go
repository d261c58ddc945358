package spellbook

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// maxLongStudy is the most turns that a long study can be asked to take.
const maxLongStudy = 300

// ReadFor is [Book.Read] for a player who wants to study for so many turns, from 2 to 300; more
// count as 300. It needs [rules.Books.Charged]. The steps beyond a plain study pay off only in a
// refresh: each gives 20 turns of memory and a tenth of a point of practice, or half of both if the
// book has no charges left.
func (b *Book) ReadFor(s *item.Scene, turns int) (item.Result, error) {
	switch err := act.Check(s, b); {
	case err != nil:
		return item.Result{}, err
	case !s.Rules.Books.Charged:
		return item.Result{}, act.Unsupported(s.Rules, "long study")
	case turns < 2:
		return item.Result{}, fmt.Errorf("%w: a long study of %d turns", item.ErrInvalid, turns)
	}
	return b.read(s, intent{longFor: min(turns, maxLongStudy)})
}

// Charge charges the book from a source with that beatitude. Without [rules.Books.Charged], it only
// tells the player that this cannot be done.
//
// A book takes charges like a wand: up to 8, or 15 if its spell is not aimed, and fewer unless the
// source is blessed. A cursed source drains it. Every other charging counts, and after n of those the
// next destroys the book with chance n³/343.
func (b *Book) Charge(s *item.Scene, power item.Beatitude) error {
	return act.Charge(s, b, power, func(a act.Act) {
		switch h := b.handle(a); {
		case !h.opts.Charged:
			a.Tell(notice.GearUnchargeable)
		case h.row.Use == rules.RitualBook:
			a.Tell(notice.GearUnchanged)
		case a.Overcharged(b.Recharged):
			a.Destroy(notice.GearCrumbles)
		default:
			h.charge(power)
		}
	})
}

func (h *handling) charge(power item.Beatitude) {
	if rng.OneIn(h.Dice, 2) {
		h.CountCharging(&h.book.Recharged)
	}
	if power == item.Cursed {
		h.Drain(&h.book.Charges)
		return
	}
	capacity := act.If(h.row.Direction == rules.Unaimed, 15, 8)
	h.RaiseCharges(&h.book.Charges, capacity-4+rng.Draw(h.Dice, 5), power)
	h.Glow(act.If(h.book.Charges >= capacity, notice.GlowBlue, notice.GlowBrief))
}

func (h *handling) charged() bool { return h.opts.Charged && h.book.Charges > 0 }

func (h *handling) spendCharge(id notice.ID) {
	h.Fee(event.UseCharge)
	h.book.Charges = max(h.book.Charges-1, 0)
	h.Change(id, event.AspectCharges)
}

// beginCharged begins a study that a charge shortens, or, if the hero has not understood, saves.
func (r *reading) beginCharged(understood bool) act.End {
	steps := 2 * r.time()
	if r.charged() {
		r.spendCharge(notice.BookGlows)
		steps = act.If(understood, steps/3, steps)
	}
	switch {
	case r.longFor == 0:
		return r.begin(steps, 0)
	case !r.Confirm(notice.AskLongStudy):
		r.Memory.Study.Extra = 0
		r.setLeft(steps)
		return act.Spent(notice.AskLongStudy)
	}
	long := max(steps, r.longFor-2)
	return r.begin(long, long-steps)
}

func (r *reading) rewardLongStudy() {
	extra, spell := r.Memory.Study.Extra, r.Memory.Spell(r.row.Kind)
	if extra == 0 || spell == nil {
		return
	}
	spell.Turns += extra * act.If(r.charged(), 20, 10)
	if r.opts.MemoryCap > 0 {
		spell.Turns = min(spell.Turns, r.opts.MemoryCap)
	}
	r.Practice(r.row.School, extra/act.If(r.charged(), 10, 20))
}
