package table

import (
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// gearRows are the events of what scrolls do to gear.
var gearRows = []Row{
	{ID: notice.GearEnchanted, Event: &event.Change{Aspect: event.AspectEnchantment}, Quiet: ifUnfelt},
	{ID: notice.GearShudders, Event: &event.Change{Aspect: event.AspectEnchantment}},
	{ID: notice.GearVibrates},
	{ID: notice.GearResists, Quiet: ifBlind},
	{ID: notice.GearEvaporates, Event: &event.Lose{}},
	{ID: notice.GearCrumbles, Event: &event.Lose{}},
	{ID: notice.GearWearsAway, Event: &event.Lose{}},
	{ID: notice.GearExplodes, Event: &event.Lose{}},
	{ID: notice.GearErodes, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: notice.GearRepaired, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: notice.GearTransforms, Event: &event.Handle{Op: event.Upgrade}},
	{ID: notice.GearTransformsDown, Event: &event.Handle{Op: event.Downgrade}},
	{ID: notice.GearProofShimmering, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: notice.GearProofMottled, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: notice.GearProofWarm, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: notice.GearIdentified, Event: &event.Change{Aspect: event.AspectKnowledge}},
	{ID: notice.GearDrained, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: notice.GearGoesOut, Event: &event.Change{Aspect: event.AspectFlame}, Quiet: ifBlind},
	{ID: notice.GearUnchanged, Like: notice.ScrollNothing},
	{ID: notice.GearUnchangedDry},
	{ID: notice.GearUnchargeable},

	{ID: notice.GlowBrief, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: notice.GlowBlue, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: notice.GlowLightBlue, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: notice.GlowWhite, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: notice.GlowAmber, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: notice.GlowBlack, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: notice.GlowPurple, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: notice.GlowFelt, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: notice.GlowFeeble, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: notice.GlowFeebleFelt, Event: &event.Change{Aspect: event.AspectCharges}},
}
