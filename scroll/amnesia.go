package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

func (r reading) amnesia() ending {
	takes := r.opts.Amnesia
	if takes == rules.AmnesiaMaps || takes == rules.AmnesiaBoth {
		r.forgetMaps()
	}
	if !r.blessed() {
		r.Memory.Study = item.Study{}
		if r.opts.SpellLoss == variant.LoseLastSpell {
			r.forgetLastSpell()
		} else {
			r.forgetRandomSpells()
		}
	}
	if takes == rules.AmnesiaSkills || takes == rules.AmnesiaBoth {
		n := rng.Die(r.Dice, act.If(r.blessed(), 3, 5))
		loss := act.New[event.Forget](ids.ScrollForgetSkills)
		loss.N, loss.Count = n, n
		act.Send(r.Act, loss)
	}
	r.Tell(ids.ScrollAmnesia)
	r.Abuse(event.Wis)
	return obvious
}

func (l listing) amnesia() []table.Send {
	return slices.Concat(
		table.Only(l.rules.Scrolls.Amnesia == rules.AmnesiaMaps || l.rules.Scrolls.Amnesia == rules.AmnesiaBoth,
			table.Needs(ids.ScrollForgetMap, ids.ScrollForgetMapPartial, ids.ScrollForgetLevels, ids.ScrollForgetKinds)),
		table.Only(l.rules.Scrolls.Amnesia == rules.AmnesiaSkills || l.rules.Scrolls.Amnesia == rules.AmnesiaBoth, table.Needs(ids.ScrollForgetSkills)),
	)
}

func (r reading) forgetMaps() {
	loss := act.New[event.Forget](act.If(r.confused && !r.cursed(), ids.ScrollForgetMapPartial, ids.ScrollForgetMap))
	loss.N = loss.Percent
	act.Send(r.Act, loss)
	if percent := r.rollShare(); percent > 0 {
		r.forget(ids.ScrollForgetLevels, percent)
	}
	if percent := r.rollShare(); percent > 0 {
		r.forget(ids.ScrollForgetKinds, percent)
		r.forgetKinds(percent)
	}
}

func (r reading) forget(id notice.ID, percent int) {
	loss := act.New[event.Forget](id)
	loss.N, loss.Percent = percent, percent
	act.Send(r.Act, loss)
}

// rollShare returns a percentage below 25 one time in three, and otherwise 0.
func (r reading) rollShare() int {
	if !rng.OneIn(r.Dice, 3) {
		return 0
	}
	return rng.Draw(r.Dice, 25)
}

func (r reading) forgetKinds(percent int) {
	kinds := r.rememberedKinds(make([]item.Type, 0, 128))
	if len(kinds) == 0 {
		return
	}
	for i := len(kinds) - 1; i > 0; i-- {
		j := rng.Draw(r.Dice, i+1)
		kinds[i], kinds[j] = kinds[j], kinds[i]
	}
	rounding := 50
	if !r.Quirk(quirk.ForgetRoundsToNearest) {
		rounding = rng.Draw(r.Dice, 100)
	}
	for _, t := range kinds[:(len(kinds)*percent+rounding)/100] {
		r.Memory.Forget(t)
		r.To(nil).TellAbout(ids.ScrollForgetKind, t)
	}
}

// rememberedKinds appends the kinds that the hero has identified or named, in the order of the tables.
func (r reading) rememberedKinds(kinds []item.Type) []item.Type {
	add := func(t item.Type) {
		if r.Memory.Knows(t) || r.Memory.Names[t] != "" {
			kinds = append(kinds, t)
		}
	}
	for _, class := range [...]item.Class{item.Lamp, item.Scroll, item.Book} {
		for _, row := range r.Rules.Rows(class) {
			add(class.Of(row.Kind))
		}
	}
	for _, own := range r.Rules.Classes {
		for i := range own.Rows {
			add(own.Class.Of(own.Rows[i].Kind))
		}
	}
	return kinds
}

func (r reading) forgetLastSpell() {
	if n := len(r.Memory.Spells); n > 0 {
		rng.Discard(r.Dice, n)
		r.Memory.Spells = r.Memory.Spells[:n-1]
		r.Abuse(event.Wis)
	}
}

func (r reading) forgetRandomSpells() {
	n := len(r.Memory.Spells)
	loss := rng.Draw(r.Dice, n+1)
	if r.confused {
		loss = max(loss, rng.Draw(r.Dice, n+1))
	}
	if loss > 1 && shared.Lucky(r.Act, 7) {
		loss = rng.Die(r.Dice, loss)
	}
	for i := 0; loss > 0 && i < len(r.Memory.Spells); i++ {
		if rng.Below(r.Dice, loss, len(r.Memory.Spells)-i) {
			r.Memory.Spells[i].Turns = 0
			loss--
			r.Abuse(event.Wis)
		}
	}
}
