package scroll

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// genocideTries is how often the player may name something that cannot be wiped out.
const genocideTries = 5

func (r reading) genocide() ending {
	r.announce()
	if r.blessed() {
		r.genocideClass()
	} else if victim, fatal, chosen := r.chooseSpecies(); chosen && r.cursed() {
		r.sendIn(victim)
	} else if chosen {
		r.genocideSpecies(victim, fatal)
	}
	return obvious
}

func (l listing) genocide() []table.Send {
	return slices.Concat(
		table.Needs(notice.AskSpecies, notice.QuerySpecies, ids.ScrollGenocide, ids.ScrollDies), table.NeedsIf(l.Cursed, ids.ScrollCreate),
		table.May(notice.AskClass, notice.QueryClass, notice.QueryOwnSpecies, notice.QueryRandomSpecies),
		table.May(ids.ScrollAlignment, ids.ScrollRevert, ids.ScrollDoomed),
	)
}

// askVictim returns what the player has typed, or that the player declines.
func (r reading) askVictim(id notice.ID) (text string, declined bool) {
	text, escaped := r.Text(id)
	if escaped {
		asksAgain := r.Quirk(quirk.EscapeAsksAgain) || id == notice.AskSpecies && r.Quirk(quirk.SpeciesEscapeAsksAgain)
		return "", !asksAgain
	}
	return text, strings.EqualFold(text, event.None)
}

func (r reading) lookUp(query notice.ID, text string) []event.Breed {
	if text == "" {
		return nil
	}
	return r.Species(query, text)
}

func (r reading) wipeOut(victim event.Breed) {
	e := act.New[event.Genocide](ids.ScrollGenocide)
	e.Word, e.Species = victim.Name, victim.Name
	act.Send(r.Act, e)
}

func (r reading) die() { act.Send(r.Act, act.New[event.Die](ids.ScrollDies)) }

// vanished reports whether no more of a species can be made.
func vanished(b event.Breed) bool { return b.Is.Has(event.Genocided) || b.Is.Has(event.Extinct) }

// chooseSpecies finds the victim of a scroll that is not blessed.
func (r reading) chooseSpecies() (victim event.Breed, fatal, chosen bool) {
	if r.confused {
		if own := r.Species(notice.QueryOwnSpecies, string(r.Hero.Role)); len(own) > 0 {
			return own[0], true, true
		}
		return event.Breed{Name: string(r.Hero.Role)}, true, true
	}
	for range genocideTries {
		text, declined := r.askVictim(notice.AskSpecies)
		if declined {
			return r.randomVictim()
		}
		if found := r.lookUp(notice.QuerySpecies, text); len(found) == 0 {
			r.TellWord(ids.ScrollRefusedUnknown, text)
		} else if victim = found[0]; r.accepts(victim) {
			return victim, victim.Is.Has(event.Own) || victim.Is.Has(event.Form) && r.Is(item.Unchanging), true
		}
	}
	if r.cursed() && !r.Quirk(quirk.GenocideFreePass) {
		return r.randomVictim()
	}
	r.Tell(ids.ScrollEnough)
	return event.Breed{}, false, false
}

// randomVictim is the species that a cursed scroll takes when the player names none.
func (r reading) randomVictim() (victim event.Breed, fatal, chosen bool) {
	if !r.cursed() {
		return event.Breed{}, false, false
	}
	if found := r.Species(notice.QueryRandomSpecies, ""); len(found) > 0 {
		victim = found[0]
	}
	return victim, false, true
}

// accepts judges one try. Even naming a protected human or demon counts for or against the hero.
func (r reading) accepts(victim event.Breed) bool {
	switch {
	case victim.Is.Has(event.Genocided):
		r.TellWord(ids.ScrollRefusedGone, victim.Name)
		return false
	case victim.Is.Has(event.Own):
		return true
	}
	if creed := r.Hero.Alignment; creed == item.Lawful || creed == item.Chaotic {
		virtue := act.If(creed == item.Lawful, 1, -1)
		if victim.Is.Has(event.Human) {
			r.Adjust(ids.ScrollAlignment, -virtue)
		}
		if victim.Is.Has(event.Demon) {
			r.Adjust(ids.ScrollAlignment, virtue)
		}
	}
	protected := victim.Is.Has(event.Protected)
	if protected && !r.Is(item.Deaf) {
		r.TellWord(ids.ScrollRefusedProtected, victim.Name)
	}
	return !protected
}

func (r reading) genocideSpecies(victim event.Breed, fatal bool) {
	r.wipeOut(victim)
	switch form := victim.Is.Has(event.Form); {
	case fatal && r.Is(item.Polymorphed) && !form:
		r.Afflict(ids.ScrollDoomed, 0)
	case fatal:
		r.die()
	case form:
		r.Cure(ids.ScrollRevert)
	}
}

func (r reading) sendIn(victim event.Breed) {
	if victim.Name == "" || victim.Is.Has(event.Unique) || vanished(victim) {
		r.Tell(ids.ScrollNothing)
		return
	}
	crowd := crowdOf(4+rng.Draw(r.Dice, 3), victim.Name)
	crowd.Bare = true
	create(r.Act, crowd)
	r.TellWord(ids.ScrollSentIn, victim.Name)
}
