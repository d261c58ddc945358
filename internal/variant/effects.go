package variant

// The effects of scrolls that variants add.
const (
	EffectFlood          = "flood"           // UnNetHack, DynaHack
	EffectWater          = "water"           // xNetHack
	EffectDetectMagic    = "detect-magic"    // GruntHack
	EffectMagicDetection = "magic-detection" // EvilHack
	EffectAltar          = "altar"           // EvilHack's consecration
	EffectSummoning      = "summoning"       // FIQHack
	EffectRecall         = "recall"          // FIQHack
	EffectWard           = "ward"            // dNetHack, like all that follow
	EffectWarding        = "warding"
	EffectAntimagic      = "antimagic"
	EffectResistance     = "resistance"
	EffectConsecration   = "consecration"
	EffectLaw            = "law"
)

// Effects lists them.
var Effects = []string{
	EffectFlood, EffectWater, EffectDetectMagic, EffectMagicDetection, EffectAltar, EffectSummoning,
	EffectRecall, EffectWard, EffectWarding, EffectAntimagic, EffectResistance, EffectConsecration, EffectLaw,
}
