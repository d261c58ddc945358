package scroll

import (
	"cmp"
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
	"github.com/inkwick/inkwick/rng"
)

func (r reading) light() ending {
	species := act.If(r.cursed(), event.BlackLight, event.YellowLight)
	switch style := r.opts.ConfusedLight; {
	case !r.awry():
		r.brighten()
		return obviousIf(!r.Is(item.Blind) || !r.Quirk(quirk.LightHarmless))
	case r.confused && style == variant.LightMakesPets:
		return r.makeLights(species)
	case r.confused && style == variant.LightSometimesBites && rng.OneIn(r.Dice, 5):
		create(r.Act, crowdOf(1, species))
		return unclear
	}
	r.darken()
	return obviousIf(!r.Is(item.Blind))
}

func (l listing) light() []table.Send {
	return slices.Concat(
		table.Needs(ids.ScrollLight),
		table.NeedsIf(l.Cursed || l.Confused && l.rules.Scrolls.ConfusedLight != variant.LightMakesPets, ids.ScrollLightDark),
		table.Only(l.rules.Scrolls.ConfusedLight != variant.LightDarkens, table.NeedsIf(l.Confused, ids.ScrollCreate), table.May(notice.QuerySpecies)),
		table.May(notice.Damage, ids.LampSnuffed),
		table.May(ids.ScrollRadianceBlessed, ids.ScrollRadianceUncursed, ids.ScrollRadianceCursed),
	)
}

func (r reading) makeLights(species string) ending {
	if found := r.Species(notice.QuerySpecies, species); len(found) > 0 && vanished(found[0]) {
		r.Tell(ids.ScrollSparkle)
		return unclear
	}
	lights := crowdOf(act.If(r.blessed(), 5, 3)+rng.Draw(r.Dice, 2), species)
	lights.Mood, lights.Bare = event.Tame, true
	if !create(r.Act, lights) {
		return unclear
	}
	r.Tell(ids.ScrollLights)
	return obvious
}

func (r reading) lightRadius() int { return act.If(r.blessed(), 9, 5) }

// enclosed reports whether light has no level to reach.
func (r reading) enclosed() bool {
	return r.Is(item.Underwater) || r.Place.Is.Has(item.WaterPlane) ||
		r.Is(item.Swallowed) && (!r.Is(item.Blind) || !r.Quirk(quirk.EngulferKeepsLight))
}

func (r reading) brighten() {
	if r.blessed() {
		for _, it := range r.pack() {
			if shines(it) {
				r.shift(it, +1)
			}
		}
	}
	switch {
	case r.Is(item.Blind):
	case r.Is(item.Swallowed):
		r.Tell(ids.ScrollBrightensInside)
	default:
		r.Tell(act.If(r.enclosed() && !r.Quirk(quirk.NoBriefLight), ids.ScrollBrightensBrief, ids.ScrollBrightens))
	}
	hurts := !r.Quirk(quirk.LightHarmless)
	if !r.enclosed() {
		r.Alter(ids.ScrollLight, r.lightRadius())
		if hurts {
			r.dazzleMonsters()
		}
	}
	if hurts && r.Is(item.LightHating) {
		r.Hurt(shared.Soften(r.Act, rng.Die(r.Dice, 5)), event.LightDamage)
	}
}

func (r reading) dazzleMonsters() {
	monsters := r.Monsters()
	slices.SortStableFunc(monsters, func(a, b item.Monster) int { return cmp.Or(cmp.Compare(b.At.Y, a.At.Y), cmp.Compare(b.At.X, a.At.X)) })
	for i := range monsters {
		if m := &monsters[i]; m.Is.Has(item.LightHating) && m.Is.Has(item.InLine) && m.At.InCircle(r.Hero.At, r.lightRadius()) {
			r.To(m).HurtBy(true, m.Is, rng.Die(r.Dice, 5), event.LightDamage)
		}
	}
}

func (r reading) darken() {
	pack, toldFirst := r.pack(), r.Quirk(quirk.DarknessToldFirst)
	if toldFirst {
		held := act.InSlot(pack, item.Wielded)
		r.tellDarkness(act.If(r.Is(item.Swallowed) || held == nil || !shines(held), "", ids.ScrollDarkensBlade))
	}
	if !r.Is(item.Swallowed) || r.Is(item.Blind) || !r.Quirk(quirk.EngulferKeepsLight) {
		for _, it := range pack {
			r.douse(it)
		}
	}
	if !toldFirst {
		r.tellDarkness(act.If(slices.ContainsFunc(pack, shared.IsLit), ids.ScrollDarkensDimmer, ""))
	}
	if !r.enclosed() {
		r.Alter(ids.ScrollLightDark, r.lightRadius())
	}
}

// tellDarkness tells of the darkness, or of what still shines in it.
func (r reading) tellDarkness(shining notice.ID) {
	if !r.Is(item.Blind) {
		r.Tell(cmp.Or(shining, act.If(r.Is(item.Swallowed), ids.ScrollDarkensInside, ids.ScrollDarkens)))
	}
}

func (r reading) douse(it item.Item) {
	light, hasRule := it.(item.Light)
	switch {
	case it.Common().Gone || !shared.IsLit(it):
	case shines(it):
		r.shift(it, -1)
	case hasRule:
		r.Report(light.Snuff(r.Scene, item.InPack(), item.Smother))
	default:
		item.GearOf(it).Lit = false
		r.With(it).Noticed(!r.Is(item.Blind)).Change(ids.LampSnuffed)
	}
}

func shines(it item.Item) bool { return item.GearOf(it).Is(item.Radiant) && shared.IsLit(it) }

// shift may move radiant gear one step up or down in beatitude.
func (r reading) shift(it item.Item, step int) {
	state := it.Common()
	if state.Gone || state.Beatitude.Sign() == step || r.Quirk(quirk.RadianceFixed) || rng.Below(r.Dice, act.If(state.Artifact, 75, 25), 100) {
		return
	}
	state.Beatitude = shared.Beatitude(state.Beatitude.Sign() + step)
	state.Known.Beatitude = !r.Is(item.Blind) && !r.Is(item.Hallucinating)
	id := shared.ByBeatitude(state.Beatitude, ids.ScrollRadianceCursed, ids.ScrollRadianceUncursed, ids.ScrollRadianceBlessed)
	r.With(it).Change(id)
}
