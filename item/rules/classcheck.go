package rules

import (
	"strings"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/formula"
)

// This file validates a game's own classes.

// gearTraits are the traits that some rule reads of a kind of the game's own.
var gearTraits = Traits{Magical, Fireproof, NotInKits, Unwishable}

func (r *Ruleset) checkClasses() *fault {
	return every(distinct("classes", r.Classes), each("classes", r.Classes, r.checkOwnClass))
}

func (r *Ruleset) checkOwnClass(c *ClassRow) *fault {
	rows := make([]*Row, len(c.Rows))
	for i := range c.Rows {
		rows[i] = &c.Rows[i].Row
	}
	return every(
		need(!c.Class.owned(), "class", "book, scroll, lamp and marker are the library's classes"),
		need(string(c.Class) == fold(c.Class) && !strings.Contains(string(c.Class), "/"), "class", `write it in lower case, with no "/"`),
		need(utf8.RuneCountInString(c.Symbol) <= 1, "symbol", "it is more than one character"),
		text("symbol", c.Symbol), noneOr("use", c.Use), c.Beatitudes.check(),
		distinct("rows", c.Rows),
		each("rows", c.Rows, func(row *GearRow) *fault { return r.checkGear(c, row) }),
		checkPool("looks", c.Looks, rows),
	)
}

func (r *Ruleset) checkGear(c *ClassRow, row *GearRow) *fault {
	priceLimit := maxPrice
	if c.Use == Consumed {
		priceLimit = maxStackPrice
	}
	isOil := c.Class == potionClass && row.Kind != "" && fold(row.Kind) == fold(r.Lamps.Oil.Kind)
	return every(
		row.check(priceLimit, gearTraits),
		need(!isOil, "kind", "lamps.oil is that potion"),
		need(row.Charges != "" || c.Use != Charged, "charges", "a charged item needs some"),
		need(row.Charges == "" || c.Use == Charged, "charges", `they have no effect unless the class's use is "charged"`),
		checkCharges(row.Charges),
		need(c.Use != "" || row.Spell.IsZero(), "spell", `it has no effect unless the class has a "use"`),
		row.Spell.check().in("spell"),
	)
}

// checkCharges refuses the words that have no value while an item is being made.
func checkCharges(charges Dice) *fault {
	if f, err := formula.Parse(string(charges)); err == nil {
		for _, word := range [...]formula.Word{formula.HP, formula.MaxHP, formula.Skill, formula.Plus, formula.Dealt} {
			if f.Uses(word) {
				return faultf("%q has no value for a new item", word).in("charges")
			}
		}
	}
	return amount{}.check("charges", charges)
}

// checkClass reports a class that a table names, and that is neither built in nor the game's own.
func (r *Ruleset) checkClass(class Class) *fault {
	if _, builtIn := symbols[class]; builtIn || class == "" || class == otherClass || r.Class(class) != nil {
		return nil
	}
	return faultf("%q is not one of the library's classes, nor among the ruleset's \"classes\"", class)
}

// makes reports whether the library makes the items of a class.
func (r *Ruleset) makes(class Class) bool { return class.owned() || r.Class(class) != nil }

func (row *Row) checkDepths() *fault {
	return every(
		count("minDepth", row.MinDepth), count("maxDepth", row.MaxDepth),
		need(row.MaxDepth == 0 || row.MaxDepth >= row.MinDepth, "maxDepth", "it is less than minDepth"))
}

// owned reports whether the class is one of the library's four.
func (c Class) owned() bool { return c == Book || c == Scroll || c == Lamp || c == Marker }
