package spellbook

import (
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// A way is the points at which the ways of studying differ. The classic one has NetHack's rule for
// each. A variant's way replaces some of them, and no two replace the same, so a ruleset may combine any.
type way struct {
	// commit is the hero's first act of reading. It returns the prompt if the player backs out.
	commit func(reading) notice.ID
	// glance returns the outcome if a look settles the matter without a study.
	glance func(reading) notice.ID
	// start decides whether to make an attempt, and attempt tests the hero and begins the study.
	start, attempt func(reading) item.Result
	// muddled settles the bookmark after a confused attempt.
	muddled func(reading)
	// announce tells that the study begins.
	announce func(reading) notice.ID
	// carryOn ends the move in which a study begins or resumes, and step is each later move.
	carryOn func(r reading, outcome notice.ID) item.Result
	step    func(reading) item.Result
	// finishSpell and finishRitual complete a study.
	finishSpell, finishRitual func(reading) notice.ID
	// refreshed follows the renewal of a fading spell, and bill charges for the use of a shop's book.
	refreshed, bill func(reading)
}

func (r reading) way() way {
	w := classicWay()
	if r.opts.Charged {
		w.withCharges()
	}
	if r.opts.Warded {
		w.withWards()
	}
	if r.opts.Study == variant.StudyByReading {
		w.byReading()
	}
	return w
}
