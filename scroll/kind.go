package scroll

import "github.com/inkwick/inkwick/item"

// The kinds of scroll in NetHack 5.0.0. For any other, write the name out. "Confused" is what happens if the reader
// is confused and [rules.Scrolls.ConfusedForms] is set.
const (
	// EnchantArmor improves a random piece of worn armor, and if cursed worsens it. It probably destroys a piece
	// above +3, or an item.Attuned one above +5. Confused, it makes the piece immune to rust and the like.
	EnchantArmor item.Kind = "enchant armor"

	// DestroyArmor damages the hero's armor, and if cursed destroys a piece. Confused, it takes a piece's immunity
	// to rust away, or if cursed gives it.
	DestroyArmor item.Kind = "destroy armor"

	// EnchantWeapon improves the wielded weapon, and if cursed worsens it. It destroys a weapon above +5 two times
	// in three. Confused, it makes the weapon immune to rust and the like.
	EnchantWeapon item.Kind = "enchant weapon"

	// RemoveCurse lifts the curse from the items in use, or if blessed from the whole pack, or if cursed
	// from none. It also frees a chained hero. Confused, it blesses and curses items at random.
	RemoveCurse item.Kind = "remove curse"

	// Identify identifies an item of the player's choice. One time in five, and always if blessed, it
	// identifies one to four items or all of them. Confused, it identifies only itself.
	Identify item.Kind = "identify"

	// Charging charges an item of the player's choice. Confused, it restores the hero's energy.
	Charging item.Kind = "charging"

	// Amnesia makes the hero forget some training, and unless it is blessed some spells.
	Amnesia item.Kind = "amnesia"

	// Punishment chains a heavy ball to the hero. Blessed or confused, it does nothing.
	Punishment item.Kind = "punishment"

	// ConfuseMonster makes the hero's next few hits confuse their targets. Cursed or confused, it
	// confuses the hero, but a blessed one cures a confused hero. Reading it never identifies it.
	ConfuseMonster item.Kind = "confuse monster"

	// Mail is a letter to the player. It sends an event.Special, and the game shows the text.
	Mail item.Kind = "mail"

	// BlankPaper does nothing and is not used up. The hero can write on it.
	BlankPaper item.Kind = "blank paper"

	// Fire sets off an explosion of 2 or 3 damage around the hero, or 1 or 2 if cursed. The player aims a blessed
	// one, which does 15 to 25, up to about 5 squares away. A bad or cancelled aim hits the hero. Confused, it only
	// burns the hero's hands.
	Fire item.Kind = "fire"

	// Light lights the map to a radius of 5, or 9 if blessed. A cursed one darkens the map and puts out
	// the lights in the pack. Confused, it makes tame monsters of light.
	Light item.Kind = "light"

	// Teleportation moves the hero to another square, which the player chooses if it is blessed. Cursed
	// or confused, it moves the hero to another level. With teleport control, the player always chooses.
	Teleportation item.Kind = "teleportation"

	// CreateMonster makes one monster, and rarely up to four more. Cursed or confused, it makes 13, and
	// the confused hero's are acid blobs.
	CreateMonster item.Kind = "create monster"

	// Taming tames or calms the adjacent monsters that do not resist, and if cursed angers the peaceful
	// ones. Confused, it reaches 5 squares.
	Taming item.Kind = "taming"

	// ScareMonster scares the monsters in view that do not resist. Cursed or confused, it wakes them.
	// Reading it never identifies it. It also works from the floor; see Scroll.Scare.
	ScareMonster item.Kind = "scare monster"

	// Earth drops boulders on the hero and the eight squares around. A blessed one spares the hero, and a cursed
	// one hits only the hero. Confused, it drops small rocks.
	Earth item.Kind = "earth"

	// Genocide wipes out a species that the player names, or if blessed a class of them. A cursed one summons 4 to
	// 6 of the species. Confused and not blessed, it chooses the hero's own.
	Genocide item.Kind = "genocide"

	// StinkingCloud makes a cloud of poison gas, which the player aims up to about 5 squares away.
	StinkingCloud item.Kind = "stinking cloud"

	// GoldDetection shows the level's coins, or if blessed all its gold. Cursed or confused, it shows traps.
	GoldDetection item.Kind = "gold detection"

	// FoodDetection shows the level's food, and if blessed gives a sense for bad food. Cursed or
	// confused, it shows potions.
	FoodDetection item.Kind = "food detection"

	// MagicMapping shows the level's map, and if blessed its secret doors. Cursed or confused, it shows
	// only some of the squares.
	MagicMapping item.Kind = "magic mapping"
)
