package rules

// Dice are an amount, written as a formula: "3d6", "d10+99", "(level/5+3)d4", "max(10, maxhp/2)" or a
// plain "5". A formula has whole numbers, dice, + - * /, brackets, min(a, b), max(a, b) and these words:
//
//	level      the caster's level; "Nd6" is short for "(level/2+1)d6"
//	skill      the caster's rank in the spell's school, 0 to 3
//	plus       the item's enchantment
//	blessing   -1, 0 or 1 for a cursed, uncursed or blessed item
//	hp, maxhp  the hit points of the creature struck
//	dealt      all that the strike "damage" has done so far in this use, after resistances
//
// Letter case and spaces do not matter. Division drops the fraction, and dividing by 0 gives 0.
//
// A formula may have 200 numbers, words and signs, brackets 20 deep, and numbers up to 10000, or 100
// for a number of dice. A bracket gives at most 1000 dice or a million sides, and a result stops at ten million.
type Dice string
