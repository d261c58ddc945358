package table

import (
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// fireRows are the events of fire.
var fireRows = []Row{
	{ID: notice.FireInHandBurns},
	{ID: ids.FireInHandPretty},
	{ID: ids.FireInHandWarm},
	{ID: ids.FireInHandSteam},
	{ID: ids.FireVaporizes},
	{ID: ids.FireTower},
	{ID: ids.FireMonsterFumbles, Quiet: ifBlind},
	{ID: ids.FireUnslime, Event: &event.Cure{Status: item.Slimed}},

	{ID: notice.FireBlast, Quiet: ifBlindAndDeaf},
	{ID: ids.FireTerrain, Event: &event.Terrain{Change: event.Scorch}, Speech: Wordless},
	{ID: ids.FireCaught, Event: &event.Sway{Mood: event.Awake}},
	{ID: ids.FireResists},
	{ID: ids.FireSlow, Event: &event.Afflict{Status: item.Slowed}},
	{ID: ids.FireHeal, Event: &event.Heal{}},
	{ID: ids.FireAnger, Event: &event.Sway{Mood: event.Hostile}, Speech: Wordless},
	{ID: ids.FireNoise, Event: &event.Noise{}, Speech: Wordless},

	{ID: ids.FireDries, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: ids.FireScorches, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: ids.FireProof, Event: &event.Change{Aspect: event.AspectKnowledge}},
	{ID: ids.FireSpared},
	{ID: ids.FireGlows},
	{ID: ids.FireBurns, Event: &event.Lose{}, Quiet: ifBlindAndOnFloor},
	{ID: notice.FireBoils, Event: &event.Lose{}},
	{ID: ids.FireIgnites, Event: &event.Lose{}},
	{ID: ids.FireVapor, Event: &event.Handle{Op: event.Breathe}, Speech: Wordless},
	{ID: ids.FireUnhurt},
	{ID: ids.FireSmoke},
}
