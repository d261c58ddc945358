package identify

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
)

// A Harm is something bad that a reading can do. Later releases may add more.
type Harm string

// The harms, roughly from the worst to the mildest.
const (
	Death        Harm = "death"
	Wounds       Harm = "wounds"
	Weakness     Harm = "weakness"     // strength is lost
	Helplessness Harm = "helplessness" // paralysis or sleep
	Amnesia      Harm = "amnesia"
	Punishment   Harm = "punishment" // a ball and chain
	Enemies      Harm = "enemies"    // hostile monsters come
	LevelChange  Harm = "level-change"
	Flooding     Harm = "flooding"
	ArmorHarmed  Harm = "armor-harmed" // destroyed, worn down, cursed or disenchanted
	WeaponHarmed Harm = "weapon-harmed"
	PackHarmed   Harm = "pack-harmed" // something else that is carried is destroyed, drained or cursed
	BookLost     Harm = "book-lost"
	Offense      Harm = "offense" // a peaceful monster is hurt or angered
	Blindness    Harm = "blindness"
	Confusion    Harm = "confusion" // or stunning
	Displacement Harm = "displacement"
	Aggravation  Harm = "aggravation" // monsters wake
	GoldLost     Harm = "gold-lost"
	EnergyLost   Harm = "energy-lost"
	Darkness     Harm = "darkness"
)

var allHarms = [...]Harm{
	Death, Wounds, Weakness, Helplessness, Amnesia, Punishment, Enemies, LevelChange, Flooding, ArmorHarmed, WeaponHarmed,
	PackHarmed, BookLost, Offense, Blindness, Confusion, Displacement, Aggravation, GoldLost, EnergyLost, Darkness,
}

// A Risk is a harm and its chance.
type Risk struct {
	Harm   Harm
	Chance float64
}

// harms is a set, with a bit for each of allHarms.
type harms uint32

func (h Harm) bit() harms {
	if i := slices.Index(allHarms[:], h); i >= 0 {
		return 1 << i
	}
	return 0
}

func (set harms) has(h Harm) bool { return set&h.bit() != 0 }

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
		if e.Who.Monster {
			return ""
		}
	case *event.Summon:
		if e.Mood == "" || e.Mood == event.Hostile {
			return Enemies
		}
	}
	return Harm(table.Find(e.Note().ID).Harm)
}

// gravity ranks a set by its worst harm, and is 0 for none.
func (set harms) gravity() int { return 32 - bits.TrailingZeros32(uint32(set)) }
