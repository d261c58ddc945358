package identify

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A catalogue is the kinds and looks of one class. Every list of weights is in the order of its rows.
type catalogue struct {
	class item.Class
	rows  []*rules.Row

	// dealt has the looks of the pool by their folded forms, and fixed the folded looks of the rows.
	dealt map[string]rules.Look
	fixed []string
}

func newCatalogue(r *rules.Ruleset, class item.Class) *catalogue {
	c := &catalogue{class: class, rows: r.Rows(class), dealt: map[string]rules.Look{}}
	// The potion that refills a lamp takes no look from a game's own potions.
	c.rows = slices.DeleteFunc(c.rows, func(row *rules.Row) bool { return row == &r.Lamps.Oil })
	for _, row := range c.rows {
		c.fixed = append(c.fixed, fold(row.Look))
	}
	for _, look := range r.Looks(class) {
		c.dealt[fold(look)] = look
	}
	return c
}

func fold(look rules.Look) string { return strings.ToLower(act.Tidy(string(look))) }

// spelling returns a folded look as the ruleset has it.
func (c *catalogue) spelling(folded string) rules.Look {
	if k := slices.Index(c.fixed, folded); k >= 0 {
		return c.rows[k].Look
	}
	return c.dealt[folded]
}

// takers returns the number of kinds that are dealt a look from the pool.
func (c *catalogue) takers() (n int) {
	for _, look := range c.fixed {
		if look == "" {
			n++
		}
	}
	return n
}

// weigh returns a weight for each kind.
func (c *catalogue) weigh(weight func(row *rules.Row) float64) []float64 {
	weights := make([]float64, len(c.rows))
	for k, row := range c.rows {
		weights[k] = weight(row)
	}
	return weights
}

// stray is the frequency given to a kind that has none: a wish or a gift can still bring one.
const stray = 0.01

func frequency(row *rules.Row) float64 { return max(float64(row.Frequency), stray) }

// A subject is what evidence is filed under: a look of the deal, or one item that stands alone.
type subject struct {
	class item.Class
	look  string
	alone bool
	ref   item.Ref
}

// prior returns the weights of the kinds before any evidence.
func (c *catalogue) prior(s subject) []float64 {
	weights := make([]float64, len(c.rows))
	for k, row := range c.rows {
		switch {
		case !s.alone:
			weights[k] = weightIf(row.Look == "")
		case s.look == "" || s.look == c.fixed[k]:
			weights[k] = frequency(row)
		}
	}
	return weights
}

func weightIf(possible bool) float64 { return act.If(possible, 1.0, 0) }
