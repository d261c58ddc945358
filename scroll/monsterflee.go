package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// desperate reports whether the monster would read a scroll to save its skin.
func (r *monsterReading) desperate() bool {
	m := r.reader
	switch {
	case m.At == r.Hero.At && r.Is(item.Swallowed):
		return false
	case m.Is.Has(item.Cornered) && !r.Quirk(quirk.CorneredHoldsBack):
		return true
	}
	fraction := act.If(r.Hero.Level < 10, 5, act.If(r.Hero.Level < 14, 4, 3))
	hurt := m.HP < m.MaxHP && (m.HP < 10 || m.HP <= (m.MaxHP-1)/fraction)
	return hurt && !m.Is.Has(item.Peaceful) && m.At.DistanceSquared(r.Hero.At) <= 25
}

func (r *monsterReading) teleport() bool {
	m := r.reader
	switch {
	case !r.desperate(), m.Is.Has(item.Blind), m.Is.Has(item.KnowsBarred) && r.Place.Is.Has(item.NoTeleport):
		return false
	case m.Is.Has(item.AtPost):
		return r.power != item.Cursed // it dithers, and stays at its post
	case !m.Is.Has(item.Fleeing):
		untold(r.Act, m).Afflict(ids.ScrollScare, 33-min(shared.Scale(max(m.HP, 0), 30, max(m.MaxHP, 1)), 32))
	}
	apart := !r.Quirk(quirk.MonsterTeleportUncalled)
	witnessed := r.speak(apart)
	r.UseUp()
	if r.power == item.Cursed || r.confused {
		r.leaveLevel(!apart)
	} else {
		r.jump()
	}
	if apart && witnessed && (r.scroll.Known.Look || shared.MakesOutLooks(r.Act)) {
		shared.OfferNameOfSeen(r.Act)
	}
	return true
}

func (r *monsterReading) leaveLevel(identifies bool) {
	switch {
	case !r.reader.Is.Has(item.HasAmulet) && !r.Place.Is.Has(item.Endgame):
		if r.Teleport(ids.ScrollLevelTeleport) && identifies {
			r.discoverIfSeen()
		}
	case r.seen:
		r.Tell(ids.ScrollDisorientedVery)
	}
}

func (r *monsterReading) jump() {
	hindered := r.Place.Is.Has(item.Tower) || r.reader.Is.Has(item.HasAmulet) && !r.Quirk(quirk.AmuletSparesMonsters)
	switch {
	case r.Place.Is.Has(item.NoTeleport):
		r.Afflict(ids.ScrollBarred, 0)
		r.discoverIfSeen()
	case !hindered || !rng.OneIn(r.Dice, 3):
		r.discoverIfSeen()
		r.Teleport(notice.Teleport)
	case r.seen:
		r.Tell(ids.ScrollDisoriented)
	}
}
