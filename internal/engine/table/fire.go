package table

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// fireRows are the events of fire.
var fireRows = []Row{
	{ID: notice.FireInHandBurns},
	{ID: notice.FireInHandPretty},
	{ID: notice.FireInHandWarm},
	{ID: notice.FireInHandSteam},
	{ID: notice.FireVaporizes},
	{ID: notice.FireTower},
	{ID: notice.FireMonsterFumbles, Quiet: ifBlind},
	{ID: notice.FireUnslime, Event: &event.Cure{Status: item.Slimed}},

	{ID: notice.FireBlast, Quiet: ifBlindAndDeaf},
	{ID: notice.FireTerrain, Event: &event.Terrain{Change: event.Scorch}, Speech: Wordless},
	{ID: notice.FireCaught, Event: &event.Sway{Mood: event.Awake}},
	{ID: notice.FireResists},
	{ID: notice.FireSlow, Event: &event.Afflict{Status: item.Slowed}},
	{ID: notice.FireHeal, Event: &event.Heal{}},
	{ID: notice.FireAnger, Event: &event.Sway{Mood: event.Hostile}, Speech: Wordless},
	{ID: notice.FireNoise, Event: &event.Noise{}, Speech: Wordless},

	{ID: notice.FireDries, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: notice.FireScorches, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: notice.FireProof, Event: &event.Change{Aspect: event.AspectKnowledge}},
	{ID: notice.FireSpared},
	{ID: notice.FireGlows},
	{ID: notice.FireBurns, Event: &event.Lose{}, Quiet: ifBlindAndOnFloor},
	{ID: notice.FireBoils, Event: &event.Lose{}},
	{ID: notice.FireIgnites, Event: &event.Lose{}},
	{ID: notice.FireVapor, Event: &event.Handle{Op: event.Breathe}, Speech: Wordless},
	{ID: notice.FireUnhurt},
	{ID: notice.FireSmoke},
}
