package table

import (
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// shopRows are the events of shops.
var shopRows = []Row{
	{ID: notice.ShopOffer},
	{ID: notice.ShopOfferShort},
	{ID: notice.ShopOfferCredit},
	{ID: notice.ShopUninterested},
	{ID: ids.ShopFee, Event: &event.Adjust{Stat: event.Debt}, Speech: Preamble},
}
