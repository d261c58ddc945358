package quirk

// Quirks of fire.
const (
	// LateStrength rolls a scroll of fire's strength only when there is a blast.
	LateStrength Quirk = "late-strength"
	// NoAimAtLiquid tells the host that water and lava do not fit as the center of a blast or
	// cloud.
	NoAimAtLiquid Quirk = "no-aim-at-liquid"
	// NoDampFizzle makes a confused reading of fire under water go as on land.
	NoDampFizzle Quirk = "no-damp-fizzle"
	// BlastEscapesEngulfer lets a swallowed hero's blast reach the squares outside.
	BlastEscapesEngulfer Quirk = "blast-escapes-engulfer"
	// SharedShield shields both the hero and a monster on the same square if either resists fire.
	SharedShield Quirk = "shared-shield"
	// HalfRoundsDown rounds down the damage that a saving throw halves.
	HalfRoundsDown Quirk = "half-rounds-down"
	// StuckTakesDouble doubles the damage of any monster that is stuck to the hero, and never the
	// hero's.
	StuckTakesDouble Quirk = "stuck-takes-double"
	// TowelsStayWet keeps fire from drying towels.
	TowelsStayWet Quirk = "towels-stay-wet"
	// TowelsNeverDryOut keeps fire from drying a towel completely.
	TowelsNeverDryOut Quirk = "towels-never-dry-out"
	// OldScorch passes over fireproof armor in silence, and lets a blessing end the search for a
	// piece to scorch.
	OldScorch Quirk = "old-scorch"
	// TransformingInOrder boils water that would change the hero's shape in its turn, not last.
	TransformingInOrder Quirk = "transforming-in-order"
	// SlimeNeverBoils spares green slime in a pack.
	SlimeNeverBoils Quirk = "slime-never-boils"
	// SlimeSafeOnFloor spares green slime on the floor.
	SlimeSafeOnFloor Quirk = "slime-safe-on-floor"
	// OilBoils says that oil boils like any potion, not that it ignites.
	OilBoils Quirk = "oil-boils"
	// FlatItemHarm hurts a monster by 1 for each stack of scrolls, books or potions, burnt or not.
	FlatItemHarm Quirk = "flat-item-harm"
	// MonsterBlastSparesFloor keeps a monster's blast off the terrain and the items on it.
	MonsterBlastSparesFloor Quirk = "monster-blast-spares-floor"
)

var fire = []Quirk{
	LateStrength, NoAimAtLiquid, NoDampFizzle, BlastEscapesEngulfer, SharedShield, HalfRoundsDown,
	StuckTakesDouble, TowelsStayWet, TowelsNeverDryOut, OldScorch, TransformingInOrder,
	SlimeNeverBoils, SlimeSafeOnFloor, OilBoils, FlatItemHarm, MonsterBlastSparesFloor,
}
