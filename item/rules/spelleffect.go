package rules

// A Spell says what casting a book's spell does. Its Family decides which other fields it may have.
//
//	rules.Spell{Family: rules.FamilyRay, Strike: rules.StrikeCold, Dice: "3d6"}
//	rules.Spell{Family: rules.FamilyStatus, Conditions: []rules.Condition{"hasted"}, Dice: "2d10"}
//
// A spell is improved once the hero has the skill [BookRow.ImprovesAt] in its school. A row with
// neither that nor an Improvement never improves.
type Spell struct {
	// Family is empty for a spell that the game carries out itself. The host then gets an event.Special.
	Family Family `json:"family,omitempty"`

	// Scroll is the effect of a [FamilyScroll].
	Scroll Effect `json:"scroll,omitempty"`

	// Strike is what a beam, ray or chain does to a creature that it reaches.
	Strike Strike `json:"strike,omitempty"`

	// Subject is what a search or a reveal shows.
	Subject Subject `json:"subject,omitempty"`

	// Conditions are those that a status gives, or that a cure or a [StrikeHeal] ends. An improved spell
	// goes on to ImprovedConditions, which a status gives without a time limit.
	Conditions         Set[Condition] `json:"conditions,omitempty"`
	ImprovedConditions Set[Condition] `json:"improvedConditions,omitempty"`

	// Dice are the turns of a status, the amount of a strike, or the N of a game's own spell. Without them, a
	// status and a game's own spell use [BookRow.Duration]. A status with neither has no time limit.
	// ImprovedDice, if set, replace them for an improved spell. SelfDice, if set, replace them for a strike
	// that the hero aims at the hero.
	Dice         Dice `json:"dice,omitempty"`
	ImprovedDice Dice `json:"improvedDice,omitempty"`
	SelfDice     Dice `json:"selfDice,omitempty"`

	// Range is how many squares a beam or ray travels. The default is "d8+5" for a beam and "d7+6" for a ray.
	// A roll above 1000 counts as 1000.
	Range Dice `json:"range,omitempty"`

	// BlockedBy are conditions of the hero's that waste the spell.
	BlockedBy Set[Condition] `json:"blockedBy,omitempty"`

	Traits Set[SpellTrait] `json:"traits,omitempty"`
}

// A Condition is the name of an item.Condition, such as "blind" or "hasted", in lower case. It may be one
// that the game has made up.
type Condition string

// A Family is a sort of spell.
type Family string

// The families that a game's own spells usually have.
const (
	FamilyScroll Family = "scroll" // works like an uncursed scroll, or a blessed one if it is improved
	FamilyStatus Family = "status" // gives the hero conditions
	FamilyCure   Family = "cure"   // ends conditions of the hero's
	FamilySearch Family = "search" // shows [SubjectMonsters] or [SubjectObjects], if the level has any
	FamilyReveal Family = "reveal" // shows [SubjectHidden] or [SubjectVicinity]
	FamilyBeam   Family = "beam"   // is aimed, strikes each monster in a line, and stops at a wall
	FamilyRay    Family = "ray"    // is aimed, may miss, and bounces off walls, perhaps back at the hero
)

// The families that have one spell each in NetHack.
const (
	FamilyChain       Family = "chain"       // spreads from the hero, and leaps from monster to monster
	FamilyProtection  Family = "protection"  // improves armor class for a while; improved, for twice as long
	FamilyRestoration Family = "restoration" // restores one drained attribute; improved, all of them
	FamilyFamiliar    Family = "familiar"    // makes a pet
	FamilyJump        Family = "jump"        // moves the hero to a square nearby; improved, further with each skill
)

// A Strike is what an aimed spell does to a creature.
type Strike string

// The strikes that need [Spell.Dice].
const (
	StrikeForce    Strike = "force"    // damage, if it gets past the armor; breaks doors
	StrikeMissile  Strike = "missile"  // damage, unless the creature resists magic
	StrikeFire     Strike = "fire"     // fire damage, which may reach the creature's pack
	StrikeCold     Strike = "cold"     // the same for cold
	StrikeShock    Strike = "shock"    // the same for lightning
	StrikeFireball Strike = "fireball" // a fiery explosion at the first obstacle
	StrikeSleep    Strike = "sleep"    // the dice are the turns
	StrikeHeal     Strike = "heal"     // the dice are the hit points
	StrikeDrain    Strike = "drain"    // damage, and the loss of a level
	StrikeTurn     Strike = "turn"     // damages and frightens the undead
)

// The strikes that need no dice.
const (
	StrikeDeath     Strike = "death"     // kills what is alive
	StrikeSlow      Strike = "slow"      // for as many turns as its dice, if it has any
	StrikePolymorph Strike = "polymorph" // gives the creature a random form
	StrikeTeleport  Strike = "teleport"
	StrikeCancel    Strike = "cancel" // takes magical powers away, for as many turns as its dice, if it has any
	StrikeKnock     Strike = "knock"  // unlocks, and pushes small monsters
	StrikeLock      Strike = "lock"
	StrikeFlesh     Strike = "flesh" // turns stone to flesh
	StrikeDig       Strike = "dig"   // passes creatures by, and digs through rock
)

// A Subject is what a spell shows the hero.
type Subject string

// The subjects. An improved spell shows objects or the vicinity in detail. With ImprovedDice, an improved
// search for monsters lets the hero sense them for that many turns.
const (
	SubjectMonsters Subject = "monsters"
	SubjectObjects  Subject = "objects"
	SubjectHidden   Subject = "hidden"   // secret doors, traps and hiding monsters nearby
	SubjectVicinity Subject = "vicinity" // the map around the hero
)

// A SpellTrait is a fact about a spell that casting reads.
type SpellTrait string

// The traits of a spell.
const (
	Rescue          SpellTrait = "rescue"            // [Caster.Rescue] applies to it
	NeedsNoFood     SpellTrait = "needs-no-food"     // it costs no nutrition, and a starving hero can cast it
	NeedsNoStrength SpellTrait = "needs-no-strength" // a hero with a strength of 3 can cast it
)

func (s *Spell) unshare() {
	unshare(&s.Conditions)
	unshare(&s.ImprovedConditions)
	unshare(&s.BlockedBy)
	unshare(&s.Traits)
}
