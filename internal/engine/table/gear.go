package table

import (
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// gearRows are the events of using gear, and of what scrolls do to it.
var gearRows = []Row{
	{ID: notice.GearUsed, Speech: Preamble},
	{ID: notice.GearNoCharges},
	{ID: ids.GearEnchanted, Event: &event.Change{Aspect: event.AspectEnchantment}, Quiet: ifUnfelt},
	{ID: ids.GearShudders, Event: &event.Change{Aspect: event.AspectEnchantment}},
	{ID: ids.GearVibrates},
	{ID: ids.GearResists, Quiet: ifBlind},
	{ID: ids.GearEvaporates, Event: &event.Lose{}},
	{ID: ids.GearCrumbles, Event: &event.Lose{}},
	{ID: ids.GearWearsAway, Event: &event.Lose{}},
	{ID: ids.GearExplodes, Event: &event.Lose{}},
	{ID: ids.GearErodes, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: ids.GearRepaired, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: ids.GearTransforms, Event: &event.Handle{Op: event.Upgrade}},
	{ID: ids.GearTransformsDown, Event: &event.Handle{Op: event.Downgrade}},
	{ID: ids.GearProofShimmering, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: ids.GearProofMottled, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: ids.GearProofWarm, Event: &event.Change{Aspect: event.AspectWear}},
	{ID: ids.GearIdentified, Event: &event.Change{Aspect: event.AspectKnowledge}},
	{ID: ids.GearDrained, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: ids.GearGoesOut, Event: &event.Change{Aspect: event.AspectFlame}, Quiet: ifBlind},
	{ID: ids.GearUnchanged, Like: ids.ScrollNothing},
	{ID: ids.GearUnchangedDry},
	{ID: ids.GearUnchargeable},

	{ID: ids.GlowBrief, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: ids.GlowBlue, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: ids.GlowLightBlue, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: ids.GlowWhite, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: ids.GlowAmber, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: ids.GlowBlack, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: ids.GlowPurple, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: ids.GlowFelt, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: ids.GlowFeeble, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: ids.GlowFeebleFelt, Event: &event.Change{Aspect: event.AspectCharges}},
}
