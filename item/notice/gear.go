package notice

// Using an item of one of the game's own classes.
const (
	GearUsed      ID = "gear.used"       // the hero drinks, zaps or otherwise uses the item
	GearNoCharges ID = "gear.no-charges" // the item has no charges left
)
