package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// muchTouch is the confusing touch from which a scroll adds only one charge.
const muchTouch = 40

// An aura is the four ways in which the hands' glow is told.
type aura struct{ seen, felt, seenAgain, feltAgain notice.ID }

var (
	redAura       = aura{ids.AuraRed, ids.AuraRedFelt, ids.AuraRedAgain, ids.AuraRedFeltAgain}
	brilliantAura = aura{ids.AuraBrilliant, ids.AuraBrilliantFelt, ids.AuraBrilliantAgain, ids.AuraBrilliantFeltAgain}
)

func (r reading) confuseMonster() ending {
	felt := r.Is(item.Blind) || r.Is(item.Invisible) && !r.Quirk(quirk.InvisibleHandsGlow)
	switch {
	case r.cursed() || r.Is(item.Nonhuman):
		if !r.confused {
			r.Tell(ids.ScrollBefuddled)
		}
		r.confuse(100)
	case r.confused && r.blessed():
		r.Tell(act.If(felt, ids.AuraHeadFelt, ids.AuraHead))
		r.Cure(ids.ScrollUnconfuse)
	case r.confused:
		r.Tell(act.If(felt, ids.AuraPurpleFelt, ids.AuraPurple))
		r.confuse(100)
	default:
		glow := act.If(r.blessed(), brilliantAura, redAura)
		r.Tell(act.If(r.Hero.Touch > 0, act.If(felt, glow.feltAgain, glow.seenAgain), act.If(felt, glow.felt, glow.seen)))
		r.Adjust(ids.ScrollTouch, r.touchCharges())
	}
	return unclear
}

func (l listing) confuseMonster() []table.Send {
	return slices.Concat(
		table.Needs(ids.ScrollTouch), table.NeedsIf(l.awry(), notice.Confuse), table.NeedsIf(l.Confused && l.Blessed, ids.ScrollUnconfuse),
	)
}

func (r reading) confuse(sides int) {
	r.Afflict(notice.Confuse, rng.Die(r.Dice, sides))
}

func (r reading) touchCharges() (charges int) {
	sated, short := r.Hero.Touch >= muchTouch, r.Quirk(quirk.ShortTouch)
	bonus := act.If(short || r.spell, 0, 3)
	switch {
	case short && (sated || !r.blessed()):
		return 1
	case r.blessed():
		charges = 2 + rng.Draw(r.Dice, 8)
	default:
		charges = rng.Die(r.Dice, 2)
	}
	return act.If(sated, 1, charges+bonus)
}
