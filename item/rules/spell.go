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
	protectionSchool School = "protection"
	bodySchool       School = "body"
	evocationSchool  School = "evocation"
)

// A Skill is how well the hero has trained a school: "restricted", "" for unskilled, "basic", "skilled" or
// "expert".
type Skill string

// The skills, from worst to best. A restricted school cannot be trained.
const (
	restricted Skill = "restricted"
	unskilled  Skill = ""
	basic      Skill = "basic"
	skilled    Skill = "skilled"
	expert     Skill = "expert"
)

// Rank returns 1, 2 and 3 for basic, skilled and expert, and 0 for anything less.
func (s Skill) Rank() int {
	switch s {
	case basic:
		return 1
	case skilled:
		return 2
	case expert:
		return 3
	}
	return 0
}
