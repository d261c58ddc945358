package item

import "github.com/inkwick/inkwick/item/rules"

// These names belong to package rules, and are repeated here so that a game
// without house rules need not import it.
type (
	// A Kind is the bare name of what an item truly is; see [rules.Kind].
	Kind = rules.Kind
	// A Class is a broad sort of item; see [rules.Class].
	Class = rules.Class
	// A Type is a kind with its class, as in Scroll.Of("fire"); see [rules.Type].
	Type = rules.Type
	// A Role is the hero's calling; see [rules.Role].
	Role = rules.Role
	// A School is a branch of magic; see [rules.School].
	School = rules.School
	// A Skill is how well a school is trained; see [rules.Skill].
	Skill = rules.Skill
)

// The classes. The first four are the library's own; the rest are those of [Gear].
const (
	Book   = rules.Book
	Scroll = rules.Scroll
	Lamp   = rules.Lamp
	Marker = rules.Marker
	Potion = rules.Potion
	Armor  = rules.Armor
	Weapon = rules.Weapon
	Wand   = rules.Wand
	Ring   = rules.Ring
	Tool   = rules.Tool
	Food   = rules.Food
	Gem    = rules.Gem
	Amulet = rules.Amulet
	Gold   = rules.Gold
	Other  = rules.Other
)

// NetHack's roles.
const (
	Archeologist = rules.Archeologist
	Barbarian    = rules.Barbarian
	Caveman      = rules.Caveman
	Healer       = rules.Healer
	Knight       = rules.Knight
	Monk         = rules.Monk
	Priest       = rules.Priest
	Ranger       = rules.Ranger
	Rogue        = rules.Rogue
	Samurai      = rules.Samurai
	Tourist      = rules.Tourist
	Valkyrie     = rules.Valkyrie
	Wizard       = rules.Wizard
)

// NetHack's schools.
const (
	Attack      = rules.Attack
	Healing     = rules.Healing
	Divination  = rules.Divination
	Enchantment = rules.Enchantment
	Clerical    = rules.Clerical
	Escape      = rules.Escape
	Matter      = rules.Matter
)

// The skills, from worst to best.
const (
	Restricted = rules.Restricted
	Unskilled  = rules.Unskilled
	Basic      = rules.Basic
	Skilled    = rules.Skilled
	Expert     = rules.Expert
)
