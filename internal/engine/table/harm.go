package table

// A Harm is something bad that an event does to the hero. Package identify exports the same values.
type Harm string

// The harms.
const (
	Death        Harm = "death"
	Wounds       Harm = "wounds"
	Weakness     Harm = "weakness"     // strength is lost
	Helplessness Harm = "helplessness" // paralysis or sleep
	Amnesia      Harm = "amnesia"
	Punishment   Harm = "punishment" // a ball and chain
	Enemies      Harm = "enemies"    // hostile monsters come
	LevelChange  Harm = "level-change"
	Flooding     Harm = "flooding"
	ArmorHarmed  Harm = "armor-harmed" // destroyed, worn down, cursed or disenchanted
	Offense      Harm = "offense"      // a peaceful monster is hurt or angered
	Blindness    Harm = "blindness"
	Confusion    Harm = "confusion" // or stunning
	Displacement Harm = "displacement"
	Aggravation  Harm = "aggravation" // monsters wake
	GoldLost     Harm = "gold-lost"
	EnergyLost   Harm = "energy-lost"
	Darkness     Harm = "darkness"
)
