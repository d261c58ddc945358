package upgrade

import (
	"maps"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/spelling"
)

// In format 1, some tables could name what the ruleset lacked, and any word could be the game's own.

// rowsOf returns the rows of a class, and whether the class is one whose kinds all have rows.
func rowsOf(r Object, class string) ([]Object, bool) {
	switch class = spelling.Fold(class); class {
	case "book", "scroll", "lamp":
		return r.Object(class + "s").Objects("rows"), true
	case "marker":
		return []Object{r.Object("writing").Object("marker")}, true
	}
	return nil, false
}

func findRow(r Object, class, kind string) Object {
	rows, _ := rowsOf(r, class)
	for _, row := range rows {
		if spelling.Fold(row.String("kind")) == spelling.Fold(kind) {
			return row
		}
	}
	return nil
}

// dropMissingKinds takes out the mentions that could match no item.
func dropMissingKinds(r Object) {
	isSpell := func(kind string) bool { row := findRow(r, "book", kind); return row != nil && row.Is("use", "") }
	for _, caster := range casters(r) {
		if !isSpell(caster.String("special")) {
			delete(caster, "special")
		}
		caster.Filter("claims", func(claim Object) bool { return isSpell(claim.String("spell")) })
	}
	dropMissingOfHoards(r)
	exists := func(t string) bool {
		class, kind, _ := strings.Cut(t, "/")
		rows, hasRows := rowsOf(r, class)
		if kind == "" && hasRows {
			return slices.ContainsFunc(rows, func(row Object) bool { return row.String("kind") != "" })
		}
		return class != "" && (!hasRows || findRow(r, class, kind) != nil)
	}
	for _, shop := range r.Object("loot").Objects("shops") {
		keepStrings(shop, "buys", exists)
	}
	r.Object("prices").Filter("rates", func(rate Object) bool {
		forAll := len(rate.Strings("goods")) == 0
		keepStrings(rate, "goods", exists)
		return forAll || len(rate.Strings("goods")) > 0
	})
	r.Object("prices").Filter("materials", func(row Object) bool { return row.String("kind") == "" || exists("lamp/"+row.String("kind")) })
}

// dropMissingOfHoards keeps the chance of getting nothing.
func dropMissingOfHoards(r Object) {
	hoards := r.Object("loot").Object("hoards")
	for hoard := range hoards {
		kinds := hoards.Strings(hoard)
		for i, kind := range kinds {
			if findRow(r, "book", kind) == nil {
				kinds[i] = ""
			}
		}
		if hoards[hoard] = kinds; slices.Equal(kinds, []string{""}) {
			hoards[hoard] = nil
		}
	}
}

// sorts has the sort of word that each key holds.
var sorts = map[string]spelling.Sort{
	"conditions": spelling.Condition, "improvedConditions": spelling.Condition, "blockedBy": spelling.Condition,
	"school": spelling.School, "race": spelling.Race, "unletteredRaces": spelling.Race, "unimpressed": spelling.Race,
	"keepers": spelling.Race, "races": spelling.Race, "exceptRaces": spelling.Race,
	"material": spelling.Material, "region": spelling.Region, "shop": spelling.Shop, "role": spelling.Role,
}

// listOwnWords goes by the library's present words, so that it also covers those that a later release adds.
func listOwnWords(r Object) {
	r.Add("ownWords", nearMisses(r)...)
	var named []string
	for _, caster := range r.Object("casting").Objects("roles") {
		named = append(named, caster.String("role"))
	}
	for _, rate := range r.Object("prices").Objects("rates") {
		named = append(named, rate.Strings("roles")...)
	}
	for _, role := range named {
		if role != "" && !slices.ContainsFunc(r.Objects("roles"), func(row Object) bool { return row.Is("role", role) }) {
			r.Add("ownWords", role)
		}
	}
}

func nearMisses(o Object) (words []string) {
	for _, key := range slices.Sorted(maps.Keys(o)) {
		for _, word := range append(slices.Clip(o.Strings(key)), o.String(key)) {
			if sort, open := sorts[key]; open && sort.NearMiss(word) != "" {
				words = append(words, word)
			}
		}
		for _, inner := range append(slices.Clip(o.Objects(key)), o.Object(key)) {
			words = append(words, nearMisses(inner)...)
		}
	}
	return words
}

// findToolsByFrequency replaces a run of shares that only repeats the frequencies of a class's rows. The same
// items are found, and so is one that the game adds later.
func findToolsByFrequency(r Object) {
	for _, class := range []string{"lamp", "marker"} {
		tools := r.Object("loot").Objects("tools")
		rows, _ := rowsOf(r, class)
		i := slices.IndexFunc(tools, func(share Object) bool { return share.Is("class", class) })
		if i >= 0 && len(rows) > 0 && i+len(rows) <= len(tools) && slices.EqualFunc(tools[i:i+len(rows)], rows, func(share, row Object) bool {
			return share.Is("class", class) && share.Is("kind", row.String("kind")) && share.Int("weight") == row.Int("frequency")
		}) {
			r.Object("loot")["tools"] = slices.Replace(tools, i, i+len(rows), Object{"weight": 0, "class": class, "byFrequency": true})
		}
	}
}
