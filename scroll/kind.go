package scroll

import "github.com/inkwick/inkwick/item"

// EnchantArmor enchants a random worn piece, or if cursed disenchants it. A piece above +3 (+5 if
// [item.Attuned]) probably evaporates. Confused, it proofs the piece against erosion.
const EnchantArmor item.Kind = "enchant armor"

// DestroyArmor destroys a worn piece, or with [rules.LossErodes] and if uncursed deals d4 blows of
// wear. Confused, it takes a piece's proofing, or if cursed gives it.
const DestroyArmor item.Kind = "destroy armor"

// EnchantWeapon enchants the wielded weapon, or if cursed disenchants it. One above +5 evaporates
// two times in three. Confused, it proofs the weapon against erosion.
const EnchantWeapon item.Kind = "enchant weapon"

// RemoveCurse uncurses what is worn, wielded or [item.Active], or if blessed the whole pack, and ends
// punishment. Cursed, it only does the latter. Confused, it blesses and curses at random.
const RemoveCurse item.Kind = "remove curse"

// Identify identifies one item. If blessed, and one time in five if uncursed, it is 1 to 4 or all
// of them. Confused, it identifies only itself.
const Identify item.Kind = "identify"

// Charging charges an item of the player's choice, as [Charge] does. Confused, it charges the
// hero's energy.
const Charging item.Kind = "charging"

// Amnesia takes what [rules.Scrolls.Amnesia] says and, unless blessed, spells.
const Amnesia item.Kind = "amnesia"

// Punishment chains a ball to the hero, unless it is blessed or read confused.
const Punishment item.Kind = "punishment"

// ConfuseMonster makes the hero's next few hits confuse. Cursed or confused, it confuses the hero, but
// blessed it cures that. It never identifies itself.
const ConfuseMonster item.Kind = "confuse monster"

// Mail sends an [event.Special] for the game to show.
const Mail item.Kind = "mail"

// BlankPaper does nothing and is not used up. It can be written on.
const BlankPaper item.Kind = "blank paper"

// Fire sets off a [fire.Blast] around the hero, of strength 2 or 3, or 1 or 2 if cursed. A blessed
// one has 3 to 5 times [rules.Fire.AimedFactor] and is aimed at a square at a squared distance of
// less than 32; a bad or cancelled aim leaves it on the hero. Confused, it only burns the hands.
const Fire item.Kind = "fire"

// Light lights a radius of 5, or 9 if blessed. Cursed, it darkens and puts out the pack's lights.
// Confused, it does what [rules.Scrolls.ConfusedLight] says.
const Light item.Kind = "light"

// Teleportation moves the hero on the level, or if cursed or confused to another. With teleport control
// the player chooses where; see also [rules.Scrolls.Teleport].
const Teleportation item.Kind = "teleportation"

// CreateMonster makes one monster, or 13 if cursed or confused, and rarely d4 more. Confused, they are
// acid blobs.
const CreateMonster item.Kind = "create monster"

// Taming tames or calms the adjacent monsters that fail their saving throw; confused, those within 5
// moves. Cursed, it angers the peaceful ones.
const Taming item.Kind = "taming"

// ScareMonster scares the monsters in view that fail their saving throw. Cursed or confused, it rouses
// them. It never identifies itself; but see [Scroll.Scare] and [Scroll.PickUp].
const ScareMonster item.Kind = "scare monster"

// Earth drops boulders, or confused rocks, on the hero and the eight squares around. Blessed, it
// spares the hero, and cursed the squares.
const Earth item.Kind = "earth"

// Genocide wipes out a species, or if blessed a class, which the game looks up through [event.Species].
// Cursed, it sends in 4 to 6 of the species. Confused and not blessed, the species is the hero's own.
const Genocide item.Kind = "genocide"

// StinkingCloud makes a cloud of poison gas on a square at a squared distance of less than 32.
const StinkingCloud item.Kind = "stinking cloud"

// GoldDetection shows the level's coins, or if blessed all its gold. Cursed or confused, it shows
// traps.
const GoldDetection item.Kind = "gold detection"

// FoodDetection shows the level's food, or if cursed or confused its potions. Blessed, it gives
// [item.FoodSense].
const FoodDetection item.Kind = "food detection"

// MagicMapping maps the level, if blessed with its secret doors, and if cursed or confused only in
// part.
const MagicMapping item.Kind = "magic mapping"
