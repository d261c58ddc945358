package rules

// Adjustments are NetHack's additions to its own families and strikes. [Blank] has none. None applies to a self, a
// bolt or a ball with one of the ten strikes from "damage" to "special".
type Adjustments struct {
	// RollsToHit lets a ray, and the strike "force", miss a well armored creature.
	RollsToHit bool `json:"rollsToHit"`

	// SavingThrows lets a monster with MagicResistance resist all or half of a spell, a scroll or an explosion.
	SavingThrows bool `json:"savingThrows"`

	// IntBonus adds up to 3 to damage for a clever caster, and takes 3 off for an Int below 10.
	IntBonus bool `json:"intBonus"`

	// OpposedElements makes fire do more to a monster that resists cold, and cold to one that resists fire.
	OpposedElements bool `json:"opposedElements"`

	// ReachesPacks lets the strikes "fire", "cold" and "shock" destroy what a creature carries.
	ReachesPacks bool `json:"reachesPacks"`

	// HitsCostRange takes 3 squares off a beam's range for each creature, and 2 off a ray's. A bounce, a
	// pile of items and digging cost 1 or 2.
	HitsCostRange bool `json:"hitsCostRange"`

	// ChainCostsEnergy takes a point of the hero's energy for each monster that a chain hurts.
	ChainCostsEnergy bool `json:"chainCostsEnergy"`

	// ShortSleep limits a monster's sleep to 127 turns.
	ShortSleep bool `json:"shortSleep"`

	// PolymorphKills lets the strike "polymorph" kill one monster in 25.
	PolymorphKills bool `json:"polymorphKills"`

	// StunHinders keeps a stunned hero from casting, and sends a stunned caster's beam or ray a random way.
	StunHinders bool `json:"stunHinders"`

	// StatusExtras makes the family "status" last at least one turn, and a levitation one turn longer. Haste
	// then exercises dexterity.
	StatusExtras bool `json:"statusExtras"`
}

func netHackAdjustments() Adjustments {
	return Adjustments{
		RollsToHit: true, SavingThrows: true, IntBonus: true, OpposedElements: true, ReachesPacks: true, HitsCostRange: true,
		ChainCostsEnergy: true, ShortSleep: true, PolymorphKills: true, StunHinders: true, StatusExtras: true,
	}
}
