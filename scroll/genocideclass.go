package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// maxEmptyAnswers ends a prompt that would otherwise be asked for ever.
const maxEmptyAnswers = 100

func (r reading) genocideClass() {
	for tries, free := 0, 0; tries < genocideTries; {
		text, declined := r.askVictim(notice.AskClass)
		if declined || free == maxEmptyAnswers {
			return
		}
		if text == "" && r.Quirk(quirk.EmptyClassFree) {
			free++
			continue
		}
		members := r.lookUp(notice.QueryClass, text)
		if slices.ContainsFunc(members, isOpen) {
			// The game may change its own list as the species go.
			r.wipeOutClass(append(make([]event.Breed, 0, 32), members...))
			return
		}
		r.TellWord(classRefusal(members), text)
		tries++
	}
	r.Tell(ids.ScrollEnough)
}

// isOpen reports whether a member of a class can be wiped out.
func isOpen(b event.Breed) bool {
	return b.Is.Has(event.Own) || !b.Is.Has(event.Protected) && !b.Is.Has(event.Genocided)
}

func classRefusal(members []event.Breed) notice.ID {
	switch {
	case len(members) == 0:
		return ids.ScrollRefusedUnknown
	case slices.ContainsFunc(members, func(b event.Breed) bool { return !b.Is.Has(event.Protected) }):
		return ids.ScrollRefusedGone
	}
	return ids.ScrollRefusedProtected
}

func (r reading) wipeOutClass(members []event.Breed) {
	polymorphed, doomed, dies := r.Is(item.Polymorphed), false, false
	for _, victim := range members {
		if !isOpen(victim) {
			continue
		}
		r.wipeOut(victim)
		switch {
		case !victim.Is.Has(event.Form):
		case r.Is(item.Unchanging):
			dies = true
		default:
			polymorphed = false
			r.Cure(ids.ScrollRevert)
		}
		switch {
		case !victim.Is.Has(event.Own):
		case !polymorphed:
			dies = true
		case !doomed && !dies:
			doomed = true
			r.Afflict(ids.ScrollDoomed, 0)
		}
	}
	if dies {
		r.die()
	}
}
