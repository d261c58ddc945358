package formula_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/formula"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
)

// A model is a formula's text, with its meaning in numbers that cannot overflow.
type model struct {
	text string
	// binds is 0 for a sum, 1 for a product, 2 for a term and 3 for what may be a number of dice.
	binds int
	value func(rng.Source) *big.Int
}

func (m model) atLeast(binds int) string {
	if m.binds < binds {
		return "(" + m.text + ")"
	}
	return m.text
}

func held(n *big.Int, limit int64) *big.Int {
	if n.CmpAbs(big.NewInt(limit)) > 0 {
		return big.NewInt(int64(n.Sign()) * limit)
	}
	return n
}

func constant(text string, n int) model {
	return model{text, 2, func(rng.Source) *big.Int { return held(big.NewInt(int64(n)), 1e18) }}
}

func combine(text string, binds int, a, b model, op func(x, y *big.Int, dice rng.Source) *big.Int) model {
	return model{text, binds, func(dice rng.Source) *big.Int {
		return held(op(a.value(dice), b.value(dice), dice), 1e18)
	}}
}

func arithmetic(sign string, x, y *big.Int) *big.Int {
	switch z := new(big.Int); {
	case sign == "+":
		return z.Add(x, y)
	case sign == "-":
		return z.Sub(x, y)
	case sign == "*":
		return z.Mul(x, y)
	case sign == "min":
		return slices.MinFunc([]*big.Int{x, y}, (*big.Int).Cmp)
	case sign == "max":
		return slices.MaxFunc([]*big.Int{x, y}, (*big.Int).Cmp)
	case y.Sign() != 0:
		return z.Quo(x, y)
	default:
		return z
	}
}

func throw(n, sides *big.Int, dice rng.Source) *big.Int {
	var sum int64
	for i := int64(0); sides.Sign() > 0 && i < held(n, 1000).Int64(); i++ {
		sum += 1 + int64(dice.IntN(int(held(sides, 1e6).Int64())))
	}
	return big.NewInt(sum)
}

func drawModel(t *rapid.T, v formula.Values, depth int) model {
	if depth == 0 {
		n := rapid.IntRange(0, 10_000).Draw(t, "number")
		return rapid.SampledFrom([]model{
			constant(fmt.Sprint(n), n), constant(fmt.Sprint(-n), -n), constant("level", v.Level), constant("Skill", v.Skill),
			constant("plus", v.Plus), constant("blessing", v.Blessing), constant("HP", v.HP), constant("maxHP", v.MaxHP),
		}).Draw(t, "leaf")
	}
	a, b := drawModel(t, v, depth-1), drawModel(t, v, rapid.IntRange(0, depth-1).Draw(t, "depth"))
	sign := rapid.SampledFrom([]string{"+", "-", "*", "/", "min", "max", "d"}).Draw(t, "sign")
	spaced := rapid.SampledFrom([]string{sign, " " + strings.ToUpper(sign) + "\t"}).Draw(t, "spacing")
	op := func(x, y *big.Int, _ rng.Source) *big.Int { return arithmetic(sign, x, y) }
	switch sign {
	case "+", "-":
		return combine(a.text+spaced+b.atLeast(1), 0, a, b, op)
	case "*", "/":
		return combine(a.atLeast(1)+spaced+b.atLeast(2), 1, a, b, op)
	case "d":
		return combine(a.atLeast(3)+spaced+"("+b.text+")", 2, a, b, throw)
	}
	return combine(spaced+"("+a.text+","+b.text+")", 3, a, b, op)
}

func TestAFormulaGivesWhatBigIntegersGive(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v, seed := rapid.Make[formula.Values]().Draw(t, "values"), rapid.Uint64().Draw(t, "seed")
		m := drawModel(t, v, rapid.IntRange(0, 4).Draw(t, "depth"))
		f, err := formula.Parse(m.text)
		if err != nil {
			t.Fatal(err)
		}
		dice, modelDice := rng.New(seed), rng.New(seed)
		if got, want := f.Roll(dice, v), held(m.value(modelDice), formula.Max); int64(got) != want.Int64() {
			t.Fatalf("%s = %d, want %d", m.text, got, want)
		}
		if dice.IntN(1<<30) != modelDice.IntN(1<<30) {
			t.Fatalf("%s drew other dice than the model", m.text)
		}
	})
}

func TestPlainDiceDrawEachDieOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, sides := rapid.IntRange(0, 100).Draw(t, "n"), rapid.IntRange(1, 10_000).Draw(t, "sides")
		plus, level := rapid.IntRange(-10_000, 10_000).Draw(t, "plus"), rapid.IntRange(0, 1000).Draw(t, "level")
		for count, n := range map[string]int{fmt.Sprint(n): n, "": 1, "N": level/2 + 1} {
			f, err := formula.Parse(fmt.Sprintf("%sd%d%+d", count, sides, plus))
			if err != nil {
				t.Fatal(err)
			}
			dice, v := &highDice{}, formula.Values{Level: level}
			if got := f.Roll(dice, v); got != n*sides+plus || f.Count(v) != n || !slices.Equal(dice.sides, slices.Repeat([]int{sides}, n)) {
				t.Fatalf("%sd%d%+d gave %d with dice %v", count, sides, plus, got, dice.sides)
			}
		}
	})
}

// chances maps each result to its chance.
type chances map[int]*big.Rat

func sure(n int) chances { return chances{n: big.NewRat(1, 1)} }

// then returns the chances of a second roll that depends on this one.
func (c chances) then(next func(int) chances) chances {
	all := chances{}
	for first, p := range c {
		for second, q := range next(first) {
			if all[second] == nil {
				all[second] = new(big.Rat)
			}
			all[second].Add(all[second], new(big.Rat).Mul(p, q))
		}
	}
	return all
}

func (c chances) with(other chances, op func(a, b int) int) chances {
	return c.then(func(a int) chances { return other.then(func(b int) chances { return sure(op(a, b)) }) })
}

func convolve(n, sides int) chances {
	die, sum := chances{}, sure(0)
	for face := range sides {
		die[face+1] = big.NewRat(1, int64(sides))
	}
	for range n {
		sum = sum.with(die, func(a, b int) int { return a + b })
	}
	return sum
}

func TestTheOddsOfAFormulaAreExact(t *testing.T) {
	for text, want := range map[string]chances{
		"(level/5+3)d4":    convolve(9, 4),
		"Nd6":              convolve(16, 6),
		"3d6-2d4":          convolve(3, 6).with(convolve(2, 4), func(a, b int) int { return a - b }),
		"max(d20, 2d8)":    convolve(1, 20).with(convolve(2, 8), func(a, b int) int { return max(a, b) }),
		"(d6-4)*7/(2d2-1)": convolve(1, 6).with(convolve(2, 2), func(a, b int) int { return (a - 4) * 7 / (b - 1) }),
		"(d4)d(d6)": convolve(1, 4).then(func(n int) chances {
			return convolve(1, 6).then(func(sides int) chances { return convolve(n, sides) })
		}),
	} {
		f := parse(t, text)
		got, err := odds.Of(t.Context(), 10_000, func(dice rng.Source) int { return f.Roll(dice, formula.Values{Level: 30}) })
		if err != nil || !got.Exact() {
			t.Fatalf("%s: %v, with %v unexplored", text, err, got.Unexplored())
		}
		// Both sets of chances add up to 1, so neither can have a result that the other lacks.
		for result, chance := range got.All() {
			if want[result] == nil || chance.Cmp(want[result]) != 0 {
				t.Errorf("%s gives %d with chance %v, want %v", text, result, chance, want[result])
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"2d6+1", "Nd6", "(level/5+3)d4", "max(10, maxhp/2)", "-min(hp, plus)*blessing/skill", "((d9)d(d9"} {
		f.Add(text, 7, -3)
	}
	f.Fuzz(func(t *testing.T, text string, a, b int) {
		parsed, err := formula.Parse(text)
		if err != nil {
			if len(err.Error()) > 1500 || !utf8.ValidString(err.Error()) {
				t.Fatalf("unreadable error %q", err)
			}
			return
		}
		v, dice := formula.Values{Level: a, Skill: b, Plus: -a, Blessing: -b, HP: b, MaxHP: a}, &highDice{}
		got := parsed.Roll(dice, v)
		if got < -formula.Max || got > formula.Max || len(dice.sides) > 0 && !parsed.HasDice() {
			t.Fatalf("it gave %d with %d dice", got, len(dice.sides))
		}
		if loud := parse(t, " "+strings.ToUpper(text)+"\r\n").Roll(&highDice{}, v); loud != got {
			t.Fatalf("it gave %d, but %d in capitals", got, loud)
		}
	})
}
