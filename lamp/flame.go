package lamp

import (
	"fmt"

	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/rng"
)

// Ignite exposes the lamp to fire, which lights it if it has fuel and no battery. A cursed lamp lights one time in
// two. If it is in the pack and unpaid, the hero must buy it.
func (l *Lamp) Ignite(s *item.Scene, site item.Site) error {
	return l.at(s, site, func(h handling) { h.catch(site) })
}

func (h handling) catch(site item.Site) bool {
	if h.lamp.Lit || h.empty() || h.electric() && !h.Quirk(quirk.LanternCatchesFire) || h.cursed() && rng.OneIn(h.Dice, 2) {
		return false
	}
	h.lamp.Lit = true
	shared.Catches(h.Act, site)
	shared.BillFlame(h.Act, site)
	h.dazzle()
	return true
}

// Snuff puts a lit lamp out, unless the cause is [item.EngulfInFire]. A lamp keeps its fuel. A lantern that someone
// carries stays lit in an [item.Splash], and an [item.Dunk] takes half of its fuel, but at most 100.
func (l *Lamp) Snuff(s *item.Scene, site item.Site, cause item.Cause) error {
	water, engulfed := cause == item.Splash || cause == item.Dunk, cause == item.Engulf || cause == item.EngulfInFire
	if !water && !engulfed && cause != item.Smother && cause != item.Quiet {
		return fmt.Errorf("%w: cause %q", item.ErrInvalid, cause)
	}
	return l.at(s, site, func(h handling) {
		switch {
		case !l.Lit, (water || engulfed) && h.dives(), cause == item.EngulfInFire && !h.Quirk(quirk.EveryEngulferSnuffs):
		case water && h.sealed(site):
			h.crackle(site)
			if cause == item.Dunk {
				l.Fuel -= min(l.Fuel/2, 100)
				h.snuff(shared.Overseen(h.Act, site))
			}
		default:
			h.snuff(cause != item.Quiet && shared.Overseen(h.Act, site))
		}
	})
}

func (h handling) snuff(noticed bool) {
	if h.lamp.Lit {
		h.lamp.Lit = false
		h.Noticed(noticed).Change(ids.LampSnuffed)
	}
}

func (h handling) sealed(site item.Site) bool {
	carried := site.Where() == item.HeroPack || site.Holder() != nil && site.Holder().Is.Has(item.Humanoid)
	return carried && h.electric() && !h.Quirk(quirk.LeakyLantern)
}

func (h handling) crackle(site item.Site) {
	const earshot = 5 * 5
	seen, heard := shared.Overseen(h.Act, site), !h.Is(item.Deaf)
	if m := site.Holder(); m != nil {
		heard = m.Is.Has(item.InLine) && m.At.DistanceSquared(h.Hero.At) < earshot
	}
	switch told := h.Noticed(true); {
	case seen && heard:
		told.Tell(ids.LampCracklesSeenHeard)
	case seen:
		told.Tell(ids.LampCracklesSeen)
	case heard:
		told.Tell(ids.LampCracklesHeard)
	}
}
