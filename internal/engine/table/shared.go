package table

import (
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// sharedRows are the events that any item can send, and the prompts and queries.
var sharedRows = []Row{
	{ID: notice.Damage, Event: &event.Damage{}, Harm: Wounds, Speech: Wordless},
	{ID: notice.Blind, Event: &event.Afflict{Status: item.Blind}, Harm: Blindness, Speech: Wordless},
	{ID: notice.Confuse, Event: &event.Afflict{Status: item.Confused}, Harm: Confusion, Speech: Wordless},
	{ID: ids.Stun, Event: &event.Afflict{Status: item.Stunned}, Harm: Confusion, Speech: Wordless},
	{ID: ids.Glib, Event: &event.Afflict{Status: item.Glib}, Speech: Wordless},
	{ID: notice.Sleep, Event: &event.Afflict{Status: item.Asleep}, Harm: Helplessness, Speech: Wordless},
	{ID: notice.Paralyze, Event: &event.Afflict{Status: item.Paralyzed}, Harm: Helplessness, Speech: Wordless},
	{ID: notice.Teleport, Event: &event.Teleport{To: event.RandomSquare}, Harm: Displacement, Speech: Wordless},
	{ID: ids.Exercise, Event: &event.Exercise{By: +1}, Speech: Wordless},
	{ID: ids.Abuse, Event: &event.Exercise{By: -1}, Speech: Wordless},
	{ID: notice.Literate, Event: &event.Conduct{}, Speech: Wordless},
	{ID: ids.Discover, Speech: Wordless},
	{ID: notice.Call, Event: &event.OfferName{}},
	{ID: ids.UsageFee, Event: &event.Bill{}, Speech: Wordless},

	{ID: ids.ItemRuined, Event: &event.Lose{}},
	{ID: ids.ItemUsedUp, Event: &event.Lose{}, Speech: Wordless},
	{ID: ids.ItemChanged, Event: &event.Change{}, Speech: Wordless},

	{ID: notice.AskRefresh, Event: &event.Confirm{Yes: true}},
	{ID: notice.AskDifficult, Event: &event.Confirm{Yes: true}},
	{ID: notice.AskVeryDifficult, Event: &event.Confirm{Yes: true}},
	{ID: notice.AskLongStudy, Event: &event.Confirm{Yes: true}, Speech: Preamble},
	{ID: notice.AskRecite, Event: &event.Confirm{Yes: true}},
	{ID: notice.AskPart, Event: &event.PickOne{}, Speech: Preamble},
	{ID: notice.AskMail, Event: &event.Confirm{Yes: true}},
	{ID: notice.AskDestroy, Event: &event.PickItems{}},
	{ID: notice.AskIdentify, Event: &event.PickItems{}},
	{ID: notice.AskCharge, Event: &event.PickItems{}},
	{ID: notice.AskTeleport, Event: &event.Confirm{Yes: true}},
	{ID: notice.AskDestination, Event: &event.PickPoint{}},
	{ID: notice.AskLevel, Event: &event.PickLevel{}},
	{ID: notice.AskClass, Event: &event.Text{}},
	{ID: notice.AskSpecies, Event: &event.Text{}},
	{ID: notice.AskCloud, Event: &event.PickPoint{}},
	{ID: notice.AskFireCenter, Event: &event.PickPoint{}},
	{ID: notice.AskTarget, Event: &event.PickPoint{}},
	{ID: notice.AskWard, Event: &event.PickOne{}},
	{ID: notice.AskWrite, Event: &event.Text{}},
	{ID: notice.AskPaper, Event: &event.PickItems{}},

	{ID: notice.QueryRockfall, Event: &event.Fits{OK: true}, Speech: Wordless},
	{ID: notice.QueryLanding, Event: &event.Fits{OK: true}, Speech: Wordless},
	{ID: notice.QueryCenter, Event: &event.Fits{OK: true}, Speech: Wordless},
	{ID: notice.QueryOpen, Event: &event.Fits{OK: true}, Speech: Wordless},
	{ID: notice.QuerySight, Event: &event.Fits{OK: true}, Speech: Wordless},
	{ID: notice.QueryDjinni, Event: &event.Fits{OK: true}, Speech: Wordless},
	{ID: notice.QueryFind, Event: &event.Find{}, Speech: Wordless},
	{ID: notice.QuerySpecies, Event: &event.Species{}, Speech: Wordless},
	{ID: notice.QueryClass, Event: &event.Species{}, Speech: Wordless},
	{ID: notice.QueryOwnSpecies, Event: &event.Species{}, Speech: Wordless},
	{ID: notice.QueryRandomSpecies, Event: &event.Species{}, Speech: Wordless},
}
