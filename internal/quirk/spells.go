package quirk

// Quirks of casting.
const (
	// StaffUnhelpful means that wielding a staff does not improve the chance of casting.
	StaffUnhelpful Quirk = "staff-unhelpful"
	// LateRefusals lets a stunned or mute hero cast. It also checks whether the hero carries too
	// much before it checks for a free hand.
	LateRefusals Quirk = "late-refusals"
	// EnergyLimitUntold never tells the hero that even full energy is too little for a spell.
	EnergyLimitUntold Quirk = "energy-limit-untold"
	// EarlyAnger makes a ray anger each monster in its way before the roll to hit. That includes a
	// ray of sleep.
	EarlyAnger Quirk = "early-anger"
	// KnockSparesMonsters stops the spell of knock from pushing or angering monsters.
	KnockSparesMonsters Quirk = "knock-spares-monsters"
	// ColdBoostLast adds the hero's damage bonus to a ray of cold after its extra dice and not
	// before. That matters only for a weak ray.
	ColdBoostLast Quirk = "cold-boost-last"
	// FamiliarIgnoresSkill means that the hero's skill does not make a summoned pet stronger.
	FamiliarIgnoresSkill Quirk = "familiar-ignores-skill"
	// NoSelfLocks makes knock and wizard lock do nothing when they are aimed at the hero.
	NoSelfLocks Quirk = "no-self-locks"
	// OwnRayWhole makes the hero's own ray do full damage even to a hero who takes half damage from
	// spells.
	OwnRayWhole Quirk = "own-ray-whole"
	// OldBoost limits the damage bonus for high intelligence to 2. It also lets the penalty for low
	// intelligence reduce damage to 0.
	OldBoost Quirk = "old-boost"
	// OldProtection counts earlier castings twice when the spell of protection works out the hero's
	// armor class.
	OldProtection Quirk = "old-protection"
	// OldIdentifySpell makes the spell of identify always roll whether it identifies up to four
	// items or all of them. It gives no message if the pack is empty.
	OldIdentifySpell Quirk = "old-identify-spell"
	// HealingClearsMonsters makes any healing spell cure a monster's blindness.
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
	FamiliarIgnoresSkill, NoSelfLocks, OwnRayWhole, OldBoost, OldProtection, OldIdentifySpell, HealingClearsMonsters,
	LevitationExact, EvenBounces, BurstPassesWalls,
}
