package scroll

import "github.com/inkwick/inkwick/item"

// EnchantArmor improves a random piece of worn armor. A cursed scroll makes it worse. A piece above
// +3 is probably destroyed; for an [item.Attuned] piece the limit is +5. If the hero is confused,
// the piece becomes proof against wear instead.
const EnchantArmor item.Kind = "enchant armor"

// DestroyArmor destroys a piece of worn armor. With [variant.LossErodes], an uncursed scroll only
// wears the armor down, in one to four blows. If the hero is confused, a piece loses its proofing
// instead, or gains it from a cursed scroll.
const DestroyArmor item.Kind = "destroy armor"

// EnchantWeapon improves the wielded weapon. A cursed scroll makes it worse. A weapon above +5 is
// destroyed two times in three. If the hero is confused, the weapon becomes proof against wear
// instead.
const EnchantWeapon item.Kind = "enchant weapon"

// RemoveCurse lifts the curse from each item that is worn, wielded or [item.Active]. A blessed
// scroll reaches the whole pack, and a cursed one reaches no item. All three free a hero who is
// chained to a ball. If the hero is confused, the items are blessed and cursed at random instead.
const RemoveCurse item.Kind = "remove curse"

// Identify identifies one item of the player's choice. A blessed scroll identifies one to four
// items or all of them, and so does an uncursed one, one time in five. If the hero is confused, the
// scroll identifies only itself.
const Identify item.Kind = "identify"

// Charging charges an item of the player's choice, as [Charge] does. If the hero is confused, it
// restores the hero's energy instead.
const Charging item.Kind = "charging"

// Amnesia makes the hero forget what [rules.Scrolls.Amnesia] says. Unless the scroll is blessed,
// the hero also forgets spells.
const Amnesia item.Kind = "amnesia"

// Punishment chains a heavy ball to the hero. It does nothing if it is blessed or the hero is
// confused.
const Punishment item.Kind = "punishment"

// ConfuseMonster makes the hero's next few hits confuse their targets. If the scroll is cursed or
// the hero is confused, it confuses the hero instead. But a blessed scroll cures a confused hero.
// Reading it never identifies it.
const ConfuseMonster item.Kind = "confuse monster"

// Mail is a letter to the player. It sends an [event.Special], and the game shows the text.
const Mail item.Kind = "mail"

// BlankPaper does nothing and is not used up. The hero can write on it with [Scroll.Write].
const BlankPaper item.Kind = "blank paper"

// Fire sets off a [fire.Blast] around the hero. Its strength is 2 or 3, or 1 or 2 for a cursed
// scroll.
//
// A blessed scroll has a strength of 3 to 5, times [rules.Fire.AimedFactor]. The player aims it at
// a square whose squared distance is less than 32. If the aim is bad or cancelled, it goes off on
// the hero. If the hero is confused, any scroll only burns the hero's hands.
const Fire item.Kind = "fire"

// Light lights the map to a radius of 5, or 9 for a blessed scroll. A cursed scroll darkens the map
// and puts out the lights in the pack. If the hero is confused, it does what
// [rules.Scrolls.ConfusedLight] says.
const Light item.Kind = "light"

// Teleportation moves the hero to another square of the level. If the scroll is cursed or the hero
// is confused, it moves the hero to another level. With [item.TeleportControl] the player chooses
// where. [rules.Scrolls.Teleport] says what a blessed scroll offers.
const Teleportation item.Kind = "teleportation"

// CreateMonster makes one monster, or 13 if the scroll is cursed or the hero is confused. Rarely
// one to four more come too. For a confused hero they are all acid blobs.
const CreateMonster item.Kind = "create monster"

// Taming tames or calms the adjacent monsters that fail their saving throw. If the hero is
// confused, it reaches 5 squares. A cursed scroll angers the peaceful monsters instead.
const Taming item.Kind = "taming"

// ScareMonster scares the monsters in view that fail their saving throw. The player is not told
// which. If the scroll is cursed or the hero is confused, it wakes them instead. Reading it never
// identifies it. It also works while it lies on the floor; see [Scroll.Scare] and [Scroll.PickUp].
const ScareMonster item.Kind = "scare monster"

// Earth drops boulders on the hero and on the eight squares around. A blessed scroll spares the
// hero, and a cursed one spares the squares. If the hero is confused, small rocks fall instead.
const Earth item.Kind = "earth"

// Genocide wipes out a species that the player names, or a whole class of them for a blessed
// scroll. The game looks the name up when it gets an [event.Species]. A cursed scroll sends in 4 to
// 6 of the species instead. If the hero is confused and the scroll is not blessed, the species is
// the hero's own.
const Genocide item.Kind = "genocide"

// StinkingCloud makes a cloud of poison gas. The player aims it at a square whose squared distance
// is less than 32.
const StinkingCloud item.Kind = "stinking cloud"

// GoldDetection shows the coins on the level. A blessed scroll shows all that is made of gold. If
// the scroll is cursed or the hero is confused, it shows traps instead.
const GoldDetection item.Kind = "gold detection"

// FoodDetection shows the food on the level. If the scroll is cursed or the hero is confused, it
// shows potions instead. A blessed scroll also gives [item.FoodSense].
const FoodDetection item.Kind = "food detection"

// MagicMapping shows the map of the level. A blessed scroll also shows its secret doors. If the
// scroll is cursed or the hero is confused, it shows only some of the squares.
const MagicMapping item.Kind = "magic mapping"
