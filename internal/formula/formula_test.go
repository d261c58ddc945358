package formula_test

import (
	"math"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/formula"
)

// highDice show their highest face, and note their sides.
type highDice struct{ sides []int }

func (d *highDice) IntN(n int) int {
	d.sides = append(d.sides, n)
	return n - 1
}

func TestRoll(t *testing.T) {
	v := formula.Values{Level: 11, Skill: 2, Plus: -3, Blessing: 1, HP: 7, MaxHP: 45}
	for _, c := range []struct {
		text  string
		want  int
		sides []int
	}{
		{"5", 5, nil},
		{"+5", 5, nil},
		{"007", 7, nil},
		{"d10+99", 109, []int{10}},
		{" 2 D 4\u00a0- 9\r\n", -1, []int{4, 4}},
		{"0d6", 0, nil},
		{"d1", 1, []int{1}},
		{"Nd6", 36, []int{6, 6, 6, 6, 6, 6}},
		{"n D 2", 12, []int{2, 2, 2, 2, 2, 2}},
		{"(level/5+3)d4", 20, []int{4, 4, 4, 4, 4}},
		{"min(level, 2)d(skill+1)", 6, []int{3, 3}},
		{"(d2)d(d3)+d4", 10, []int{2, 3, 3, 3, 4}},
		{"-d4*2", -8, []int{4}},
		{"2*-d4", -8, []int{4}},
		{"2+3*4-1", 13, nil},
		{"10-3-2", 5, nil},
		{"24/4/2", 3, nil},
		{"-7/2", -3, nil},
		{"plus/2", -1, nil},
		{"d6/0", 0, []int{6}},
		{"3d(skill-2)", 0, nil},
		{"(plus)d6", 0, nil},
		{"MAX(10, MaxHP/2)", 22, nil},
		{"hp*10+blessing", 71, nil},
		{"10000*10000*10000/10000/10000", 10000, nil},
		{"10000*10000*10000*10000*10000*10000", formula.Max, nil},
		{"10000*10000*10000*10000*10000*-10000", -formula.Max, nil},
		{"(10000)d(10000*10000)", formula.Max, slices.Repeat([]int{1_000_000}, 1000)},
	} {
		f, dice := parse(t, c.text), &highDice{}
		if got := f.Roll(dice, v); got != c.want || !slices.Equal(dice.sides, c.sides) {
			t.Errorf("%q gave %d with dice %v; want %d with %v", c.text, got, dice.sides, c.want, c.sides)
		}
	}
}

func TestTheLargestValuesDoNotWrap(t *testing.T) {
	v := formula.Values{HP: math.MinInt, MaxHP: math.MaxInt}
	for text, sign := range map[string]int{"-hp": 1, "hp*hp": 1, "hp*maxhp": -1, "maxhp-hp": 1, "hp+hp": -1, "hp/-1": 1} {
		if got := parse(t, text).Roll(nil, v); got != sign*formula.Max {
			t.Errorf("%s = %d", text, got)
		}
	}
}

func TestCountAndHasDice(t *testing.T) {
	for text, want := range map[string]int{"5": 0, "level*2": 0, "d6": 1, "3d6+2": 3, "Nd6": 5, "2d4+d6": 3, "(2d4)d6": 4} {
		f := parse(t, text)
		if got := f.Count(formula.Values{Level: 9}); got != want || f.HasDice() != (want > 0) {
			t.Errorf("%s: Count = %d, HasDice = %t; want %d dice", text, got, f.HasDice(), want)
		}
	}
}

func TestUses(t *testing.T) {
	all := []formula.Word{formula.Level, formula.Skill, formula.Plus, formula.Blessing, formula.HP, formula.MaxHP, "other"}
	for text, want := range map[string][]formula.Word{
		"2d6+1":               nil,
		"Nd6":                 {formula.Level},
		"maxhp":               {formula.MaxHP},
		"hp+skill":            {formula.Skill, formula.HP},
		"min(plus, blessing)": {formula.Plus, formula.Blessing},
	} {
		for _, w := range all {
			if got := parse(t, text).Uses(w); got != slices.Contains(want, w) {
				t.Errorf("%s: Uses(%s) = %t", text, w, got)
			}
		}
	}
}
