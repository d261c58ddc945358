package main

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/scroll"
)

func scrollActions() map[string]action {
	all := map[string]action{
		"scroll.identify":     {perform: on(readScroll), omit: omitParticulars},
		"scroll.wet":          {perform: on(wet)},
		"scroll.cancel":       {perform: befall((*scroll.Scroll).Cancel)},
		"scroll.pickup":       {perform: befall((*scroll.Scroll).PickUp)},
		"scroll.monster-read": {perform: byMonster(offerToMonster)},
	}
	for _, kind := range []string{
		"amnesia", "blank-paper", "charging", "confuse-monster", "create-monster", "destroy-armor", "earth",
		"enchant-armor", "enchant-weapon", "food-detection", "genocide", "gold-detection", "light", "magic-mapping",
		"mail", "punishment", "remove-curse", "scare-monster", "stinking-cloud", "taming", "teleportation",
	} {
		all["scroll."+kind] = action{perform: on(readScroll)}
	}
	return all
}

func readScroll(s *stage, c *scroll.Scroll) error { return s.noteResult(c.Read(&s.scene)) }

// byMonster is a step in which the first of the case's monsters has the scroll.
func byMonster(do func(*stage, *scroll.Scroll, *item.Monster) error) step {
	return on(func(s *stage, c *scroll.Scroll) error {
		if len(s.monsters) == 0 {
			return fmt.Errorf("%w: the action needs a reader in given.monsters", item.ErrInvalid)
		}
		return do(s, c, &s.monsters[0])
	})
}

func offerToMonster(s *stage, c *scroll.Scroll, reader *item.Monster) error {
	spentMove, err := c.MonsterRead(&s.scene, reader)
	if spentMove {
		s.then.Value = present(true)
	}
	return err
}

// omitParticulars drops what identifying sets on every item but the recordings show only on some.
func omitParticulars(_ *given, then *outcome) {
	wear := item.Traits{item.Flammable, item.Rusts, item.Cracks, item.Rots, item.Corrodes}
	for _, r := range append([]*itemRecord{then.Item.value}, then.Pack...) {
		if r != nil {
			r.Known = r.Known && r.Class == item.Marker
			r.ProofKnown = r.ProofKnown && (r.Class == item.Armor || r.Class == item.Weapon || slices.ContainsFunc(wear, r.Traits.Has))
		}
	}
}
