package rules

import (
	"slices"

	"github.com/inkwick/inkwick/internal/spelling"
)

// This file is about the words to which a game may add its own, such as conditions and schools.

// A wordVisitor is shown a word that is not empty. It returns the spelling that the word is to have.
type wordVisitor func(sort spelling.Sort, word string) (string, *fault)

// word visits one field. It writes to the field only to respell it, so that goroutines may share Validate.
func word[W ~string](visit wordVisitor, sort spelling.Sort, field string, w *W) *fault {
	if *w == "" {
		return nil
	}
	spelled, f := visit(sort, string(*w))
	if spelled != string(*w) {
		*w = W(spelled)
	}
	return f.in(field)
}

// words visits a list.
func words[W ~string](visit wordVisitor, sort spelling.Sort, field string, list []W) *fault {
	return each(field, list, func(w *W) *fault { return word(visit, sort, "", w) })
}

// eachWord visits every word of an open sort. Books come first, since they give a school its spelling.
func (r *Ruleset) eachWord(visit wordVisitor) *fault {
	return every(
		each("books.rows", r.Books.Rows, func(row *BookRow) *fault {
			return every(
				word(visit, spelling.School, "school", &row.School), word(visit, spelling.Race, "race", &row.Race),
				row.Spell.eachWord(visit).in("spell"))
		}),
		each("books.covers", r.Books.Covers, func(c *Cover) *fault { return word(visit, spelling.Material, "material", &c.Material) }),
		words(visit, spelling.Race, "books.unletteredRaces", r.Books.UnletteredRaces),
		r.Casting.eachCaster(func(c *Caster) *fault { return c.eachWord(visit) }).in("casting"),
		each("scrolls.rows", r.Scrolls.Rows, func(row *ScrollRow) *fault {
			return every(word(visit, spelling.School, "school", &row.School), row.Spell.eachWord(visit).in("spell"))
		}),
		each("resistances", r.Resistances, func(row *Resistance) *fault { return row.eachWord(visit) }),
		each("lamps.rows", r.Lamps.Rows, func(row *LampRow) *fault { return word(visit, spelling.Material, "material", &row.Material) }),
		each("classes", r.Classes, func(c *ClassRow) *fault {
			return every(
				word(visit, spelling.Class, "class", &c.Class),
				each("rows", c.Rows, func(row *GearRow) *fault { return row.Spell.eachWord(visit).in("spell") }))
		}),
		each("loot.regions", r.Loot.Regions, func(row *RegionRow) *fault { return word(visit, spelling.Region, "region", &row.Region) }),
		each("loot.shops", r.Loot.Shops, func(row *ShopRow) *fault { return word(visit, spelling.Shop, "shop", &row.Shop) }),
		r.Prices.eachWord(visit).in("prices"),
		each("roles", r.Roles, func(row *RoleRow) *fault {
			return every(
				word(visit, spelling.Role, "role", &row.Role), words(visit, spelling.School, "schools", row.Schools),
				words(visit, spelling.School, "trained", row.Trained), words(visit, spelling.School, "adept", row.Adept))
		}),
	)
}

func (c *Caster) eachWord(visit wordVisitor) *fault {
	return every(
		word(visit, spelling.School, "exempt", &c.Exempt),
		words(visit, spelling.School, "skilled", c.Skilled), words(visit, spelling.School, "expert", c.Expert),
		each("claims", c.Claims, func(claim *Claim) *fault { return word(visit, spelling.School, "school", &claim.School) }))
}

func (p *Prices) eachWord(visit wordVisitor) *fault {
	return every(
		words(visit, spelling.Race, "unimpressed", p.Unimpressed),
		each("rates", p.Rates, func(rate *Rate) *fault {
			return every(
				words(visit, spelling.Race, "keepers", rate.Keepers), words(visit, spelling.Race, "races", rate.Races),
				words(visit, spelling.Race, "exceptRaces", rate.ExceptRaces))
		}),
		each("materials", p.Materials, func(row *MaterialRow) *fault { return word(visit, spelling.Material, "material", &row.Material) }))
}

// spellings has the spelling with which a ruleset first used each of its own words.
type spellings map[foldedWord]string

type foldedWord struct {
	sort spelling.Sort
	word string
}

// of returns the one spelling of a word: the library's, or else the first that it was asked about. Roles,
// races and materials may have any, because the rules compare them without regard to letter case.
func (first spellings) of(sort spelling.Sort, word string) string {
	key := foldedWord{sort, fold(word)}
	switch {
	case sort == spelling.Role || sort == spelling.Race || sort == spelling.Material:
		return word
	case slices.Contains(sort.Words(), key.word):
		return key.word
	case first[key] == "":
		first[key] = word
	}
	return first[key]
}

func (r *Ruleset) checkWords() *fault {
	first := spellings{}
	return r.eachWord(func(sort spelling.Sort, word string) (string, *fault) {
		if slices.Contains(sort.Words(), word) {
			return word, nil
		}
		if f := r.checkOwnWord(sort, word); f != nil {
			return word, f
		}
		if spelled := first.of(sort, word); spelled != word {
			return word, faultf("write %q as %q", word, spelled)
		}
		return word, nil
	})
}

// checkOwnWord reports a word that is probably a misspelling of one of the library's.
func (r *Ruleset) checkOwnWord(sort spelling.Sort, word string) *fault {
	if f := text("", word); f != nil {
		return f
	}
	if near := sort.NearMiss(word); near != "" && !r.OwnWords.Has(word) {
		return faultf(`%q is nearly the %s %q: correct it, or list it in "ownWords"`, word, sort, near)
	}
	return nil
}

// respell gives each word, and each mention of a kind, its one spelling.
func (r *Ruleset) respell() {
	first := spellings{}
	r.eachWord(func(sort spelling.Sort, word string) (string, *fault) { return first.of(sort, word), nil })
	r.eachReference(func(class Class, kind *Kind) *fault {
		*kind = r.spelled(class.Of(*kind))
		return nil
	})
}
