package nethack

import (
	"fmt"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// A Source is one of NetHack's places, creatures or occasions that has items of its own. Pass it to
// [From]. Your game decides which of them exist, so each works with every ruleset. A comment names the
// versions of NetHack that have the source, if not all of them do.
type Source string

// Creatures and occasions.
const (
	Statue         Source = "statue"          // one that is not tiny; it may hold a book if Setting.Difficulty is 4 or more
	TemplePriest   Source = "temple-priest"   // carries 2 to 4 books
	PaperGolem     Source = "paper-golem"     // leaves 1 to 4 blank scrolls when it dies
	WizardCrowning Source = "wizard-crowning" // a god's reward to a wizard: a book that the hero knows to be blessed
	MonkCrowning   Source = "monk-crowning"   // the same for a monk

	// MonsterDefense may give a new monster a scroll of teleportation or of create monster. MonsterOffense
	// may give an armed monster a scroll of earth, if it is item.WearsHardHelmet or item.Intangible.
	// The chances grow with the monster's Level, and change with Setting.Difficulty.
	//
	// An item.Mindless monster gets neither. NetHack also skips ghosts, Kops and monsters that explode,
	// which is for the game to do. An item.Demon gets a cursed scroll in place of a blessed one. An
	// item.LawfulMinion never gets a cursed one.
	MonsterDefense Source = "monster-defense"
	MonsterOffense Source = "monster-offense"

	ToolShopkeeper    Source = "tool-shopkeeper"    // 5.0.0: the keeper of a tool or wand shop has a scroll of charging
	RingShopkeeper    Source = "ring-shopkeeper"    // 5.0.0: the same, half of the time
	GeneralShopkeeper Source = "general-shopkeeper" // 5.0.0: the same, four times in five

	// MoriaCaptain is one of the 11 to 14 orc-captains in UnNetHack's Ruins of Moria. It carries a lit oil
	// lamp one time in four.
	MoriaCaptain Source = "moria-captain"
)

// Places.
const (
	Closet         Source = "closet"          // one with no door has a scroll of teleportation, unless the level is item.NoTeleport
	FirstBookstore Source = "first-bookstore" // from 3.6 on: an uncursed novel, in place of one square's stock

	// SupplyChest is one main item of a chest on the early levels of 5.0.0. A book of healing and four
	// useful scrolls each have a chance of 1 in 18.
	//
	// SupplyChestExtra is that chest's extra item. One time in 15 it is a scroll. One time in 5 it is the
	// easiest of three random books, or of four if Setting.Depth is 2 or less.
	SupplyChest      Source = "supply-chest"
	SupplyChestExtra Source = "supply-chest-extra"

	SokobanEntry   Source = "sokoban-entry"   // two scrolls of earth
	SokobanPrize   Source = "sokoban-prize"   // from 3.6 on: a cursed scroll of scare monster
	CastleChest    Source = "castle-chest"    // from 3.6 on: the same
	OldVladTower   Source = "old-vlad-tower"  // before 5.0.0: a book of invisibility
	VladTower      Source = "vlad-tower"      // 5.0.0: that or one of six other books
	WizardTower    Source = "wizard-tower"    // the Book of the Dead
	RogueQuest     Source = "rogue-quest"     // a cursed scroll of teleportation
	TouristQuest   Source = "tourist-quest"   // two blank scrolls
	LawfulQuest    Source = "lawful-quest"    // SLASH'EM: a cursed oil lamp, two times in five
	MedusaIsland   Source = "medusa-island"   // from 3.6 on, in one layout: two blank scrolls
	OrcishTown     Source = "orcish-town"     // from 3.6 on: an oil lamp
	OrcusTown      Source = "orcus-town"      // 5.0.0: a marker or a magic lamp
	LitRoom        Source = "lit-room"        // 5.0.0: a lit oil lamp in a dark room
	WaterVault     Source = "water-vault"     // 5.0.0, in its chest: a scroll of teleportation, one time in four
	DeadAdventurer Source = "dead-adventurer" // 5.0.0: a random scroll that is not blessed, one time in five
	ParadiseIsland Source = "paradise-island" // dNetHack: an oil lamp and a magic lamp
)

// A Setting holds the facts that some sources need. For the others, pass the zero value.
type Setting struct {
	// Difficulty is that of the level for a Statue, and that of the species for a monster.
	Difficulty int

	// Depth is 1 on the top level of the dungeon.
	Depth int

	Monster *item.Monster
}

// From makes the items that a source holds, which may be none. It leaves out any kind that the ruleset
// lacks. It makes a novel only for [FirstBookstore]. [rules.Hoards] names the books that particular
// sources have.
func From(s *item.Scene, source Source, at Setting) ([]item.Item, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	switch {
	case uint(at.Difficulty) > 1000:
		return nil, fmt.Errorf("%w: difficulty %d", item.ErrInvalid, at.Difficulty)
	case at.Monster == nil && (source == MonsterDefense || source == MonsterOffense):
		return nil, fmt.Errorf("%w: %s with a nil monster", item.ErrInvalid, source)
	}
	h := hoard{Scene: s}
	if !h.fromCreature(source, at) && !h.fromPlace(source, at) {
		return nil, fmt.Errorf("%w: source %q", item.ErrInvalid, source)
	}
	if h.err != nil {
		return nil, h.err
	}
	return h.items, nil
}

// fromCreature reports whether the source is one of its own.
func (h *hoard) fromCreature(source Source, at Setting) bool {
	switch source {
	case Statue:
		if !rng.Below(h.Dice, 11, 10+at.Difficulty/2) {
			h.keepBook(RandomNoNovel(h.Scene))
		}
	case TemplePriest:
		for range 2 + rng.Draw(h.Dice, 3) {
			h.keepBook(RandomNoNovel(h.Scene))
		}
	case PaperGolem:
		h.addScrolls(1+rng.Draw(h.Dice, 4), rules.EffectBlank)
	case WizardCrowning:
		h.crown(h.Rules.Loot.Hoards.WizardCrowning)
	case MonkCrowning:
		h.crown(h.Rules.Loot.Hoards.MonkCrowning)
	case MonsterDefense:
		h.defend(at.Monster, at.Difficulty)
	case MonsterOffense:
		h.arm(at.Monster, at.Difficulty)
	case ToolShopkeeper:
		h.add(h.scroll(rules.EffectCharging))
	case RingShopkeeper:
		h.addIf(rng.OneIn(h.Dice, 2), h.scroll(rules.EffectCharging))
	case GeneralShopkeeper:
		h.addIf(!rng.OneIn(h.Dice, 5), h.scroll(rules.EffectCharging))
	case MoriaCaptain:
		if rng.OneIn(h.Dice, 4) {
			h.addLitLamp()
		}
	default:
		return false
	}
	return true
}

// fromPlace reports whether the source is one of its own.
func (h *hoard) fromPlace(source Source, at Setting) bool {
	switch source {
	case Closet:
		h.addIf(!h.Place.Is.Has(item.NoTeleport), h.scroll(rules.EffectTeleportation))
	case FirstBookstore:
		h.addAs(item.Uncursed, h.book(rules.NovelBook))
	case SupplyChest:
		h.fillChest()
	case SupplyChestExtra:
		h.topUpChest(at.Depth)
	case SokobanEntry:
		h.addScrolls(2, rules.EffectEarth)
	case SokobanPrize, CastleChest:
		h.addAs(item.Cursed, h.scroll(rules.EffectScareMonster))
	case OldVladTower:
		h.addBookOf(h.Rules.Loot.Hoards.OldVladTower)
	case VladTower:
		h.addBookOf(h.Rules.Loot.Hoards.VladTower)
	case WaterVault:
		h.addIf(rng.OneIn(h.Dice, 4), h.scroll(rules.EffectTeleportation))
	case DeadAdventurer:
		h.addRemains()
	case ParadiseIsland:
		h.add(h.lamp(rules.PowerOil))
		h.add(h.lamp(rules.PowerDjinni))
	case WizardTower:
		h.add(h.book(rules.RitualBook))
	case RogueQuest:
		h.addAs(item.Cursed, h.scroll(rules.EffectTeleportation))
	case TouristQuest, MedusaIsland:
		h.addScrolls(2, rules.EffectBlank)
	case LawfulQuest:
		if rng.Below(h.Dice, 40, 100) {
			h.addAs(item.Cursed, h.lamp(rules.PowerOil))
		}
	case OrcishTown:
		h.add(h.lamp(rules.PowerOil))
	case OrcusTown:
		h.addOneOf(2, item.Marker.Of(h.Rules.Writing.Marker.Kind), h.lamp(rules.PowerDjinni))
	case LitRoom:
		h.addLitLamp()
	default:
		return false
	}
	return true
}
