package main

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

func fireActions() map[string]action {
	return map[string]action{
		"scroll.fire":         {perform: on(readScroll), omit: omitWhoSawItCatch},
		"scroll.monster-fire": {perform: byMonster(unslime), omit: omitWhoSawItCatch},
		"fire.burn-pack":      {perform: burnPack, omit: omitWhoSawItCatch},
		"fire.burn-floor":     {perform: burnFloor, omit: omitWhoSawItCatch},
	}
}

func unslime(s *stage, c *scroll.Scroll, reader *item.Monster) error {
	return c.MonsterUnslime(&s.scene, reader, s.given.Host.ByHero)
}

func burnPack(s *stage) error {
	return fire.HitPack(&s.scene, &event.Belongings{Strike: rules.StrikeFire, Strength: s.given.Strength})
}

func burnFloor(s *stage) error {
	var at item.Point
	if pile := s.given.Floor; len(pile) > 0 {
		at = pile[0].At.point()
	}
	return fire.BurnFloor(&s.scene, at)
}

func omitWhoSawItCatch(_ *given, then *outcome) {
	for i := range then.Events {
		if e := &then.Events[i]; e.Tag == notice.LampCatches {
			e.Noticed, e.Felt = false, false
		}
	}
}
