package table

import (
	"github.com/inkwick/inkwick/internal/ids"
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
	{ID: ids.MarkerForbiddenBlank},
	{ID: ids.MarkerForbiddenDead},
	{ID: notice.MarkerForbiddenOther},
	{ID: notice.MarkerNovel},
	{ID: ids.MarkerNovelTorn},
	{ID: ids.MarkerNovelFanfic},
	{ID: ids.MarkerNovelFanficTorn},
	{ID: notice.MarkerVague},
	{ID: notice.MarkerTooDry},
	{ID: notice.MarkerDriesOut},
	{ID: notice.MarkerUnknown},
	{ID: ids.MarkerUnknownByLook},
	{ID: notice.MarkerBotched},
	{ID: notice.MarkerWritten, Event: &event.Gain{}},
}
