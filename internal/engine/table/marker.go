package table

import (
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// markerRows are the events of writing.
var markerRows = []Row{
	{ID: ids.MarkerNoHands},
	{ID: notice.MarkerNoPaper},
	{ID: ids.MarkerSlips, Event: &event.Handle{Op: event.Drop}},
	{ID: ids.MarkerUnseen},
	{ID: ids.MarkerBlindBook},
	{ID: ids.MarkerNotBlank},
	{ID: ids.MarkerNoSuch},
	{ID: ids.MarkerForbiddenBlank},
	{ID: ids.MarkerForbiddenDead},
	{ID: ids.MarkerForbiddenOther},
	{ID: ids.MarkerNovel},
	{ID: ids.MarkerNovelTorn},
	{ID: ids.MarkerNovelFanfic},
	{ID: ids.MarkerNovelFanficTorn},
	{ID: ids.MarkerVague},
	{ID: ids.MarkerTooDry},
	{ID: ids.MarkerDriesOut},
	{ID: ids.MarkerUnknown},
	{ID: ids.MarkerUnknownByLook},
	{ID: ids.MarkerBotched},
	{ID: notice.MarkerWritten, Event: &event.Gain{}},
}
