package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/rules/quirk"
)

// Read reads one scroll of the stack and uses it up, unless it is blank. A blind hero can read a
// scroll whose label has been seen. The effect depends on the kind, its beatitude and whether the
// hero is confused. An obvious effect identifies the kind; after any other the player is offered to
// name it.
//
// The outcome is [notice.ScrollRead]; a feeling, such as [notice.FeelingStrange], if the scroll had
// nothing to work on; or, when no scroll is spent, [notice.ScrollBlank], [notice.ScrollUnseen],
// [notice.AskMail], [notice.ScrollNotHere] or [notice.BookTooDim].
//
// The piles under an aimed blast cannot be checked before it is aimed. An impossible item there is
// an error that costs the scroll, and nothing explodes.
func (c *Scroll) Read(s *item.Scene) (item.Result, error) {
	return act.Move(s, c, func(a act.Act) act.End {
		r := reading{Act: a, scroll: c, row: c.row(s), opts: &s.Rules.Scrolls, power: c.Beatitude, outcome: notice.ScrollRead}
		if a.Refuse(r.check()) {
			return act.End{}
		}
		if hindrance := r.hindrance(); hindrance != "" {
			return act.Free(hindrance)
		}
		r.recite()
		r.conclude(r.takeEffect())
		return act.Spent(r.outcome)
	})
}

// reading is one reading by the hero.
type reading struct {
	act.Act
	scroll *Scroll
	row    *rules.ScrollRow
	opts   *rules.Scrolls

	// These are fixed when the words are spoken, whatever the effect does to the stack or the hero.
	power    item.Beatitude
	confused bool

	spent   bool // the reading has had its one scroll, or is to take none
	outcome notice.ID
}

// An ending is how plain an effect has made the scroll's kind.
type ending int

const (
	unclear ending = iota // the player is offered to name it
	obvious               // it is discovered
	settled               // the effect has seen to that itself
)

func obviousIf(plain bool) ending { return act.If(plain, obvious, unclear) }

func (r *reading) blessed() bool { return r.power == item.Blessed }

func (r *reading) cursed() bool { return r.power == item.Cursed }

// awry reports whether the scroll has the effect that a curse and confusion share.
func (r *reading) awry() bool { return r.cursed() || r.confused }

func (r *reading) kind() item.Type { return item.Scroll.Of(r.row.Kind) }

// pack returns the hero's pack without the stack that is being read.
func (r *reading) pack() []item.Item {
	return slices.DeleteFunc(r.Pack(), func(it item.Item) bool { return it.Common() == &r.scroll.State })
}

// check validates the other items that the effect may reach.
func (r *reading) check() error {
	switch r.row.Effect {
	case rules.EffectFire:
		return checkBlast(r.Act, r.Hero.At)
	case rules.EffectEnchantArmor, rules.EffectDestroyArmor, rules.EffectEnchantWeapon, rules.EffectRemoveCurse,
		rules.EffectIdentify, rules.EffectCharging, rules.EffectLight, rules.EffectConsecration,
		rules.EffectDetectMagic, rules.EffectMagicDetection:
		return act.CheckAll(r.Rules, r.Pack())
	}
	return nil
}

// hindrance returns what keeps the hero from reading, if anything.
func (r *reading) hindrance() notice.ID {
	mail := r.row.Effect == rules.EffectMail
	if !mail && r.TooDim() {
		return notice.BookTooDim
	}
	confounded := r.Confound()
	r.confused = confounded || r.Is(item.Confused)
	switch {
	case !r.Is(item.Blind):
		r.See()
	case !r.scroll.Known.Look && !confounded:
		return r.Tell(notice.ScrollUnseen)
	}
	if mail && r.scroll.Origin == Delivered && r.Is(item.Illiterate) && !r.Quirk(quirk.MailUnasked) && !r.Confirm(notice.AskMail) {
		return notice.AskMail
	}
	return ""
}

func (r *reading) recite() {
	if r.row.Effect == rules.EffectBlank {
		return
	}
	r.Literate()
	r.Tell(r.manner())
	if r.confused && r.row.Effect != rules.EffectMail {
		r.Tell(notice.ScrollConfused)
		if r.Rules.Books.Warded && r.Is(item.Paimon) && !r.Is(item.Hallucinating) {
			r.Cure(notice.ScrollUnbind, item.Paimon)
		}
	}
	if r.row.Traits.Has(rules.Magical) {
		r.Exercise(event.Wis)
	}
}

func (r *reading) manner() notice.ID {
	stays := r.row.Effect == rules.EffectFire || r.row.Effect == rules.EffectRemoveCurse && r.cursed()
	switch stays = stays && !r.Quirk(quirk.VanishAlwaysTold); {
	case !r.Is(item.Blind):
		return act.If(stays, notice.ScrollReadStays, notice.ScrollRead)
	case r.Is(item.Mute):
		return act.If(stays, notice.ScrollReadCogitateStays, notice.ScrollReadCogitate)
	}
	return act.If(stays, notice.ScrollReadPronounceStays, notice.ScrollReadPronounce)
}

func (r *reading) conclude(end ending) {
	switch end {
	case obvious:
		r.Discover(r.kind())
	case unclear:
		r.OfferName()
	}
	if end != settled && r.row.School != "" {
		r.Practice(r.row.School, act.If(r.blessed(), 2, 1))
	}
	r.spend()
}

// spend uses up the reading's one scroll, if that has not been done.
func (r *reading) spend() {
	if !r.spent {
		r.spent = true
		r.UseUp()
	}
}

// keep ends the reading without using up a scroll.
func (r *reading) keep(why notice.ID) { r.spent, r.outcome = true, r.Tell(why) }

// feel ends a scroll that has found nothing to work on.
func (r *reading) feel(feeling notice.ID) ending {
	return r.feelPlainly(act.If(r.Is(item.Novice), notice.FeelingStrange, feeling))
}

func (r *reading) feelPlainly(feeling notice.ID) ending {
	r.outcome = r.Tell(feeling)
	r.OfferName()
	return settled
}

// announce lets the scroll say what it is, if that is news.
func (r *reading) announce() {
	if !r.Identified(r.kind()) || r.Quirk(quirk.AlwaysAnnounce) {
		r.Tell(notice.ScrollAnnounce)
	}
}

// train exercises attributes, or abuses them if the scroll is cursed.
func (r *reading) train(stats ...event.Stat) {
	for _, stat := range stats {
		if r.cursed() {
			r.Abuse(stat)
		} else {
			r.Exercise(stat)
		}
	}
}
