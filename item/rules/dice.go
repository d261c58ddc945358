package rules

// Dice are an amount, written as a formula: "5", "3d6", "(level/5+3)d4" or "max(10, maxhp/2)". A formula has whole
// numbers, dice, + - * /, brackets, min, max, and the words level, skill, plus, blessing, hp, maxhp and dealt; see
// "Amounts" in docs/effects.md. Letter case and spaces do not matter.
//
// It may have 200 numbers, words and signs, brackets 20 deep, and numbers up to 10000, or 100 for a number of dice.
// A bracket gives at most 1000 dice or a million sides, and a result stops at ten million.
type Dice string
