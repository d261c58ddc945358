package upgrade

import (
	"cmp"
	"slices"
	"strings"
)

// Format 1 allowed fields that could never apply. They had no effect, so they are dropped.

func dropUseless(r Object) {
	dropUselessTraits(r)
	dropUselessOfBooks(r.Object("books"))
	for _, row := range r.Object("lamps").Objects("rows") {
		dropUselessOfLight(row)
	}
	for _, caster := range casters(r) {
		if caster.String("special") == "" {
			delete(caster, "knack")
		}
		if caster.Is("peak", "restricted") {
			caster["peak"] = ""
		}
		caster.Filter("claims", firstOfEach("spell"))
	}
	r.Object("casting").Object("default")["role"] = ""
	r.Object("lamps").Object("oil")["frequency"] = 0
	for _, role := range r.Objects("roles") {
		keepStrings(role, "shuns", func(t string) bool {
			class, kind, _ := strings.Cut(t, "/")
			return kind != "" && has([]string{"book", "scroll"}, class)
		})
		for _, step := range role.Objects("kit") {
			dropUselessOfKit(step)
		}
	}
	if prices := r.Object("prices"); prices != nil {
		dropUselessOfPrices(prices)
	}
}

func casters(r Object) []Object {
	return append(slices.Clip(r.Object("casting").Objects("roles")), r.Object("casting").Object("default"))
}

// keepStrings keeps those strings of a list for which keep is true.
func keepStrings(o Object, key string, keep func(string) bool) {
	if list := o.Strings(key); len(list) > 0 {
		o[key] = slices.DeleteFunc(list, func(s string) bool { return !keep(s) })
	}
}

// firstOfEach returns a filter that keeps the first object with each value of a key.
func firstOfEach(key string) func(Object) bool {
	var seen []string
	return func(o Object) bool {
		first := !has(seen, o.String(key))
		seen = append(seen, o.String(key))
		return first
	}
}

func dropUselessTraits(r Object) {
	drop := func(row Object, traits ...[]string) {
		keepStrings(row, "traits", func(trait string) bool { return !has(slices.Concat(traits...), trait) })
	}
	var (
		ofLights = []string{"burns-away", "stacks", "unfillable"}
		ofSpells = []string{"unarmored", "monsters-learn"}
		ofPaper  = []string{"waterproof", "uncancellable", "unwritable", "not-in-kits"}
		ofBooks  = append([]string{"changeless"}, ofSpells...)
		wishable = []string{"wishable"}
	)
	for _, row := range r.Object("books").Objects("rows") {
		drop(row, ofLights, unless(row.Is("use", ""), ofSpells), unless(row.Is("use", "ritual"), wishable))
	}
	for _, row := range r.Object("scrolls").Objects("rows") {
		drop(row, ofLights, ofBooks, wishable)
	}
	for _, row := range r.Object("lamps").Objects("rows") {
		drop(row, ofPaper, ofBooks, []string{"fireproof"}, unless(row.Is("power", "djinni"), wishable))
	}
	marker, oil := r.Object("writing").Object("marker"), r.Object("lamps").Object("oil")
	drop(marker, ofLights, ofPaper, ofBooks, wishable, []string{"fireproof"})
	drop(oil, ofLights, ofPaper, ofBooks, wishable)
	for _, row := range []Object{marker, oil} {
		if row.String("kind") == "" {
			row["color"], row["traits"] = "", nil
		}
	}
}

func unless(condition bool, words []string) []string {
	if condition {
		return nil
	}
	return words
}

func dropUselessOfBooks(books Object) {
	const highestLevel = 7
	if backfires := books.Strings("backfires"); len(backfires) > highestLevel {
		books["backfires"] = backfires[:highestLevel]
	}
	for _, row := range books.Objects("rows") {
		if row.String("look") == "" && len(books.Objects("covers")) > 0 {
			row["color"] = ""
		}
		if !row.Is("use", "") {
			deleteKeys(row, "spell", "improvement", "improvesAt", "duration", "related", "letter", "race")
		}
		if row.String("related") == "" {
			deleteKeys(row, "relatedAt", "adeptAt")
		}
		if row.String("improvesAt") == "" && row.String("improvement") == "" {
			deleteKeys(row.Object("spell"), "improvedDice", "improvedConditions")
		}
	}
}

func dropUselessOfLight(row Object) {
	if row.Is("power", "djinni") {
		deleteKeys(row, "newFuel", "warnings")
	}
	if row.Has("traits", "burns-away") {
		delete(row, "capacity")
	}
	if row.Is("power", "battery") || row.Has("traits", "burns-away") || row.Has("traits", "unfillable") {
		delete(row, "refillLimit")
	}
}

func deleteKeys(o Object, keys ...string) {
	for _, key := range keys {
		delete(o, key)
	}
}

func dropUselessOfKit(step Object) {
	const highestRoll = 99
	reached := true
	step.Filter("items", func(it Object) bool {
		if step.Int("die") > 0 {
			delete(it, "oneIn")
		}
		if it.Is("class", "other") || it.Int("above") == highestRoll {
			it["class"] = "other"
			deleteKeys(it, "kind", "above", "blessing")
		}
		keep := reached
		reached = reached && (step.Int("die") > 0 || it.Int("oneIn") > 1)
		return keep
	})
}

func dropUselessOfPrices(prices Object) {
	prices.Filter("rates", func(rate Object) bool {
		races := rate.Strings("races")
		admitted := func(race string) bool { return !rate.Has("exceptRaces", race) }
		return (rate["asking"] != nil || rate["offering"] != nil) && (len(races) == 0 || slices.ContainsFunc(races, admitted))
	})
	var earlier []Object
	prices.Filter("charisma", func(row Object) bool {
		keep := !covered(row.Object("cha"), earlier)
		earlier = append(earlier, row.Object("cha"))
		return keep
	})
	// Of two rows for one material, the first counted. Of two for one kind as well, the last did.
	rows := slices.Clone(prices.Objects("materials"))
	next := 0
	prices.Filter("materials", func(row Object) bool {
		rivals := rows[:next]
		if next++; row.String("kind") != "" {
			rivals = rows[next:]
		}
		return !slices.ContainsFunc(rivals, func(rival Object) bool {
			return rival.Is("material", row.String("material")) && rival.Is("kind", row.String("kind"))
		})
	})
}

// covered reports whether some ranges hold every number of another between them.
func covered(r Object, ranges []Object) bool {
	const highest = 1_000_000
	end := func(r Object) int { return min(cmp.Or(r.Int("to"), highest), highest) }
	for n := r.Int("from"); n <= end(r); {
		i := slices.IndexFunc(ranges, func(other Object) bool { return other.Int("from") <= n && n <= end(other) })
		if i < 0 {
			return false
		}
		n = end(ranges[i]) + 1
	}
	return true
}
