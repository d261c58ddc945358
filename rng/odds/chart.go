package odds

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"unicode/utf8"
)

const (
	longestBar      = 30
	longestFraction = 21
)

// String returns a table with one line for each outcome. The line shows the chance as a fraction,
// as a percentage and as a bar. A fraction of more than 21 characters is left out. If any chance is
// unexplored, the last line shows it.
func (d Distribution[T]) String() string {
	type row struct {
		label, fraction string
		chance          float64
	}
	var (
		rows                      []row
		labelWidth, fractionWidth int
		likeliest                 = math.SmallestNonzeroFloat64
	)
	add := func(label string, chance *big.Rat) {
		r := row{label: label, fraction: chance.RatString()}
		if len(r.fraction) > longestFraction {
			r.fraction = ""
		}
		r.chance, _ = chance.Float64()
		labelWidth = max(labelWidth, utf8.RuneCountInString(label))
		fractionWidth = max(fractionWidth, len(r.fraction))
		rows, likeliest = append(rows, r), max(likeliest, r.chance)
	}
	for outcome, chance := range d.All() {
		add(fmt.Sprintf("%+v", outcome), chance)
	}
	if !d.Exact() {
		add("unexplored", d.Unexplored())
	}

	var table strings.Builder
	for _, r := range rows {
		bar := strings.Repeat("█", int(math.Round(r.chance/likeliest*longestBar)))
		line := fmt.Sprintf("%-*s  %*s  %7s  %s",
			labelWidth, r.label, fractionWidth, r.fraction, percent(r.chance, len(rows) == 1), bar)
		table.WriteString(strings.TrimRight(line, " "))
		table.WriteByte('\n')
	}
	return table.String()
}

// percent never rounds the unlikely to impossible, or the likely to certain.
func percent(chance float64, certain bool) string {
	switch {
	case chance < 0.0001:
		return "<0.01%"
	case chance > 0.9999 && !certain:
		return ">99.99%"
	}
	return fmt.Sprintf("%.2f%%", 100*chance)
}
