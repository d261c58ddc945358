package rules

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/variant"
)

// This file validates [Books].

func (r *Ruleset) checkBooks() *fault {
	b := &r.Books
	letters, schooled := map[string]bool{}, b.haveSchools()
	return every(
		distinct("rows", b.Rows),
		each("rows", b.Rows, func(row *BookRow) *fault {
			taken := letters[row.Letter]
			if row.Letter != "" {
				letters[row.Letter] = true
			}
			return every(
				r.checkBook(row), need(!taken, "letter", "another spell has it"),
				need(row.Use != SpellBook || row.School != "" || !schooled, "school", "a spell needs one, if any other has one"))
		}),
		need(len(b.Rows) == 0 || b.findable(), "rows", "no book but a novel has a frequency"),
		checkPool("covers", b.Covers, r.Rows(Book)),
		each("covers", b.Covers, func(cover *Cover) *fault {
			return every(noneOr("color", cover.Color), checkTraits(cover.Traits, coverTraits))
		}),
		texts("novels", b.Novels), distinct("novels", b.Novels),
		b.checkSettings(),
	)
}

func (b *Books) checkSettings() *fault {
	return every(
		b.Beatitudes.check(),
		within("studyMemory", b.StudyMemory, 1, maxFigure),
		within("startMemory", b.StartMemory, 1, maxFigure),
		count("memoryCap", b.MemoryCap),
		need(b.MemoryCap <= 0 || b.MemoryCap >= b.StudyMemory, "memoryCap", "it is less than studyMemory"),
		count("refreshBelow", b.RefreshBelow), oneOf("refresh", b.Refresh),
		oneOf("wear", b.Wear), within("fadeAt", b.FadeAt, 1, maxFigure), count("newSpellFadeAt", b.NewSpellFadeAt),
		oneOf("pace", b.Pace), oneOf("study", b.Study), oneOf("comprehension", b.Comprehension), count("minInt", b.MinInt),
		oneOf("failure", b.Failure), oneOf("poison", b.Poison),
		eachOneOf("backfires", b.Backfires),
		need(len(b.Backfires) <= maxLevel, "backfires", "no book reaches one after the seventh"),
		b.BlindTurns.check("blindTurns", 1),
		oneOf("curseInterrupts", b.CurseInterrupts), oneOf("flip", b.Flip),
		oneOf("related", b.Related), oneOf("castingRenews", b.CastingRenews), oneOf("monstersStudy", b.MonstersStudy),
	)
}

func (r *Ruleset) checkBook(row *BookRow) *fault {
	lowest := 1
	if row.Use == BlankBook || row.Use == NovelBook {
		lowest = 0
	}
	f := every(
		row.check(maxPrice, bookTraits), noneOr("use", row.Use),
		within("level", row.Level, lowest, maxLevel),
		within("delay", row.Delay, 0, maxSmall),
		within("extraCharges", row.ExtraCharges, 0, 90),
		need(row.Color == "" || row.Look != "" || len(r.Books.Covers) == 0, "color", "it has no effect, because the book has its cover's color"),
		need(!row.Traits.Has(Wishable) || row.Use == RitualBook, "traits", `only a ritual book needs "wishable"`),
	)
	if row.Use != SpellBook {
		return f.and(row.checkNoSpell())
	}
	return every(f, r.checkTeaching(row), r.checkTrainable(row.School).in("school"),
		noneOr("improvesAt", row.ImprovesAt), count("cooldown", row.Cooldown), count("cost", row.Cost.Or(0)),
		row.Spell.checkFor(holder{book: true, improves: row.ImprovesAt != ""}).in("spell"))
}

// checkImprovements reports an "improvesAt" that a patch gives to a spell with no improved form. One that is left
// over from the base's spell is no mistake of the author's, so Validate allows it.
func (b *Books) checkImprovements(base *Books) *fault {
	return each("books.rows", b.Rows, func(row *BookRow) *fault {
		was := base.Find(row.Kind)
		written := row.ImprovesAt != "" && (was == nil || was.ImprovesAt != row.ImprovesAt)
		return need(!written || row.Spell.canImprove(), "improvesAt", `it has no effect without "improvedDice" or the like in the spell`)
	})
}

// checkNoSpell reports what a book that teaches no spell says about one.
func (row *BookRow) checkNoSpell() *fault {
	const lack = "only a spell has one"
	return every(
		need(row.School == "", "school", lack), need(row.Spell.IsZero(), "spell", "the book's use is not to teach one"),
		need(row.ImprovesAt == "", "improvesAt", lack),
		need(row.Cost == 0, "cost", lack), need(row.Cooldown == 0, "cooldown", lack),
		need(row.Related == "", "related", lack), need(row.RelatedAt == "", "relatedAt", lack), need(row.AdeptAt == "", "adeptAt", lack),
		need(row.Letter == "", "letter", lack), need(row.Race == "", "race", lack),
		need(!row.Traits.Has(variant.Unarmored) && !row.Traits.Has(variant.MonstersLearn), "traits", `only a spell can be "unarmored" or "monsters-learn"`),
	)
}

// checkTeaching checks a spell's letter, and the second spell that its book teaches.
func (r *Ruleset) checkTeaching(row *BookRow) *fault {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	const alone = `it has no effect without "related"`
	return every(
		need(len(row.Letter) <= 1 && strings.Contains(letters, row.Letter), "letter", "it is not one of a to z or A to Z"),
		need(row.Related == "" || row.Related != row.Kind && !r.Books.teachesNothing(row.Related), "related", "it is not another spell"),
		noneOr("relatedAt", row.RelatedAt), need(row.Related != "" || row.RelatedAt == "", "relatedAt", alone),
		noneOr("adeptAt", row.AdeptAt), need(row.Related != "" || row.AdeptAt == "", "adeptAt", alone),
	)
}

// checkTrainable catches a misspelling of a school of the game's own, by the fact that no role can train it.
func (r *Ruleset) checkTrainable(school School) *fault {
	if school == "" || librarySchool(school) || r.OwnWords.Has(string(school)) || !r.rolesHaveSchools() ||
		slices.ContainsFunc(r.Roles, func(row RoleRow) bool { return row.Schools.Has(school) }) {
		return nil
	}
	return faultf(`%.60q is in no role's "schools": correct it, give it to a role, or list it in "ownWords"`, school)
}

// teachesNothing reports whether the kind is a book of the ruleset's that has no spell.
func (b *Books) teachesNothing(kind Kind) bool {
	row := b.Find(kind)
	return row != nil && row.Use != SpellBook
}

// findable reports whether a random choice can find a kind.
func (b *Books) findable() bool {
	return slices.ContainsFunc(b.Rows, func(row BookRow) bool { return row.Frequency > 0 && row.Use != NovelBook })
}

func (b *Books) haveSchools() bool {
	return slices.ContainsFunc(b.Rows, func(row BookRow) bool { return row.School != "" })
}
