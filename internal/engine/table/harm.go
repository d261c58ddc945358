package table

// A Harm is something bad that happens to the hero. Package identify exports the type and its values.
type Harm string

// The harms.
const (
	Death        Harm = "death"
	Wounds       Harm = "wounds"
	Weakness     Harm = "weakness"
	Helplessness Harm = "helplessness"
	Amnesia      Harm = "amnesia"
	Punishment   Harm = "punishment"
	Enemies      Harm = "enemies"
	LevelChange  Harm = "level-change"
	Flooding     Harm = "flooding"
	ArmorHarmed  Harm = "armor-harmed"
	WeaponHarmed Harm = "weapon-harmed"
	PackHarmed   Harm = "pack-harmed"
	BookLost     Harm = "book-lost"
	Offense      Harm = "offense"
	Blindness    Harm = "blindness"
	Confusion    Harm = "confusion"
	Affliction   Harm = "affliction"
	Displacement Harm = "displacement"
	Aggravation  Harm = "aggravation"
	GoldLost     Harm = "gold-lost"
	EnergyLost   Harm = "energy-lost"
	Darkness     Harm = "darkness"
)
