package quirk

// Quirks of casting.
const (
	// StaffUnhelpful makes a wielded staff no help in casting.
	StaffUnhelpful Quirk = "staff-unhelpful"
	// LateRefusals lets a stunned or mute hero cast, and tests for a free hand only after the load.
	LateRefusals Quirk = "late-refusals"
	// EnergyLimitUntold never tells the hero that even full energy is too little for a spell.
	EnergyLimitUntold Quirk = "energy-limit-untold"
	// EarlyAnger makes a ray anger each monster in its way before the roll to hit, even a ray of
	// sleep.
	EarlyAnger Quirk = "early-anger"
	// KnockSparesMonsters makes knock pass monsters by without pushing or angering them.
	KnockSparesMonsters Quirk = "knock-spares-monsters"
	// ColdBoostLast adds the hero's bonus to a ray of cold after its extra dice, which matters only
	// for a weak ray.
	ColdBoostLast Quirk = "cold-boost-last"
	// FamiliarUnlifted makes a familiar no stronger for the hero's skill.
	FamiliarUnlifted Quirk = "familiar-unlifted"
	// NoSelfLocks makes knock and wizard lock do nothing when they are aimed at the hero.
	NoSelfLocks Quirk = "no-self-locks"
	// OwnRayWhole leaves the damage of the hero's own ray whole for a hero with half spell damage.
	OwnRayWhole Quirk = "own-ray-whole"
	// OldBoost caps the damage bonus for intelligence at 2, and lets the penalty bring damage down
	// to 0.
	OldBoost Quirk = "old-boost"
	// OldProtection counts earlier protection twice when it weighs the hero's armor class.
	OldProtection Quirk = "old-protection"
	// OldIdentifySpell makes the spell of identify always roll for up to four items or all, and say
	// nothing of an empty pack.
	OldIdentifySpell Quirk = "old-identify-spell"
	// HealingClearsMonsters makes any healing cure a monster's blindness.
	HealingClearsMonsters Quirk = "healing-clears-monsters"
	// LevitationExact leaves out the extra turn that levitation gives a hero who is on the ground.
	LevitationExact Quirk = "levitation-exact"
	// EvenBounces turns a diagonal ray straight back one time in 20, whatever it hits.
	EvenBounces Quirk = "even-bounces"
	// BurstPassesWalls centers a burst of explosions on the chosen square even if a wall is in the
	// way.
	BurstPassesWalls Quirk = "burst-passes-walls"
)

var spells = []Quirk{
	StaffUnhelpful, LateRefusals, EnergyLimitUntold, EarlyAnger, KnockSparesMonsters, ColdBoostLast,
	FamiliarUnlifted, NoSelfLocks, OwnRayWhole, OldBoost, OldProtection, OldIdentifySpell, HealingClearsMonsters,
	LevitationExact, EvenBounces, BurstPassesWalls,
}
