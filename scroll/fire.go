package scroll

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/blaze"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// aimRange is the distance within which a blast or a cloud can be centered.
const aimRange = 32

func fireStrength(dice rng.Source, power item.Beatitude) int {
	return (2*rng.Draw(dice, 3) + 4*power.Sign() + 7) / 3
}

// checkBlast validates what a blast around the reader may reach.
func checkBlast(a act.Act, reader item.Point) error {
	err := cmp.Or(act.CheckAll(a.Rules, a.Pack()), a.CheckMonsters())
	for at := range item.Circle(reader, 1) {
		err = cmp.Or(err, act.CheckAll(a.Rules, a.Pile(at)))
	}
	return err
}

func (r reading) fire() ending {
	blast, late := blaze.Blast{At: r.Hero.At, ByHero: true}, r.Quirk(quirk.LateStrength)
	if !late {
		blast.Strength = fireStrength(r.Dice, r.power)
	}
	known := r.known()
	r.useUp()
	r.discover()
	if r.confused {
		r.burnInHand()
		return usedUp
	}
	factor := 1
	blast.Tower = r.onPaper() && !r.Is(item.Underwater)
	if r.Is(item.Underwater) {
		r.Tell(ids.FireVaporizes)
	} else if r.aimsFire() {
		if !known {
			r.Tell(ids.ScrollAnnounce)
		}
		factor, blast.At = r.Rules.Fire.AimedFactor, r.aimFire()
	}
	if late {
		blast.Strength = fireStrength(r.Dice, r.power)
	}
	blast.Strength = min(blast.Strength*factor, blaze.MaxStrength)
	r.Report(blast.Explode(r.Scene))
	return usedUp
}

func (l listing) fire() []table.Send {
	return slices.Concat(
		table.NeedsIf(l.Blessed && l.rules.Fire.AimedFactor > 0, notice.AskFireCenter), table.May(notice.QueryCenter), blaze.Sends(),
	)
}

func (r reading) aimsFire() bool {
	return r.blessed() && r.Rules.Fire.AimedFactor > 0 && !r.Is(item.Underwater)
}

func (r reading) aimFire() item.Point {
	if at, picked := r.pickPoint(notice.AskFireCenter, aimRange); picked && r.canCenter(at) {
		return at
	}
	return r.Hero.At
}

func (r reading) canCenter(at item.Point) bool {
	return at.DistanceSquared(r.Hero.At) < aimRange && r.Fits(notice.QueryCenter, at)
}

func (r reading) burnInHand() {
	switch {
	case r.Is(item.Underwater) && !r.Quirk(quirk.NoDampFizzle):
		r.Tell(ids.FireInHandSteam)
	case r.Is(item.FireResistant):
		r.Tell(act.If(r.Is(item.Blind), ids.FireInHandWarm, ids.FireInHandPretty))
	default:
		r.Tell(notice.FireInHandBurns)
		r.Hurt(1, event.FireDamage)
	}
}
