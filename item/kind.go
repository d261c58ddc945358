package item

import "github.com/inkwick/inkwick/item/rules"

// These types belong to package rules. They are repeated here so that a game that uses the rules
// unchanged need not import that package.
type (
	// A Kind names what an item truly is, without its class, such as "fire".
	Kind = rules.Kind
	// A Class is a broad sort of item, such as [Scroll].
	Class = rules.Class
	// A Type is a class together with a kind, such as Scroll.Of("fire"); see [rules.Type].
	Type = rules.Type
	// A Role is the hero's profession, such as [Wizard].
	Role = rules.Role
	// A School is a group of related spells, such as [Healing].
	School = rules.School
	// A Skill is how well the hero is trained in a school.
	Skill = rules.Skill
)

// The library has a Go type for each of the first four classes. The rest are for [Gear].
const (
	Book         = rules.Book
	Scroll       = rules.Scroll
	Lamp         = rules.Lamp
	Marker       = rules.Marker
	Potion Class = "potion"
	Armor  Class = "armor"
	Weapon Class = "weapon" // also a tool that is made to be fought with
	Wand   Class = "wand"
	Ring   Class = "ring"
	Tool   Class = "tool"
	Food   Class = "food"
	Gem    Class = "gem"
	Amulet Class = "amulet"
	Gold   Class = "gold"
	Other  Class = "other"
)

// These are NetHack's roles.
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

// These are NetHack's schools of magic.
const (
	Attack      = rules.Attack
	Healing     = rules.Healing
	Divination  = rules.Divination
	Enchantment = rules.Enchantment
	Clerical    = rules.Clerical
	Escape      = rules.Escape
	Matter      = rules.Matter
)

// These are the skills, from worst to best. A Restricted school cannot be trained.
const (
	Restricted Skill = "restricted"
	Unskilled  Skill = ""
	Basic      Skill = "basic"
	Skilled    Skill = "skilled"
	Expert     Skill = "expert"
)
