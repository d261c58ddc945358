package rng

// Luck returns a number from 0 to n-1 that the hero's luck has shifted. Low numbers are the lucky
// ones, so good luck lowers the result and bad luck raises it. Luck runs from -13 to 13. This is
// how NetHack 3.6 and later roll, and it is meant for an n of at most 15.
//
// The shift is (|luck|+1)/3. Unless that is 0, Luck rolls a second die with 37+shift sides, and
// applies the shift unless that die gives 0. The result never leaves the range from 0 to n-1.
func Luck(dice Source, n, luck int) int {
	draw := Draw(dice, n)
	size := (max(luck, -luck) + 1) / 3
	if size == 0 || OneIn(dice, 37+size) {
		return draw
	}
	if luck < 0 {
		return nearest(draw+size, n)
	}
	return nearest(draw-size, n)
}

// OldLuck is [Luck] as NetHack 3.4.3 rolls it. The second die has 50-luck sides, and is rolled
// unless luck is 0. OldLuck subtracts luck/3 from the result, or the whole of luck if that is below
// -5.
func OldLuck(dice Source, n, luck int) int {
	draw := Draw(dice, n)
	if luck == 0 || OneIn(dice, 50-luck) {
		return draw
	}
	if luck < -5 {
		return nearest(draw-luck, n)
	}
	return nearest(draw-luck/3, n)
}
