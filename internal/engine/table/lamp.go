package table

import (
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// lampRows are the events of lamps.
var lampRows = []Row{
	{ID: notice.LampOn, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: notice.LampOff, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: notice.LampNoHands},
	{ID: notice.LampUnderwater},
	{ID: notice.LampEmpty},
	{ID: notice.LampEmptyBattery},
	{ID: notice.LampSpills},
	{ID: notice.LampSputters},
	{ID: notice.LampUnclear},
	{ID: notice.LampBreaks, Event: &event.Lose{}},

	{ID: notice.LampFlickers},
	{ID: notice.LampGutters},
	{ID: notice.LampDying},
	{ID: notice.LampDims},
	{ID: notice.LampCracklesSeen},
	{ID: notice.LampCracklesHeard},
	{ID: notice.LampCracklesSeenHeard},
	{ID: notice.LampBurntOutBattery, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: notice.LampBurntOut, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: notice.LampSnuffed, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: notice.LampCatches, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: notice.LampCatchesFelt, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: notice.LampMustBuy, Event: &event.Bill{Use: event.UsedUp}},

	{ID: notice.LampScorched},
	{ID: notice.LampOilSpills},
	{ID: notice.LampUnfillable},
	{ID: notice.LampExplodes, Event: &event.Explode{Type: event.FireDamage}},
	{ID: notice.LampExplodesAimed, Event: &event.Explode{Type: event.FireDamage}},
	{ID: notice.LampFull},
	{ID: notice.LampFilled, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: notice.LampDrips},
	{ID: notice.LampNothing, Like: notice.ScrollNothing},
	{ID: notice.LampUpgraded, Event: &event.Change{Aspect: event.AspectKind}},
	{ID: notice.LampSparkles},
	{ID: notice.LampNoFlame},
	{ID: notice.LampBanished, Event: &event.Lose{}},
	{ID: notice.LampUncursed, Event: &event.Change{Aspect: event.AspectBeatitude}},

	{ID: notice.LampCannotWield},
	{ID: notice.LampWield, Event: &event.Handle{Op: event.Wield}, Speech: Preamble},
	{ID: notice.LampElectric},
	{ID: notice.LampSmoke},
	{ID: notice.LampSmokeSmelled, Like: notice.LampSmoke},
	{ID: notice.LampNoDjinni},
	{ID: notice.LampDjinniWish, Event: &event.Summon{Count: 1, Species: event.Djinni, Mood: event.Generous}},
	{ID: notice.LampDjinniTame, Event: &event.Summon{Count: 1, Species: event.Djinni, Mood: event.Tame}},
	{ID: notice.LampDjinniPeaceful, Event: &event.Summon{Count: 1, Species: event.Djinni, Mood: event.Peaceful}},
	{ID: notice.LampDjinniVanishes, Event: &event.Summon{Count: 1, Species: event.Djinni, Mood: event.Departed}},
	{ID: notice.LampDjinniHostile, Event: &event.Summon{Count: 1, Species: event.Djinni, Mood: event.Hostile}},
	{ID: notice.LampDjinniHostileWishes, Event: &event.Summon{Count: 1, Species: event.Djinni, Mood: event.Hostile}},
}
