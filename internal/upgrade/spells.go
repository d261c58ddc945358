package upgrade

import (
	"fmt"
	"strconv"
)

// addAdjustments turns on all that NetHack adds to spells, which format 1 could not turn off.
func addAdjustments(r Object) {
	casting := r.Object("casting")
	casting["aimFirst"] = false
	for _, key := range []string{
		"rollsToHit", "savingThrows", "intBonus", "opposedElements", "reachesPacks", "hitsCostRange", "chainCostsEnergy",
		"shortSleep", "polymorphKills", "stunHinders", "statusExtras",
	} {
		casting[key] = true
	}
}

// moveIntoSpells gives a book's spell the work of its row's "duration" and "improvement".
func moveIntoSpells(r Object) {
	for _, row := range r.Object("books").Objects("rows") {
		spell := row.Object("spell")
		if spell == nil {
			spell = Object{}
		}
		if duration := row.Object("duration"); duration.Int("sides") > 0 && spell.String("dice") == "" && spell.Is("family", "", "status") {
			spell["dice"] = spanAsDice(duration.Int("base"), duration.Int("sides"))
		}
		if row.Is("improvement", "explosions") && spell.Is("family", "beam", "ray") && spell.Is("strike", "fire", "cold", "fireball") {
			spell["bursts"] = true
		}
		if row.String("improvement") != "" && row.String("improvesAt") == "" {
			row["improvesAt"] = "restricted" // which is to say always
		}
		delete(row, "duration")
		delete(row, "improvement")
		if len(spell) > 0 {
			row["spell"] = spell
		}
	}
}

// spanAsDice returns a formula that rolls the same die as a span, whose faces count from 0.
func spanAsDice(base, sides int) string {
	if base == 0 {
		return "d" + operand(sides) + "-1"
	}
	return "d" + operand(sides) + "+" + operand(base-1)
}

// operand writes a number within the limit that a formula has for one.
func operand(n int) string {
	const most = 10_000
	if n <= most {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("(%d*%d+%d)", n/most, most, n%most)
}
