package identify

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
)

// A Harm is something bad that a reading can do. It is a string such as "armor-harmed". Later releases may add more.
type Harm = table.Harm

// The harms, roughly from the worst to the mildest.
const (
	Death        = table.Death
	Wounds       = table.Wounds
	Weakness     = table.Weakness     // strength or another stat is lost
	Helplessness = table.Helplessness // paralysis or sleep
	Amnesia      = table.Amnesia
	Punishment   = table.Punishment // a ball and chain
	Enemies      = table.Enemies    // hostile monsters come
	LevelChange  = table.LevelChange
	Flooding     = table.Flooding
	ArmorHarmed  = table.ArmorHarmed // destroyed, worn down, cursed or disenchanted
	WeaponHarmed = table.WeaponHarmed
	PackHarmed   = table.PackHarmed // something else that is carried is destroyed, drained or cursed
	BookLost     = table.BookLost
	Offense      = table.Offense // a peaceful monster is hurt or angered
	Blindness    = table.Blindness
	Confusion    = table.Confusion  // or stunning
	Affliction   = table.Affliction // any other condition that is not known to help
	Displacement = table.Displacement
	Aggravation  = table.Aggravation // monsters wake
	GoldLost     = table.GoldLost
	EnergyLost   = table.EnergyLost
	Darkness     = table.Darkness
)

var allHarms = [...]Harm{
	Death, Wounds, Weakness, Helplessness, Amnesia, Punishment, Enemies, LevelChange, Flooding, ArmorHarmed, WeaponHarmed,
	PackHarmed, BookLost, Offense, Blindness, Confusion, Affliction, Displacement, Aggravation, GoldLost, EnergyLost, Darkness,
}

// A Risk is a harm and its chance.
type Risk struct {
	Harm   Harm
	Chance float64
}

// harms is a set, with a bit for each of allHarms.
type harms uint32

func bit(h Harm) harms {
	if i := slices.Index(allHarms[:], h); i >= 0 {
		return 1 << i
	}
	return 0
}

func (set harms) has(h Harm) bool { return set&bit(h) != 0 }

func (set harms) list() []Harm {
	return slices.DeleteFunc(slices.Clone(allHarms[:]), func(h Harm) bool { return !set.has(h) })
}

// risks adds up the chances of harms.
type risks map[Harm]float64

func (r risks) add(set harms, chance float64) {
	for _, h := range set.list() {
		r[h] += chance
	}
}

// list puts the likeliest first, and otherwise the worst.
func (r risks) list() (list []Risk) {
	for _, h := range allHarms {
		if r[h] > 0 {
			list = append(list, Risk{h, min(r[h], 1)})
		}
	}
	slices.SortStableFunc(list, func(a, b Risk) int { return cmp.Compare(float32(b.Chance), float32(a.Chance)) })
	return list
}

// harmOf returns the harm that an event does to the hero, if any. That to items shows in their state.
func harmOf(e item.Event) Harm {
	switch e := e.(type) {
	case *event.Damage:
		if e.HP == 0 || e.Who.Monster {
			return ""
		}
	case *event.Afflict:
		switch {
		case e.Who.Monster:
			return ""
		case e.ID == ids.EffectAfflict, e.ID == ids.Status, e.ID == ids.StatusSlowed:
			return harmOfCondition(e.Status)
		}
	case *event.Teleport:
		if e.Who.Monster {
			return ""
		}
	case *event.Adjust:
		if e.ID == ids.EffectAdjust && e.By < 0 && !e.Who.Monster {
			return act.If(e.Stat == event.Gold, GoldLost, Weakness)
		}
	case *event.Affect:
		if e.ID == ids.SpellDrain && !e.Who.Monster {
			return Weakness
		}
	case *event.Summon:
		if e.Mood == "" || e.Mood == event.Hostile {
			return Enemies
		}
	}
	return table.Find(e.Note().ID).Harm
}

// boons are the library's conditions that help whoever has them.
var boons = item.Conditions{
	item.Hasted, item.Fast, item.Invisible, item.Levitating, item.CanLand, item.Detecting, item.Reflecting, item.NullMagic,
	item.PoisonImmune, item.DoubleSpell, item.HalfPhysical, item.HalfSpell, item.FreeAction, item.TeleportControl,
	item.Unchanging, item.FoodSense,
}

func harmOfCondition(c item.Condition) Harm {
	switch c {
	case item.Blind:
		return Blindness
	case item.Confused, item.Stunned:
		return Confusion
	case item.Asleep, item.Paralyzed, item.Helpless:
		return Helplessness
	}
	return act.If(boons.Has(c) || strings.HasSuffix(string(c), string(item.Resistant)), "", Affliction)
}

// gravity ranks a set by its worst harm, and is 0 for none.
func (set harms) gravity() int { return 32 - bits.TrailingZeros32(uint32(set)) }
