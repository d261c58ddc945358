package nethack

import (
	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// This file has the scrolls that a new monster may carry.

// equipped reports whether a new monster has an item, which takes a level above a draw.
func (h *hoard) equipped(m *item.Monster, sides int) bool {
	return rng.Below(h.Dice, m.Level, sides) && !m.Is.Has(item.Mindless)
}

func (h *hoard) defend(m *item.Monster, difficulty int) {
	if !h.equipped(m, 50) {
		return
	}
	// The weights count thirds of one face of a die.
	const teleportation, creation, other = 0, 1, 2
	weights, faces := [...]int{teleportation: 8, creation: 3, other: 13}, 8
	for _, extra := range [...]struct{ above, favors int }{{3, creation}, {6, teleportation}, {8, creation}} {
		if difficulty > extra.above {
			weights[extra.favors] += 2
			weights[other]++
			faces++
		}
	}
	// One or two faces give the scroll of teleportation or, a third of the time, the wand. A level that
	// forbids teleporting rolls such a face again, once. A roll that stands has none of them.
	if wands := act.If(difficulty > 6, 2, 1); h.Place.Is.Has(item.NoTeleport) && !rng.Below(h.Dice, wands, faces) {
		weights[teleportation] -= 2 * wands
		weights[other] -= wands
	}
	switch rng.Pick(h.Dice, weights[:]) {
	case teleportation:
		h.hand(m, h.scroll(rules.EffectTeleportation))
	case creation:
		h.hand(m, h.scroll(rules.EffectCreateMonster, variant.EffectSummoning))
	}
}

func (h *hoard) arm(m *item.Monster, difficulty int) {
	chances := 9
	switch {
	case difficulty < 4:
		chances = 8
	case difficulty > 6:
		chances = 13
	}
	safe := m.Is.Has(item.WearsHardHelmet) || m.Is.Has(item.Intangible)
	// A monster above difficulty 7 may get a wand of death instead.
	if h.equipped(m, 75) && rng.OneIn(h.Dice, chances) && safe && (difficulty <= 7 || !rng.OneIn(h.Dice, 35)) {
		h.hand(m, h.scroll(rules.EffectEarth))
	}
}

// hand makes an item whose beatitude suits the monster.
func (h *hoard) hand(m *item.Monster, t item.Type) {
	it := h.add(t)
	if it == nil {
		return
	}
	switch state := it.Common(); {
	case state.Beatitude == item.Blessed && m.Is.Has(item.Demon):
		state.Beatitude = item.Cursed
	case state.Beatitude == item.Cursed && m.Is.Has(item.LawfulMinion):
		state.Beatitude = item.Uncursed
	}
}
