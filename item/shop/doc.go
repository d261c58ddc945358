// Package shop works out the prices of books, scrolls, lamps, markers and potions of oil. The game
// keeps the bill, the gold and the shopkeeper's mood, and describes the shopkeeper in a [Keeper].
//
// # Main names
//
//   - [Keeper.Price] returns what the shopkeeper asks for an item.
//   - [Keeper.Offer] returns what the shopkeeper would pay for one.
//   - [Keeper.Fee] returns the charge for using an item before paying for it.
//
// # What a price depends on
//
// Each kind has a base price, [rules.Row.Price], in gold pieces. The hero's charisma changes it, and so
// does looking like an easy victim. A blessing, fuel and charges never do.
//
// An item is unfamiliar until the hero has both seen it and identified its kind. A shopkeeper may ask
// more for an unfamiliar item, which is a mark-up, or pay less, which is a low offer.
//
// [rules.Prices] adds a game's own tables: rates by race or role, black markets, and what a lamp's
// material or wear is worth.
//
// # Prices without an item
//
// A [Tariff] is the arithmetic alone. Use one to price your game's own goods from a base price, or to
// find the kinds that fit a quoted price.
package shop
