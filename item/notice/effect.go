package notice

// What the plain strikes do. About is the kind whose spell it is, and Caster the monster that has cast it, if any.
const (
	EffectSpecial ID = "effect.special" // Special: run the game's own step Word, with the amount N
)
