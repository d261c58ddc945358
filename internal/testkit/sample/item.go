package sample

import (
	"slices"

	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

var (
	// usualClasses repeats those that most rules look at.
	usualClasses = []item.Class{
		item.Scroll, item.Book, item.Lamp, item.Armor, item.Potion, item.Weapon, item.Marker, item.Wand, item.Tool,
		item.Ring, item.Food, item.Gem, item.Amulet, item.Gold, item.Other, item.Scroll, item.Book, item.Armor,
	}
	wards = []item.Ward{"pentagram", "acheron", "elder sign"}
)

// Beatitude returns any of the three.
func Beatitude(dice rng.Source) item.Beatitude {
	return One(dice, item.Uncursed, item.Blessed, item.Cursed)
}

// Item returns a valid item of one of the classes, or of any if none is given. Gear stands in if the
// ruleset has none of them.
func Item(dice rng.Source, r *rules.Ruleset, classes ...item.Class) item.Item {
	if len(classes) == 0 {
		if classes = usualClasses; len(r.Classes) > 0 && Rarely(dice, 3) {
			classes = OwnClasses(r)
		}
	}
	t := One(dice, classes...).Of("")
	if !Has(r, t.Class) {
		t.Class = item.Other
		if others := present(r, classes); len(others) > 0 {
			t.Class = One(dice, others...)
		}
	}
	if own := r.Class(t.Class); own != nil && len(own.Rows) > 0 {
		t.Kind = One(dice, own.Rows...).Kind
	} else if rows := r.Rows(t.Class); len(rows) > 0 && t.Class != item.Potion {
		t.Kind = One(dice, rows...).Kind
	}
	return OfType(dice, r, t)
}

// Has reports whether a ruleset can have items of a class. Any can have gear.
func Has(r *rules.Ruleset, class item.Class) bool {
	switch class {
	case item.Book:
		return len(r.Books.Rows) > 0
	case item.Scroll:
		return len(r.Scrolls.Rows) > 0
	case item.Lamp:
		return len(r.Lamps.Rows) > 0
	case item.Marker:
		return r.Writing.Marker.Kind != ""
	}
	return true
}

// Classes returns those of the library's four classes of which a ruleset has a kind.
func Classes(r *rules.Ruleset) []item.Class {
	return present(r, []item.Class{item.Scroll, item.Book, item.Lamp, item.Marker})
}

// OwnClasses returns the classes that a game has added.
func OwnClasses(r *rules.Ruleset) (classes []item.Class) {
	for i := range r.Classes {
		classes = append(classes, r.Classes[i].Class)
	}
	return classes
}

func present(r *rules.Ruleset, classes []item.Class) []item.Class {
	return slices.DeleteFunc(slices.Clone(classes), func(class item.Class) bool { return !Has(r, class) })
}

// OfType returns a valid item of a type, in any state but gone. Gear needs no kind.
func OfType(dice rng.Source, r *rules.Ruleset, t item.Type) item.Item {
	common := state(dice)
	if !r.HasBeatitudes(t.Class) {
		common.Beatitude = item.Uncursed
	}
	switch t.Class {
	case item.Book:
		return book(dice, r, t.Kind, common)
	case item.Scroll:
		return stack(dice, r, t.Kind, common)
	case item.Lamp:
		l := &lamp.Lamp{Kind: t.Kind, State: common, Spent: Rarely(dice, 6)}
		l.Fuel = One(dice, 1000, 0, 1, 26, 51, 151, 700, r.Lamps.Capacity)
		l.Lit = l.Fuel > 0 && Rarely(dice, 2)
		l.KnownEmpty = l.Fuel == 0 && r.Lamps.EmptyNote == variant.NoteEmpty && Rarely(dice, 2)
		if r.Lamps.Find(t.Kind).Traits.Has(rules.Stacks) {
			l.Count = count(dice)
		}
		return l
	case item.Marker:
		return &marker.Marker{Kind: t.Kind, State: common, Charges: One(dice, 50, 0, 2, 9, 99), Recharged: rng.Draw(dice, 2)}
	}
	if own := r.Class(t.Class); own.Find(t.Kind) != nil {
		return ownGear(dice, own, t.Kind, common)
	}
	return gear(dice, r, t, common)
}

func ownGear(dice rng.Source, class *rules.ClassRow, kind item.Kind, common item.State) *item.Gear {
	g := &item.Gear{Class: class.Class, Kind: kind, State: common, Plus: Around(dice, 3)}
	switch class.Use {
	case rules.Consumed:
		g.Count = count(dice)
	case rules.Charged:
		g.Charges = One(dice, 4, 0, 1, 15)
	}
	return g
}

func state(dice rng.Source) item.State {
	s := item.State{Beatitude: Beatitude(dice), Known: item.Knowledge{Look: !Rarely(dice, 5)}}
	if Rarely(dice, 2) {
		s.Known.Beatitude, s.Known.Details, s.Known.Proof = Rarely(dice, 2), Rarely(dice, 2), Rarely(dice, 2)
		s.Greased, s.Unpaid, s.MarkedUp, s.Artifact = Rarely(dice, 5), Rarely(dice, 3), Rarely(dice, 4), Rarely(dice, 10)
		s.Slot = One(dice, "", "", "", item.Wielded, item.Wielded, item.Quiver, item.Alternate)
		s.Name = One(dice, "", "", "", "Sting")
		if Rarely(dice, 3) {
			s.Erosion = item.Erosion{
				Burnt: rng.Draw(dice, item.MaxErosion+1), Corroded: rng.Draw(dice, item.MaxErosion+1), Proof: Rarely(dice, 3),
			}
		}
	}
	return s
}

func count(dice rng.Source) int { return One(dice, 0, 1, 2, 3, 12) }

func book(dice rng.Source, r *rules.Ruleset, kind item.Kind, common item.State) *spellbook.Book {
	b := &spellbook.Book{Kind: kind, State: common, Reads: rng.Draw(dice, 6)}
	if r.Books.Charged {
		b.Charges, b.Recharged = rng.Draw(dice, 5), rng.Draw(dice, 8)
	}
	if r.Books.Warded {
		b.Tactile = Rarely(dice, 6)
		if Rarely(dice, 2) {
			b.Ward = One(dice, wards...)
		}
	}
	return b
}

func stack(dice rng.Source, r *rules.Ruleset, kind item.Kind, common item.State) *scroll.Scroll {
	c := &scroll.Scroll{Kind: kind, State: common}
	c.Count = count(dice)
	switch r.Scrolls.Find(kind).Effect {
	case rules.EffectScareMonster:
		c.Handled = Rarely(dice, 2)
	case rules.EffectMail:
		c.Origin = One(dice, scroll.Delivered, scroll.Stale, scroll.Written)
	case variant.EffectWard:
		c.Ward = One(dice, wards...)
	}
	return c
}

func gear(dice rng.Source, r *rules.Ruleset, t item.Type, common item.State) *item.Gear {
	g := &item.Gear{Class: t.Class, Kind: t.Kind, State: common, Weight: rng.Die(dice, 50), Secret: Rarely(dice, 2)}
	wear := func() item.Trait { return One(dice, item.Flammable, item.Rusts, item.Cracks, item.Rots, item.Corrodes) }
	switch t.Class {
	case item.Armor:
		g.Slot = One(dice, item.Suit, item.Cloak, item.Helmet, item.Gloves, item.Boots, item.Shield, item.Shirt, "")
		g.Plus = Around(dice, 8)
		g.Traits = append(Some(dice, 4, item.Attuned, item.Magical, item.Upgrades, item.Downgrades, item.Radiant, item.Metal, item.Robe), wear())
		g.Lit = g.Is(item.Radiant)
	case item.Weapon:
		g.Slot, g.Plus, g.Count = One(dice, item.Wielded, g.Slot), Around(dice, 10), count(dice)
		g.Traits = append(Some(dice, 5, item.Attuned, item.Upgrades, item.Downgrades, item.Steadfast, item.Staff), wear())
	case item.Wand:
		g.Charges, g.Recharged, g.Blast = One(dice, 4, 0, 1, 15, -1), rng.Draw(dice, 8), One(dice, 0, 4, 12)
		g.Traits = Some(dice, 3, item.Aimed, item.Wishing, item.Shockproof)
	case item.Ring:
		g.Slot, g.Plus, g.Traits = One(dice, "", item.Accessory), Around(dice, 7), Some(dice, 2, item.Enchantable)
	case item.Tool:
		tool(dice, g)
	case item.Potion:
		potion(dice, r, g)
	case item.Food:
		g.Count, g.Traits = count(dice), Some(dice, 2, item.Slime)
	case item.Gem, item.Gold:
		g.Count = count(dice)
	}
	return g
}

func tool(dice rng.Source, g *item.Gear) {
	switch trait := One(dice, "", item.Kit, item.Store, item.Instrument, item.Orb, item.Bell, item.Wick, item.Welds, item.Active); trait {
	case "":
		g.Noun, g.Wetness = "towel", rng.Draw(dice, 8)
	case item.Wick:
		g.Traits, g.Fuel = item.Traits{trait}, One(dice, 200, 0, 1)
		g.Lit = g.Fuel > 0 && Rarely(dice, 2)
	default:
		g.Traits, g.Charges, g.Recharged = item.Traits{trait}, One(dice, 3, 0, 7, 60), rng.Draw(dice, 3)
	}
}

func potion(dice rng.Source, r *rules.Ruleset, g *item.Gear) {
	if g.Kind == "" {
		g.Kind = One(dice, "", r.Lamps.Oil.Kind, item.PotionOfAmnesia, item.PotionOfGainLevel)
	}
	g.Count, g.Traits = count(dice), Some(dice, 4, item.Diluted)
	switch g.Kind {
	case "":
		g.Traits.Add(Some(dice, 3, item.Transforming)...)
	case r.Lamps.Oil.Kind:
		g.Fuel, g.Lit = One(dice, 400, 1, 150), Rarely(dice, 4)
	}
}

// Arrange makes a pack of the items: it numbers their Refs from after+1, and leaves loose any
// whose slot an earlier one has.
func Arrange(pack []item.Item, after item.Ref) []item.Item {
	var taken rules.Set[item.Slot]
	for i, it := range pack {
		state := it.Common()
		state.Ref = after + item.Ref(i+1)
		if taken.Has(state.Slot) && state.Slot != item.Accessory {
			state.Slot = ""
		}
		taken.Add(state.Slot)
	}
	return pack
}

// Muster makes a level's monsters of these: it drops any whose square an earlier one has, and
// numbers the rest 100, 200 and so on, and each one's items from there.
func Muster(monsters []item.Monster) (level []item.Monster) {
	taken := map[item.Point]bool{}
	for _, m := range monsters {
		if !taken[m.At] {
			taken[m.At] = true
			m.Ref = item.Ref(100 * (len(level) + 1))
			Arrange(m.Pack, m.Ref)
			level = append(level, m)
		}
	}
	return level
}
