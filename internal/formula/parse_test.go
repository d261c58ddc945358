package formula_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/formula"
)

func parse(t testing.TB, text string) *formula.Formula {
	t.Helper()
	f, err := formula.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestAnErrorQuotesTheFormulaAndNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"":                      "it is empty",
		" \t":                   "missing at the end",
		"2x12":                  `"x" is not one of the words level, skill`,
		"d6+lvel":               `"lvel" is not one of the words`,
		"2d":                    "a number of sides or a bracket is missing",
		"2d-1":                  `expected a number of sides or a bracket at "-1"`,
		"d level":               `expected a number of sides or a bracket at "level"`,
		"level d6":              "(level)d6",
		"2d0":                   "at least one side",
		"101d6":                 "101 dice are more than 100",
		"d10001":                `"10001" is more than 10000`,
		"99999999999999999999":  "is more than 10000",
		"1.5":                   `expected +, -, * or / at ".5"`,
		"1 2":                   `at "2"`,
		"2d6d6":                 `at "d6"`,
		"2(3)":                  `at "(3)"`,
		"--1":                   `at "-1"`,
		"(1":                    `")" is missing`,
		"1)":                    `at ")"`,
		"N":                     `"d" is missing`,
		"min(1)":                `expected "," at ")"`,
		"max(1, 2, 3)":          `expected ")" at ", 3)"`,
		"max 1":                 `expected "(" at "1"`,
		"50%d":                  `at "%d"`,
		"\xff":                  "expected a number",
		strings.Repeat("(", 21): "more than 20 deep",
	} {
		f, err := formula.Parse(text)
		if f != nil || err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), strconv.Quote(text)) {
			t.Errorf("Parse(%q): %v; want an error with %s", text, err, want)
		}
	}
}

func TestTheLimitsAreExact(t *testing.T) {
	parse(t, "100d10000+10000")
	parse(t, strings.Repeat("(", 20)+"1"+strings.Repeat(")", 20))
	parse(t, strings.Repeat("+1", 100))
	for _, text := range []string{"1" + strings.Repeat("+1", 100), strings.Repeat("+1", 1<<20)} {
		_, err := formula.Parse(text)
		if err == nil || !strings.Contains(err.Error(), "more than 200") || len(err.Error()) > 200 {
			t.Errorf("%d bytes: %.300v", len(text), err)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	for b.Loop() {
		parse(b, "2d6+1")
	}
}
