package simulate

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// Surroundings makes up all that a reading may depend on and the tracker does not know. It rolls for
// each part only when a rule asks for it, which keeps the walk narrow.
//
// Words that only one kind gives need not be played, since words that were never heard teach nothing.
// But words that kinds share, and silence, must come up here for every kind that can give them.
type Surroundings struct {
	// These are made once, and serve for every reading.
	gifted       item.Conditions
	packFunc     func([]item.Item) []item.Item
	monstersFunc func([]item.Monster) []item.Monster

	world
}

// A world is the surroundings of one reading, as far as they have been rolled.
type world struct {
	scene    *item.Scene
	ordinary bool

	pack     []item.Item
	monsters []item.Monster

	packed, peopled, surveyed, cramped bool
}

// Each rule reads only a few features, so one level can have all that stand in a scroll's way.
var (
	barredLevel = item.Place{Is: item.Features{
		item.NoTeleport, item.NoRockfall, item.Unmappable, item.Sokoban, item.Sanctum, item.WaterPlane, item.OnLava,
	}}
	towerLevel = item.Place{Region: rules.Gehennom, Is: item.Features{item.Tower}}
)

// NewSurroundings returns those of a hero with some conditions.
func NewSurroundings(is item.Conditions) *Surroundings {
	w := &Surroundings{gifted: is}
	w.gifted.Add(item.Novice, item.TeleportControl)
	w.packFunc, w.monstersFunc = w.listPack, w.listMonsters
	return w
}

// The situations, and how common they are.
const ordinary, barred, tower, gifted, giftedAndBarred = 0, 1, 2, 3, 4

var situations = []int{ordinary: 180, barred: 8, tower: 1, gifted: 10, giftedAndBarred: 1}

// Surround starts a new world for a scene.
func (w *Surroundings) Surround(s *item.Scene) {
	situation := rng.Pick(s.Dice, situations)
	switch situation {
	case barred, giftedAndBarred:
		s.Place = barredLevel
	case tower:
		s.Place = towerLevel
	}
	if situation >= gifted {
		s.Hero.Is = w.gifted
	}
	w.world = world{scene: s, ordinary: situation == ordinary}
	s.Pack, s.Monsters = w.packFunc, w.monstersFunc
}

// outfits are the states of the hero's armor and weapon. A scroll works on one of them, so they can
// vary together. The well enchanted suit has a shirt under it, which gives a choice of armor.
var outfits = [...]*item.Gear{
	{Traits: item.Traits{item.Flammable}},
	nil,
	{Plus: 7},
	{Plus: -7, State: item.State{Beatitude: item.Cursed}},
	{Traits: item.Traits{item.Upgrades, item.Downgrades}, State: item.State{Artifact: true}},
}

func (w *world) listPack([]item.Item) []item.Item {
	if !w.packed && w.ordinary {
		if outfit := outfits[rng.Pick(w.scene.Dice, []int{40, 7, 1, 1, 1})]; outfit != nil {
			w.pack = Wear(*outfit)
			if outfit.Plus > 0 {
				w.pack = append(w.pack, &item.Gear{Class: item.Armor, State: item.State{Slot: item.Shirt}})
			}
		}
	}
	w.packed = true
	return w.pack
}

// Wear returns a suit and a weapon that are both like the gear.
func Wear(like item.Gear) []item.Item {
	suit, weapon := like, like
	suit.Class, suit.Slot = item.Armor, item.Suit
	weapon.Class, weapon.Slot = item.Weapon, item.Wielded
	return []item.Item{&suit, &weapon}
}

func (w *world) listMonsters([]item.Monster) []item.Monster {
	if !w.peopled {
		switch rng.Pick(w.scene.Dice, []int{6, 3, 1}) {
		case 1:
			w.monsters = []item.Monster{Neighbor()}
		case 2:
			w.monsters = []item.Monster{Neighbor(item.Peaceful)}
		}
	}
	w.peopled = true
	return w.monsters
}

// Neighbor returns a monster in plain view beside a hero who is at the origin.
func Neighbor(is ...item.Condition) item.Monster {
	m := item.Monster{Noun: "monster", At: item.Point{X: 1}, Level: 1, HP: 20, MaxHP: 20, Is: is}
	m.Is.Add(item.Seen, item.InView, item.InLine)
	return m
}

// Answer replies for the game.
func (w *world) Answer(e item.Event) {
	dice := w.scene.Dice
	switch e := e.(type) {
	case *event.Find:
		e.Found = [...]event.Finding{event.Elsewhere, event.Nowhere, event.Here, event.Stale}[rng.Pick(dice, []int{30, 18, 1, 1})]
	case *event.Fits:
		if !w.surveyed {
			w.surveyed, w.cramped = true, Unusual(dice)
		}
		e.OK = !w.cramped
	case *event.Forget:
		w.scene.Dice = rng.New(0) // what is forgotten makes no difference to the words
	case *event.Terrain:
		if e.Change == event.DropRocks || e.Change == event.DropBoulder {
			w.scene.Dice = rng.New(0) // nor does how much more falls, or how hard
		}
	case *event.Summon:
		e.Noticed = !rng.OneIn(dice, 10) != w.scene.Hero.Is.Has(item.Blind)
	case *event.Teleport:
		e.Far = !rng.OneIn(dice, 10)
	case *event.Special:
		e.Obvious = rng.OneIn(dice, 2)
	}
}
