package upgrade

import (
	_ "embed"
	"maps"
	"slices"
	"sync"
)

// The first release could not cast spells. Its rulesets cast as the games that they were made from.

var (
	//go:embed frozen/games.json
	gamesFile string

	// games has the name, quirks and kinds of book of each built-in game. Its casting and spells are
	// those that differ from the default game's, which comes first.
	games = sync.OnceValue(func() []Object { return literal(`{"games":` + gamesFile + "}").Objects("games") })
)

// laterQuirks came with casting, so a ruleset may lack them although its game has them.
var laterQuirks = []string{
	"strict-merging", "crowning-unseen", "wished-wear", "staff-unhelpful", "late-refusals",
	"energy-limit-untold", "early-anger", "knock-spares-monsters", "cold-boost-last", "familiar-ignores-skill",
	"no-self-locks", "own-ray-whole", "old-boost", "old-protection", "old-identify-spell",
	"healing-clears-monsters", "levitation-exact", "even-bounces", "burst-passes-walls",
}

func addCasting(r Object) {
	rows := r.Object("books").Objects("rows")
	if !isZero(r["casting"]) {
		return
	}
	if slices.ContainsFunc(rows, func(row Object) bool { return row.Object("spell").String("family") != "" }) {
		r["casting"] = castingOf(games()[0])
		return
	}
	game := origin(r)
	r["casting"] = castingOf(game)
	for _, row := range rows {
		if spell := spellOf(game, row.String("kind")); spell != nil && row.String("use") == "" {
			row["spell"] = clone(spell)
		}
	}
	for _, quirk := range laterQuirks {
		if game.Has("quirks", quirk) {
			r.Object("quirks")[quirk] = true
		}
	}
}

func castingOf(game Object) any {
	casting := maps.Clone(defaultGame().Object("casting"))
	maps.Copy(casting, game.Object("casting"))
	return clone(casting)
}

func spellOf(game Object, kind string) Object {
	if _, differs := game.Object("spells")[kind]; differs || !slices.Contains(game.Strings("books"), kind) {
		return game.Object("spells").Object(kind)
	}
	for _, row := range defaultGame().Object("books").Objects("rows") {
		if row.String("kind") == kind {
			return row.Object("spell")
		}
	}
	return nil
}

// origin returns the game whose name a ruleset has. If a designer has renamed it, that is the first of the
// games that differ least in quirks and kinds of book.
func origin(r Object) Object {
	if i := slices.IndexFunc(games(), func(game Object) bool { return r.Is("name", game.String("name")) }); i >= 0 {
		return games()[i]
	}
	var quirks, kinds []string
	for quirk := range r.Object("quirks") {
		if r.Object("quirks").Bool(quirk) {
			quirks = append(quirks, quirk)
		}
	}
	for _, row := range r.Object("books").Objects("rows") {
		kinds = append(kinds, row.String("kind"))
	}
	distance := func(game Object) int {
		return differences(quirks, game.Strings("quirks"), laterQuirks...) + differences(kinds, game.Strings("books"))
	}
	return slices.MinFunc(games(), func(a, b Object) int { return distance(a) - distance(b) })
}

// differences counts the words that only one of two lists has.
func differences(a, b []string, ignored ...string) (n int) {
	for _, word := range slices.Concat(a, b) {
		if slices.Contains(a, word) != slices.Contains(b, word) && !slices.Contains(ignored, word) {
			n++
		}
	}
	return n
}
