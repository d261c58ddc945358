package rng

// Luck draws from n with the hero's luck, -13 to 13, pulling the result towards
// 0, which is the lucky face. It is the roll of NetHack 3.6 and later, and is
// meant for an n of at most 15.
//
// The bonus is (|luck|+1)/3, with the sign of luck. If there is one, a second
// die of 37+|bonus| sides is rolled, and unless that gives 0 the bonus is taken
// off the first.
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

// OldLuck is [Luck] as NetHack 3.4.3 rolls it. The second die has 50-luck sides
// and is rolled for any luck but 0. The bonus is luck/3, or all of luck below -5.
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
