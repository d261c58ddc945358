package main

import (
	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// openShop stocks a room's back row. It has a bookstore's paper, and a few supplies.
func (g *game) openShop(room gruid.Range) {
	g.Level.Shop = room
	g.Level.Keeper = shop.Keeper{Gold: 1000, LowOffers: rng.OneIn(g.scene.Dice, 4)}
	for p := range room.Shift(-1, -1, 1, 1).Points() {
		g.Level.at(p).Lit = true
	}
	stock := []item.Item{
		g.newGear(oil), g.newItem(item.Potion), g.newItem(item.Lamp), g.create(item.Scroll.Of(scroll.BlankPaper)),
	}
	for len(stock) < 12 {
		find, err := loot.Stock(g.scene, rules.Bookstore)
		if g.check(err); find.Item == nil {
			find.Item = g.newGear(oil)
		}
		stock = append(stock, find.Item)
	}
	for i, it := range stock {
		it.Common().Unpaid = true
		it.Common().MarkedUp = rng.OneIn(g.scene.Dice, 4)
		g.Floor.Put(item.Point(room.Min.Shift(i/3, i%3)), it)
	}
	if m := g.spawn(shopkeeper, room.Max.Shift(-2, -1)); m != nil {
		g.sway(m, event.Peaceful)
	}
}

// closeShop frees the goods if the shop has lost its keeper.
func (g *game) closeShop() {
	if g.keeper() != nil {
		return
	}
	g.Hero.Stats[debt] = 0
	for _, it := range g.items() {
		it.Common().Unpaid = false
	}
}

// keeper returns nil if the level has no shopkeeper.
func (g *game) keeper() *creature {
	return first(g.Level.Monsters, func(m *creature) bool { return m.Species == shopkeeper })
}

// inShop reports whether the hero is in a shop that is open for business.
func (g *game) inShop() bool { return g.Hero.At.In(g.Level.Shop) && g.keeper() != nil }

func (g *game) tariff() shop.Tariff {
	return g.Level.Keeper.Tariff(g.scene.Rules, new(g.describeHero()))
}

// price returns what is asked for one of a stack.
func (g *game) price(it item.Item) int {
	price, err := g.Level.Keeper.Price(g.scene, it)
	g.check(err)
	return price
}

// bill returns the fees that the hero owes, and the price of the unpaid items in the pack.
func (g *game) bill() int {
	sum := g.Hero.Stats[debt]
	for _, it := range g.Hero.Pack {
		if it.Common().Unpaid {
			sum += g.price(it) * it.Common().Quantity()
		}
	}
	return sum
}

// claim makes the pack's unpaid items the hero's, and turns the bill into a debt.
func (g *game) claim() {
	g.Hero.Stats[debt] = g.bill()
	for _, it := range g.Hero.Pack {
		it.Common().Unpaid = false
	}
}

func (g *game) pay() {
	switch keeper, bill := g.keeper(), g.bill(); {
	case keeper == nil || !g.inShop() && !g.sees(keeper.At):
		g.say("There is nobody to pay.")
	case bill == 0:
		g.say("You owe nothing.")
	case bill > g.Hero.Stats[event.Gold]:
		g.say("You owe %s, which is more than you have.", g.money(bill))
	default:
		g.say("You pay %s.", g.money(bill))
		g.claim()
		g.Hero.adjust(event.Gold, -bill)
		g.Level.Keeper.Gold += bill
		g.sway(keeper, event.Appeased)
		g.pass()
	}
}

func (g *game) sell(it item.Item) {
	offer, err := g.Level.Keeper.Offer(g.scene, it)
	if !g.check(err) || offer.Outcome == notice.ShopOfferCredit {
		return
	}
	if item.GearOf(it) == nil {
		g.noteOffer(it, offer)
	}
	if amount := offer.Amount; amount > 0 && g.confirm(g.tr("Sell for %s?", g.money(amount))) {
		g.Hero.adjust(event.Gold, amount)
		g.Level.Keeper.Gold -= amount
		it.Common().Unpaid = true
	}
}

func (g *game) mayLeave() bool {
	keeper := g.keeper()
	return keeper == nil || keeper.hostile() || g.bill() == 0 ||
		g.confirm(g.tr("You owe %s. Leave without paying?", g.money(g.bill())))
}

// leaveShop makes a thief of a hero who is in the shop and has not paid.
func (g *game) leaveShop() {
	if !g.Hero.At.In(g.Level.Shop) {
		return
	}
	g.claim()
	if keeper := g.keeper(); keeper != nil && g.bill() > 0 {
		g.say("\"Stop, thief!\"")
		g.sway(keeper, event.Hostile)
	}
}
