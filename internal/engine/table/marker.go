package table

import (
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// markerRows are the events of writing.
var markerRows = []Row{
	{ID: notice.MarkerNoHands},
	{ID: notice.MarkerNoPaper},
	{ID: notice.MarkerSlips, Event: &event.Handle{Op: event.Drop}},
	{ID: notice.MarkerUnseen},
	{ID: notice.MarkerBlindBook},
	{ID: notice.MarkerNotBlank},
	{ID: notice.MarkerNoSuch},
	{ID: notice.MarkerForbiddenBlank},
	{ID: notice.MarkerForbiddenDead},
	{ID: notice.MarkerForbiddenOther},
	{ID: notice.MarkerNovel},
	{ID: notice.MarkerNovelTorn},
	{ID: notice.MarkerNovelFanfic},
	{ID: notice.MarkerNovelFanficTorn},
	{ID: notice.MarkerVague},
	{ID: notice.MarkerTooDry},
	{ID: notice.MarkerDriesOut},
	{ID: notice.MarkerUnknown},
	{ID: notice.MarkerUnknownByLook},
	{ID: notice.MarkerBotched},
	{ID: notice.MarkerWritten, Event: &event.Gain{}},
}
