package rules

import (
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/internal/variant"
)

// Casting is what it takes to cast a spell. [BookRow.Spell] says what the spell does.
type Casting struct {
	// EnergyPerLevel is the cost of a spell for each of its levels. A failure costs half.
	EnergyPerLevel int `json:"energyPerLevel"`

	// HungerPerEnergy is the nutrition that a casting takes for each point of its cost. 0 turns hunger off.
	HungerPerEnergy int `json:"hungerPerEnergy"`

	// NeverFails makes every spell succeed without a roll, even for a confused hero.
	NeverFails bool `json:"neverFails"`

	// AimFirst asks where to aim a beam, a ray, a jump or the family "scroll" before anything is spent, so that
	// backing out is free. A bolt and a ball always do that.
	AimFirst bool `json:"aimFirst"`

	Adjustments

	// Lapse is what trying a forgotten spell costs, besides confusion: "draining", "slow" or "instant".
	Lapse variant.Lapse `json:"lapse"`

	// FadeWarnings are up to four limits, in turns of memory left, at or below which a caster is warned. Each later
	// warning is graver, and 0 leaves one out.
	FadeWarnings []int `json:"fadeWarnings"`

	// Amulet is how NetHack's Amulet of Yendor takes energy from a caster: "drain" or "surcharge".
	Amulet variant.Toll `json:"amulet"`

	// Practice is the points that the hero needs in a school to rise from unskilled, basic and skilled, and then to
	// have peaked at expert. Slots is the skill slots that each of the three rises uses up. NetHack's rises need
	// 20, 80 and 180 points, and 1, 1 and 2 slots. A number that is left out is 0.
	Practice []int `json:"practice"`
	Slots    []int `json:"slots"`

	// Roles says how well each role casts. Default is for any other hero.
	Roles   []Caster `json:"roles"`
	Default Caster   `json:"default"`
}

// A Handicap lowers the chance of a spell, and a negative one raises it. One point is worth about 6%. It
// lies between -1000 and 1000.
type Handicap int

// A Caster is how well a role casts spells.
type Caster struct {
	Role Role `json:"role"`

	// Attribute is the one that the role casts with: Wisdom, or by default Intelligence.
	Attribute Stat `json:"attribute"`

	// Base, Suit, Shield and Rescue add up to the role's handicap. Base always counts. Suit counts for body armor
	// of metal, and half under a robe. A robe over no such armor subtracts Suit. Shield counts for any shield, and
	// Rescue for a spell with the trait "rescue".
	Base   Handicap `json:"base"`
	Suit   Handicap `json:"suit"`
	Shield Handicap `json:"shield"`
	Rescue Handicap `json:"rescue"`

	// Special is the role's best spell. Knack, which is usually negative, is added to its handicap.
	Special Kind     `json:"special,omitempty"`
	Knack   Handicap `json:"knack,omitempty"`

	// Exempt is a school in which metal does not hinder the role.
	Exempt School `json:"exempt,omitempty"`

	// Claims are spells that belong to another school for this role.
	Claims []Claim `json:"claims,omitempty"`

	// Skilled and Expert are the schools in which the role can reach those skills. Peak, which is at least basic,
	// is the limit in any other.
	Skilled Set[School] `json:"skilled,omitempty"`
	Expert  Set[School] `json:"expert,omitempty"`
	Peak    Skill       `json:"peak"`

	// Thrifty means that an intelligence of 15 halves the hunger of casting, 16 quarters it, and 17 ends it.
	Thrifty bool `json:"thrifty,omitempty"`

	// Merciful means that healing a peaceful monster raises the hero's Record, whatever the alignment.
	Merciful bool `json:"merciful,omitempty"`

	// OwnBlast, if above 1, divides the damage of a fireball that the hero aims at the hero.
	OwnBlast int `json:"ownBlast,omitempty"`
}

// A Claim puts a spell into a school.
type Claim struct {
	Spell  Kind   `json:"spell"`
	School School `json:"school"`
}

// Caster returns the row of a role, or else Default. It is nil only if c is.
func (c *Casting) Caster(role Role) *Caster {
	if c == nil {
		return nil
	}
	for i := range c.Roles {
		if spelling.Same(c.Roles[i].Role, role) {
			return &c.Roles[i]
		}
	}
	return &c.Default
}

func (c *Casting) unshare() {
	unshare(&c.FadeWarnings)
	unshare(&c.Practice)
	unshare(&c.Slots)
	c.Roles = cloneEach(c.Roles, (*Caster).unshare)
	c.Default.unshare()
}

func (c *Caster) unshare() {
	unshare(&c.Claims)
	unshare(&c.Skilled)
	unshare(&c.Expert)
}

// eachCaster visits every row of Roles, and Default.
func (c *Casting) eachCaster(visit func(*Caster) *fault) *fault {
	return every(each("roles", c.Roles, visit), visit(&c.Default).in("default"))
}
