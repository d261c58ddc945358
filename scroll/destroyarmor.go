package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

func (r reading) destroyArmor() ending {
	worn := r.worn()
	switch p := r.pickArmor(worn); {
	case r.confused && p.gear == nil:
		return r.itch(ids.FeelingBonesItch)
	case r.confused:
		p.gear.Erosion.Proof = r.cursed()
		shared.Glow(p.Act, ids.GlowPurple)
		return unclear
	case r.cursed() && p.gear != nil && p.gear.Beatitude == item.Cursed:
		p.enchant(ids.GearShudders, act.If(p.gear.Plus < -6, 0, -1))
		r.Afflict(ids.Stun, 10+rng.Draw(r.Dice, 10))
		return unclear
	case r.opts.ArmorLoss == variant.LossDisintegrates:
		if p.disintegrate() {
			return obvious
		}
	case r.cursed():
		return obviousIf(p.disintegrate())
	case r.blessed() && len(worn) > 1:
		r.chooseArmor(worn, p).disintegrate()
		return obvious
	case r.blessed() && r.shedCursed(p), r.batter(worn):
		return obvious
	}
	return r.itch(ids.FeelingSkinItches)
}

func (l listing) destroyArmor() []table.Send {
	return slices.Concat(
		table.Needs(ids.GearCrumbles, ids.GearWearsAway), table.NeedsIf(l.Cursed, ids.Stun),
		table.May(ids.GearErodes, ids.GearShudders, ids.GlowPurple, ids.GlowFelt, notice.AskDestroy),
	)
}

func (r reading) itch(feeling notice.ID) ending {
	end := r.feel(feeling)
	r.Abuse(event.Str)
	r.Abuse(event.Con)
	return end
}

// disintegrate destroys the piece, if there is one, and reports whether it went. An artifact mostly
// survives.
func (p piece) disintegrate() bool {
	if p.gear == nil || rng.Below(p.Dice, act.If(p.gear.Artifact, 90, 0), 100) {
		return false
	}
	p.Destroy(ids.GearCrumbles)
	return true
}

func (r reading) chooseArmor(worn []item.Item, otherwise piece) piece {
	r.announce()
	if picked := r.PickItems(notice.AskDestroy, worn, 1); len(picked) > 0 {
		return pieceOf(r.Act, picked[0])
	}
	return otherwise
}

// shedCursed lets a blessed scroll rid the hero of an only piece that is cursed.
func (r reading) shedCursed(p piece) bool {
	if p.gear == nil || p.gear.Beatitude != item.Cursed {
		return false
	}
	rng.Discard(r.Dice, 1)
	return p.disintegrate()
}

// batter deals d4 blows of wear, and reports whether any did something.
func (r reading) batter(worn []item.Item) (harmed bool) {
	for blows := rng.Die(r.Dice, 4); blows > 0 && len(worn) > 0; blows-- {
		p := pieceOf(r.Act, worn[rng.Draw(r.Dice, len(worn))])
		track := wearTrack(p.gear)
		switch {
		case track == nil || p.withstands():
		case *track >= item.MaxErosion:
			p.Destroy(ids.GearWearsAway)
			return true
		default:
			*track++
			p.ChangeBy(ids.GearErodes, *track)
			harmed = true
		}
	}
	return harmed
}

func (p piece) withstands() bool {
	return p.Gone() || p.gear.Erosion.Proof ||
		p.gear.Is(item.Flammable) && shared.Warded(p.Act, p.Hero.FireWard) ||
		p.gear.Is(item.Corrodes) && shared.Warded(p.Act, p.Hero.AcidWard) ||
		p.gear.Beatitude == item.Blessed && shared.Lucky(p.Act, 4)
}
