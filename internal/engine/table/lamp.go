package table

import (
	"github.com/inkwick/inkwick/internal/ids"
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
	{ID: ids.LampUnclear},
	{ID: ids.LampBreaks, Event: &event.Lose{}},

	{ID: notice.LampFlickers},
	{ID: ids.LampGutters},
	{ID: ids.LampDying},
	{ID: ids.LampDims},
	{ID: ids.LampShrinks, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: ids.LampCracklesSeen},
	{ID: ids.LampCracklesHeard},
	{ID: ids.LampCracklesSeenHeard},
	{ID: ids.LampBurntOutBattery, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: ids.LampBurntOut, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: ids.LampSnuffed, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: notice.LampCatches, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: ids.LampCatchesFelt, Event: &event.Change{Aspect: event.AspectFlame}},
	{ID: ids.LampMustBuy, Event: &event.Bill{Use: event.UsedUp}},

	{ID: notice.LampScorched},
	{ID: notice.LampOilSpills},
	{ID: notice.LampUnfillable},
	{ID: notice.LampExplodes, Event: &event.Explode{Type: event.FireDamage}},
	{ID: ids.LampExplodesAimed, Event: &event.Explode{Type: event.FireDamage}},
	{ID: notice.LampFull},
	{ID: notice.LampFilled, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: ids.LampFilledLight, Event: &event.Change{Aspect: event.AspectCharges}},
	{ID: ids.LampFullLight},
	{ID: ids.LampUnfillableLight},
	{ID: notice.LampDrips},
	{ID: notice.LampNothing, Like: ids.ScrollNothing},
	{ID: ids.LampUpgraded, Event: &event.Change{Aspect: event.AspectKind}},
	{ID: ids.LampSparkles},
	{ID: ids.LampNoFlame},
	{ID: ids.LampBanished, Event: &event.Lose{}},
	{ID: ids.LampUncursed, Event: &event.Change{Aspect: event.AspectBeatitude}},

	{ID: notice.LampCannotWield},
	{ID: notice.LampWield, Event: &event.Handle{Op: event.Wield}, Speech: Preamble},
	{ID: notice.LampElectric},
	{ID: notice.LampSmoke},
	{ID: ids.LampSmokeSmelled, Like: notice.LampSmoke},
	{ID: notice.LampNoDjinni},
	{ID: notice.LampDjinniWish, Event: &event.Summon{Count: 1, Species: event.Djinni, Mood: event.Generous}},
	{ID: notice.LampDjinniTame, Event: &event.Summon{Count: 1, Species: event.Djinni, Mood: event.Tame}},
	{ID: notice.LampDjinniPeaceful, Event: &event.Summon{Count: 1, Species: event.Djinni, Mood: event.Peaceful}},
	{ID: notice.LampDjinniVanishes, Event: &event.Summon{Count: 1, Species: event.Djinni, Mood: event.Departed}},
	{ID: notice.LampDjinniHostile, Event: &event.Summon{Count: 1, Species: event.Djinni, Mood: event.Hostile}},
	{ID: ids.LampDjinniHostileWishes, Event: &event.Summon{Count: 1, Species: event.Djinni, Mood: event.Hostile}},
}
