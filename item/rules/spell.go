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
