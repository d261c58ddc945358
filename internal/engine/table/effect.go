package table

import (
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// effectRows are the events of bolts, balls and the plain strikes.
var effectRows = []Row{
	{ID: notice.SpellRefusedCondition},
	{ID: notice.SpellRefusedCooldown},
	{ID: notice.SpellInvoked, Quiet: ifUnseenAndDeaf},
	{ID: ids.EffectPath, Event: &event.Trail{}, Speech: Wordless},
	{ID: ids.EffectDamage, Event: &event.Damage{}, Harm: Wounds},
	{ID: ids.EffectUnharmed},
	{ID: ids.EffectHeal, Event: &event.Heal{}, Like: ids.Heal},
	{ID: ids.EffectAfflict, Event: &event.Afflict{}},
	{ID: ids.EffectCure, Event: &event.Cure{}},
	{ID: ids.EffectEase, Event: &event.Cure{}},
	{ID: ids.EffectAdjust, Event: &event.Adjust{}},
	{ID: ids.EffectPush, Event: &event.Teleport{To: event.ChosenSquare}},
	{ID: ids.EffectPull, Event: &event.Teleport{To: event.ChosenSquare}},
	{ID: ids.EffectTeleport, Event: &event.Teleport{To: event.RandomSquare}, Harm: Displacement},
	{ID: ids.EffectTeleportNear, Event: &event.Teleport{To: event.ChosenSquare}, Harm: Displacement},
	{ID: ids.EffectTeleportChosen, Event: &event.Teleport{To: event.ChosenSquare}},
	{ID: ids.EffectTeleportLevel, Event: &event.Teleport{To: event.RandomLevel}, Harm: Displacement},
	{ID: ids.EffectTeleportSwap, Event: &event.Teleport{To: event.Swap}},
	{ID: ids.EffectAnchored},
	{ID: ids.EffectTerrain, Event: &event.Terrain{}},
	{ID: ids.EffectSummon, Event: &event.Summon{}},
	{ID: notice.EffectSpecial, Event: &event.Special{}, Speech: Wordless},
	{ID: ids.EffectNoneFound},
	{ID: ids.RevealSome, Event: &event.Reveal{What: event.Monsters}},
}
