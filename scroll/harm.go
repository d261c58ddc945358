package scroll

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

// Wet exposes the stack to water, which makes it blank unless its kind is [rules.Waterproof]. See [item.Wetting]
// for what protects it.
func (c *Scroll) Wet(s *item.Scene, how item.Wetting) error {
	if err := shared.CheckWetting(how); err != nil {
		return err
	}
	return act.Do(s, c, func(a act.Act) {
		if shared.StaysDry(a, how, ids.ScrollUngreased) || c.keepsWriting(s, rules.Waterproof) {
			return
		}
		shared.BillDip(a, how, ids.ScrollBilled)
		c.Known.Look = c.Known.Look && a.Quirk(quirk.WetKeepsLook)
		c.blank(a, ids.ScrollBlanked)
	})
}

// Cancel strips the stack of its magic, without a message. It becomes uncursed, and goes blank unless its kind is
// [rules.Uncancellable].
func (c *Scroll) Cancel(s *item.Scene) error {
	return act.Do(s, c, func(a act.Act) {
		if !c.keepsWriting(s, rules.Uncancellable) {
			shared.MustBuy(a, ids.ScrollBilled)
			c.blank(a, ids.ScrollBlankedQuietly)
		}
		act.Set(a, &c.Beatitude, item.Uncursed, event.AspectBeatitude)
	})
}

func (c *Scroll) keepsWriting(s *item.Scene, proof rules.Trait) bool {
	row := c.row(s)
	return row == nil || row.Effect == rules.EffectBlank || row.Traits.Has(proof)
}

// blank turns the stack into blank paper. In a game that has none, it destroys the stack.
func (c *Scroll) blank(a act.Act, id notice.ID) {
	if a.Rules.Scrolls.Blank() == "" {
		a.Destroy(ids.ItemRuined)
		return
	}
	c.Kind, c.Handled, c.Origin, c.Ward = a.Rules.Scrolls.Blank(), false, Delivered, ""
	a.Change(id)
}

// PickUp lets the hero see the label of a stack that is being picked up. Pack.PickUp in package loot calls it for
// you.
//
// With [rules.Scrolls.ScareCrumbles], a blessed scroll of scare monster becomes uncursed. An uncursed one turns to
// dust the second time, and a cursed one at once. So check Gone afterwards.
func (c *Scroll) PickUp(s *item.Scene) error {
	return act.Do(s, c, func(a act.Act) {
		fragile := s.Rules.Scrolls.ScareCrumbles && c.row(s).Effect == rules.EffectScareMonster
		if !a.Is(item.Blind) {
			shared.See(a)
		}
		switch {
		case !fragile:
		case c.Beatitude == item.Blessed:
			act.Set(a, &c.Beatitude, item.Uncursed, event.AspectBeatitude)
		case c.Beatitude == item.Uncursed && !c.Handled:
			act.Set(a, &c.Handled, true, event.AspectWear)
		default:
			a.Destroy(ids.ScrollDust)
			shared.OfferName(a)
		}
	})
}
