package quirk

// Quirks of fire.
const (
	// LateStrength rolls the strength of a scroll of fire only if there is a blast. Without it, the
	// strength is always rolled first.
	LateStrength Quirk = "late-strength"
	// NoAimAtLiquid tells the host that a blast or a cloud may not be centered on water or lava.
	NoAimAtLiquid Quirk = "no-aim-at-liquid"
	// NoDampFizzle makes a scroll of fire do the same to a confused reader under water as on land.
	NoDampFizzle Quirk = "no-damp-fizzle"
	// BlastEscapesEngulfer lets a swallowed hero's blast reach the squares outside the monster.
	BlastEscapesEngulfer Quirk = "blast-escapes-engulfer"
	// SharedShield protects both the hero and a monster on the same square if either one resists
	// fire.
	SharedShield Quirk = "shared-shield"
	// HalfRoundsDown rounds down when a monster resists a blast and takes half damage.
	HalfRoundsDown Quirk = "half-rounds-down"
	// StuckTakesDouble doubles the blast damage to any monster that holds the hero or is held by
	// the hero. The damage to the hero is never doubled.
	StuckTakesDouble Quirk = "stuck-takes-double"
	// TowelsStayWet keeps fire from drying towels.
	TowelsStayWet Quirk = "towels-stay-wet"
	// TowelsNeverDryOut keeps fire from drying a towel completely.
	TowelsNeverDryOut Quirk = "towels-never-dry-out"
	// OldScorch changes how fire chooses a piece of armor to burn. It skips fireproof armor with no
	// message, and stops looking when a blessing saves a piece.
	OldScorch Quirk = "old-scorch"
	// TransformingInOrder boils water that would change the hero's shape in its place in the pack's
	// order. Without it, such water boils last.
	TransformingInOrder Quirk = "transforming-in-order"
	// SlimeNeverBoils stops fire from destroying green slime in a pack.
	SlimeNeverBoils Quirk = "slime-never-boils"
	// SlimeSafeOnFloor stops fire from destroying green slime on the floor.
	SlimeSafeOnFloor Quirk = "slime-safe-on-floor"
	// OilBoils reports that a potion of oil boils, like any other potion. Without it, oil ignites.
	OilBoils Quirk = "oil-boils"
	// FlatItemHarm makes fire do 1 extra damage to a monster for each stack of scrolls, books or
	// potions that it carries, whether or not the stack burns.
	FlatItemHarm Quirk = "flat-item-harm"
	// MonsterBlastSparesFloor stops a monster's blast from affecting the terrain and the items on
	// the floor.
	MonsterBlastSparesFloor Quirk = "monster-blast-spares-floor"
)

var fire = []Quirk{
	LateStrength, NoAimAtLiquid, NoDampFizzle, BlastEscapesEngulfer, SharedShield, HalfRoundsDown,
	StuckTakesDouble, TowelsStayWet, TowelsNeverDryOut, OldScorch, TransformingInOrder,
	SlimeNeverBoils, SlimeSafeOnFloor, OilBoils, FlatItemHarm, MonsterBlastSparesFloor,
}
