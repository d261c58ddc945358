// Package shop works out what a shop asks and offers for a book, scroll, lamp, marker or potion
// of oil, and what it charges for using one that is unpaid. The bill, the purse and the
// shopkeeper's temper stay with the game, which describes them in a [Keeper].
//
//   - [Keeper.Price] is the price on the tag.
//   - [Keeper.Offer] is the answer when the hero drops something.
//   - [Keeper.Fee] turns an [event.Bill] into an amount.
//
// An item's base price is [rules.Row.Price]. Beatitude, fuel, charges and wear never matter. An
// item is unfamiliar until the hero has both seen it and identified its kind, and only then can a
// shopkeeper mark it up or make a low offer for it.
//
// A [Tariff] is the arithmetic alone, for a base price without an item. It prices a game's own
// gear, and tells which kinds fit a quote.
package shop
