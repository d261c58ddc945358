package rules

// A School is a branch of magic.
type School string

// NetHack's seven schools.
const (
	Attack      School = "attack"
	Healing     School = "healing"
	Divination  School = "divination"
	Enchantment School = "enchantment"
	Clerical    School = "clerical"
	Escape      School = "escape"
	Matter      School = "matter"
)

// The schools that variants add.
const (
	Protection School = "protection"
	Body       School = "body"
	Evocation  School = "evocation"
)

// A Skill is how well the hero has trained a school.
type Skill string

// The skills, from worst to best. A restricted school cannot be trained.
const (
	Restricted Skill = "restricted"
	Unskilled  Skill = ""
	Basic      Skill = "basic"
	Skilled    Skill = "skilled"
	Expert     Skill = "expert"
)

// Rank returns 1, 2 and 3 for basic, skilled and expert, and 0 for anything less.
func (s Skill) Rank() int {
	switch s {
	case Basic:
		return 1
	case Skilled:
		return 2
	case Expert:
		return 3
	}
	return 0
}

// An Improvement names how a spell changes with the caster's skill.
type Improvement string

// The improvements.
const (
	Explosions      Improvement = "explosions"      // the ray becomes explosions around a chosen square
	AsBlessedScroll Improvement = "blessed-scroll"  // it acts like the blessed scroll
	AsBlessedPotion Improvement = "blessed-potion"  // it acts like the blessed potion
	CuresBlindness  Improvement = "cures-blindness" // it cures blindness too
	ShowsMonsters   Improvement = "shows-monsters"  // it shows monsters too
	LastsLonger     Improvement = "lasts-longer"    // it wears off half as fast
	ReachesFurther  Improvement = "reaches-further" // it gains range at this rank and each later one
)
