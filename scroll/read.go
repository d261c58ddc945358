package scroll

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// Read reads one scroll of the stack and uses it up, unless it is blank. A blind hero can read only a scroll whose
// label has been seen. If the effect is obvious, the kind is identified. Otherwise the player is asked for a name
// to remember it by.
//
// The outcome is usually [notice.ScrollRead]. It is a feeling, such as [notice.FeelingStrange], if the scroll had
// nothing to work on. If no scroll was spent, it says why, or is the id of a prompt that the player backed out of.
//
// An impossible item within reach is an error that changes nothing. But one under an aimed explosion is found only
// after the scroll is spent.
func (c *Scroll) Read(s *item.Scene) (item.Result, error) {
	return act.Move(s, c, func(a act.Act) item.Result {
		r := reading{Act: a, scroll: c, row: c.row(s), effect: c.row(s).Effect, opts: &s.Rules.Scrolls, power: c.Beatitude}
		if r.effect == rules.EffectCustom && !r.row.Spell.IsZero() {
			return r.readSpell()
		}
		effect := effectOf(r.row.Effect)
		if effect.name != r.row.Effect {
			a.Report(fmt.Errorf("%w: the %s has the unknown effect %q", item.ErrInvalid, c.Type(), r.row.Effect))
			return item.Result{}
		}
		if a.Refuse(effect.reach.check(a)) {
			return item.Result{}
		}
		if hindrance := r.takeUp(); hindrance != "" {
			return act.Free(hindrance)
		}
		r.recite()
		return act.Spent(r.conclude(effect.rule(r)))
	})
}

// reading is one reading by the hero, or an effect without the paper.
type reading struct {
	act.Act
	scroll *Scroll // it and its row are nil in an [Invocation]
	row    *rules.ScrollRow
	effect rules.Effect
	spell  bool
	aim    *item.Point // where a spell was aimed before it was paid for, or nil
	opts   *rules.Scrolls

	// These are fixed when the words are spoken, whatever the effect does to the stack or the hero.
	power    item.Beatitude
	confused bool
}

func (r reading) blessed() bool { return r.power == item.Blessed }

func (r reading) cursed() bool { return r.power == item.Cursed }

// awry reports whether the scroll has the effect that a curse and confusion share.
func (r reading) awry() bool { return r.cursed() || r.confused }

func (r reading) kind() item.Type { return item.Scroll.Of(r.row.Kind) }

// pack returns the hero's pack without the stack that is being read.
func (r reading) pack() []item.Item {
	return slices.DeleteFunc(r.Pack(), func(it item.Item) bool { return r.onPaper() && it.Common() == &r.scroll.State })
}

// takeUp fixes whether the hero is confused, and returns what keeps the hero from reading, if anything.
func (r *reading) takeUp() notice.ID {
	mail := r.row.Effect == rules.EffectMail
	if !mail && shared.TooDim(r.Act) {
		return ids.BookTooDim
	}
	confounded := shared.Confound(r.Act)
	r.confused = r.opts.ConfusedForms && (confounded || r.Is(item.Confused))
	switch {
	case !r.Is(item.Blind):
		shared.See(r.Act)
	case !r.scroll.Known.Look && !confounded:
		return r.Tell(notice.ScrollUnseen)
	}
	if mail && r.scroll.Origin == Delivered && r.Is(item.Illiterate) && !r.Quirk(quirk.MailUnasked) && !r.Confirm(notice.AskMail) {
		return notice.AskMail
	}
	return ""
}

func (r reading) recite() {
	if r.row.Effect == rules.EffectBlank {
		return
	}
	r.Conduct(notice.Literate)
	r.Tell(r.manner())
	if r.confused && r.row.Effect != rules.EffectMail {
		shared.Mispronounce(r.Act)
	}
	if r.row.Traits.Has(rules.Magical) {
		r.Exercise(event.Wis)
	}
}

func (r reading) manner() notice.ID {
	stays := r.row.Effect == rules.EffectFire || r.row.Effect == rules.EffectRemoveCurse && r.cursed()
	switch stays = stays && !r.Quirk(quirk.VanishAlwaysTold); {
	case !r.Is(item.Blind):
		return act.If(stays, ids.ScrollReadStays, notice.ScrollRead)
	case r.Is(item.Mute):
		return act.If(stays, ids.ScrollReadCogitateStays, ids.ScrollReadCogitate)
	}
	return act.If(stays, ids.ScrollReadPronounceStays, ids.ScrollReadPronounce)
}

// announce lets the scroll say what it is, if that is news.
func (r reading) announce() {
	if r.onPaper() && (!r.known() || r.Quirk(quirk.AlwaysAnnounce)) {
		r.Tell(ids.ScrollAnnounce)
	}
}

// train exercises attributes, or abuses them if the scroll is cursed.
func (r reading) train(stats ...event.Stat) {
	for _, stat := range stats {
		if r.cursed() {
			r.Abuse(stat)
		} else {
			r.Exercise(stat)
		}
	}
}

// resists makes a monster's saving throw.
func (r reading) resists(m *item.Monster) bool {
	return shared.Saves(r.Act, m, act.If(r.spell, r.Hero.Level, shared.ScrollPower))
}
