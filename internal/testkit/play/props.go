package play

import (
	"slices"

	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// carried returns an item of a type from the pack, to which it may add one. An empty kind is any.
// It changes no item that was there before.
func (w *World) carried(t item.Type) item.Item {
	unfit := func(it item.Item) bool {
		return it == nil || it.Type().Class != t.Class || t.Kind != "" && it.Type().Kind != t.Kind
	}
	if !unfit(w.Favorite) {
		return w.Favorite
	}
	fitting := slices.DeleteFunc(slices.Clone(w.Pack), unfit)
	if len(fitting) > 0 && sample.Rarely(w.Dice, 2) {
		return sample.One(w.Dice, fitting...)
	}
	it := w.make(t)
	w.Give(it)
	return it
}

func (w *World) make(t item.Type) item.Item {
	if t.Kind == "" {
		return sample.Item(w.Dice, w.Scene.Rules, t.Class)
	}
	return sample.OfType(w.Dice, w.Scene.Rules, t)
}

func (w *World) book() *spellbook.Book { return w.carried(item.Book.Of("")).(*spellbook.Book) }

func (w *World) scroll() *scroll.Scroll { return w.carried(item.Scroll.Of("")).(*scroll.Scroll) }

func (w *World) lamp() *lamp.Lamp { return w.carried(item.Lamp.Of("")).(*lamp.Lamp) }

func (w *World) marker() *marker.Marker { return w.carried(item.Marker.Of("")).(*marker.Marker) }

func (w *World) potion(kind item.Kind) item.Item { return w.carried(item.Potion.Of(kind)) }

func (w *World) blankBook() *spellbook.Book {
	return w.carried(item.Book.Of(w.Scene.Rules.Books.Blank())).(*spellbook.Book)
}

func (w *World) blankScroll() *scroll.Scroll {
	return w.carried(item.Scroll.Of(w.Scene.Rules.Scrolls.Blank())).(*scroll.Scroll)
}

// kindWith returns the type of the scroll that has one of the effects, or that of any scroll.
func (w *World) kindWith(effects ...rules.Effect) item.Type {
	rows, effect := w.Scene.Rules.Scrolls.Rows, sample.One(w.Dice, effects...)
	if i := slices.IndexFunc(rows, func(row rules.ScrollRow) bool { return row.Effect == effect }); i >= 0 {
		return item.Scroll.Of(rows[i].Kind)
	}
	return item.Scroll.Of("")
}

func (w *World) scareScroll() *scroll.Scroll {
	return w.carried(w.kindWith(rules.EffectScareMonster, rules.EffectCustom)).(*scroll.Scroll)
}

// wield puts a new item into the hero's hand, in place of whatever was there.
func (w *World) wield(class item.Class) item.Item {
	it := w.make(class.Of(""))
	it.Common().Slot, w.Pack = item.Wielded, slices.DeleteFunc(w.Pack, in(item.Wielded))
	w.Give(it)
	return it
}

func (w *World) wieldedLamp() *lamp.Lamp { return w.wield(item.Lamp).(*lamp.Lamp) }

// studiedBook returns the book that has the bookmark, which it may move to a new one. The study is
// often near its end.
func (w *World) studiedBook() *spellbook.Book {
	memory := w.Scene.Memory
	memory.Study.Left = min(memory.Study.Left, sample.One(w.Dice, 0, 1, memory.Study.Left))
	for _, it := range w.Pack {
		if b, ok := it.(*spellbook.Book); ok && b.Bookmarked(memory) {
			return b
		}
	}
	b := w.make(item.Book.Of("")).(*spellbook.Book)
	memory.LastTicket++
	b.Ticket, memory.Study = memory.LastTicket, item.Study{Ticket: memory.LastTicket}
	w.Give(b)
	return b
}

// spell returns one of the hero's spells, or any book's kind if there is none.
func (w *World) spell() item.Kind {
	if spells := w.Scene.Memory.Spells; len(spells) > 0 {
		return sample.One(w.Dice, spells...).Kind
	}
	return w.make(item.Book.Of("")).Type().Kind
}

// monster returns a copy of one of the monsters, which stays put whatever happens to their list.
func (w *World) monster() *item.Monster {
	m := *w.addMonster()
	w.standIn(&m, nil)
	return &m
}

// held gives a monster a new item, and returns both.
func (w *World) held(t item.Type) (item.Item, *item.Monster) {
	it, holder := w.make(t), w.addMonster()
	it.Common().Ref, it.Common().Slot = w.nextRef(), ""
	holder.Pack = append(holder.Pack, it)
	m := *holder
	w.standIn(&m, it)
	return it, &m
}

// lampAnywhere returns a lamp in the pack, on the floor or in a monster's hands.
func (w *World) lampAnywhere() (*lamp.Lamp, *item.Site) {
	site := item.InPack()
	switch sample.One(w.Dice, item.HeroPack, item.Floor, item.MonsterPack) {
	case item.Floor:
		l := w.make(item.Lamp.Of("")).(*lamp.Lamp)
		l.Ref, l.Slot = w.nextRef(), ""
		w.Pile = append(w.Pile, l)
		visible := !sample.Rarely(w.Dice, 3)
		site = item.OnFloor(sample.Center, visible)
		w.onAdopt(func() { site = item.OnFloor(w.Scene.Hero.At, visible) })
		return l, &site
	case item.MonsterPack:
		it, m := w.held(item.Lamp.Of(""))
		site = item.HeldBy(m)
		w.onAdopt(func() { site = item.HeldBy(m) })
		return it.(*lamp.Lamp), &site
	}
	return w.lamp(), &site
}

func (w *World) ware() item.Item {
	r := w.Scene.Rules
	return w.withRow(sample.One(w.Dice, append(sample.Classes(r), sample.OwnClasses(r)...)...))
}

// withRow returns a carried item of a class. It is no plain gear, even if the game has a class of that name.
func (w *World) withRow(class item.Class) item.Item {
	if own := w.Scene.Rules.Class(class); own != nil {
		return w.carried(class.Of(sample.One(w.Dice, own.Rows...).Kind))
	}
	return w.carried(class.Of(""))
}

func (w *World) shop() rules.Shop {
	if shops := w.Scene.Rules.Loot.Shops; len(shops) > 0 {
		return sample.One(w.Dice, shops...).Shop
	}
	return rules.GeneralStore
}

func (w *World) keeper() shop.Keeper {
	return shop.Keeper{
		Gold: sample.One(w.Dice, 5000, 10, 0), Surcharge: sample.Rarely(w.Dice, 3), LowOffers: sample.Rarely(w.Dice, 3),
		Mute: sample.Rarely(w.Dice, 6),
	}
}

func (w *World) power() item.Beatitude { return sample.Beatitude(w.Dice) }

func (w *World) wetting() item.Wetting { return sample.One(w.Dice, item.Dipped, item.FellIn) }

func (w *World) turns() int { return sample.One(w.Dice, 1, 0, 30, 300, 25000) }

func (w *World) strength() int { return rng.Draw(w.Dice, sample.One(w.Dice, 8, 40, 200)) }

// Typed returns what a player might type to ask for a book or scroll.
func (w *World) Typed(class item.Class) string {
	if !sample.Has(w.Scene.Rules, class) {
		return "gibberish"
	}
	t := class.Of(sample.One(w.Dice, w.Scene.Rules.Rows(class)...).Kind)
	return sample.One(w.Dice, string(t.Kind), string(t.Kind), string(w.Scene.Look(t)), "mine", "gibberish", "")
}
