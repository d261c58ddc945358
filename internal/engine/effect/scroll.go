package effect

import (
	"github.com/inkwick/inkwick/internal/engine/seam"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// This file has the family "scroll", whose rules are in package scroll.

func (c casting) asScroll() {
	var aim *item.Point
	if c.aim.taken && c.prompt() != "" {
		if c.faultOfAim() != "" {
			return
		}
		aim = &c.aim.square
	}
	c.Exercise(event.Wis)
	c.Report(seam.Scrolls.Invoke(c.Scene, c.spell.Scroll, c.power(), aim))
}

func (c casting) scrollsAim() (prompt notice.ID, rangeSquared int) {
	return seam.Scrolls.Aim(c.Act, c.spell.Scroll, c.power())
}

func (c casting) faultForScroll(p item.Point) notice.ID {
	switch _, within := c.scrollsAim(); {
	case within == 0:
	case p.DistanceSquared(c.Hero.At) >= within:
		return ids.SpellTooFar
	case !c.Fits(notice.QueryCenter, p):
		return ids.SpellUnfit
	}
	return ""
}

func (l listing) asScroll() []table.Send {
	return seam.EffectSends(l.rules, l.Scroll, table.Forms{Blessed: l.improves || l.forms.Blessed, Cursed: l.forms.Cursed})
}
