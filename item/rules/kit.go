package rules

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/internal/quirk"
)

// Starters returns the kinds that a random item in a role's starting kit may be, in the order
// of their rows. Such a kind is found at depth 1, is not [NotInKits], and is not in the role's
// [RoleRow.Shuns]. A book must also be of level 3 or less, and of one of the role's schools
// if the game's books and roles have any.
func (r *Ruleset) Starters(role Role, class Class) []Kind {
	row := r.Role(role)
	if row == nil {
		return nil
	}
	var kinds []Kind
	anySchool := !r.rolesHaveSchools()
	for i, kind := range r.Rows(class) {
		fits := kind.FrequencyAt(1) > 0 && !kind.Traits.Has(NotInKits) && !slices.Contains(row.Shuns, class.Of(kind.Kind))
		if class == Potion {
			fits = fits && kind != &r.Lamps.Oil
		}
		if class == Book {
			book := &r.Books.Rows[i]
			fits = fits && book.Use == SpellBook && book.Level <= 3 && (anySchool || book.School == "" || row.Schools.Has(book.School))
		}
		if fits {
			kinds = append(kinds, kind.Kind)
		}
	}
	return kinds
}

func (r *Ruleset) checkRole(row *RoleRow) *fault {
	return every(
		checkTraits(row.Traits, roleTraits),
		each("schools", row.Schools, r.checkSchool), each("trained", row.Trained, r.checkSchool), each("adept", row.Adept, r.checkSchool),
		r.checkGifts(cmp.Or(row.GiftsEndAt, r.Loot.GiftsEndAt)),
		each("shuns", row.Shuns, func(t *Type) *fault {
			return need(t.Kind != "" && r.drawsStarters(t.Class), "", "only a kind of book, scroll or a class of the game's own can be shunned")
		}),
		each("kit", row.Kit, r.checkKitStep),
		r.checkKitFills(row),
	)
}

func (r *Ruleset) checkGifts(last Kind) *fault {
	for i := range r.Books.Rows {
		switch row := &r.Books.Rows[i]; {
		case row.Frequency > 0 && row.Use != NovelBook:
			return nil
		case row.Kind == last:
			return faultf("no book up to %q has a frequency", last).in("giftsEndAt")
		}
	}
	return nil
}

func (r *Ruleset) checkKitStep(step *KitStep) *fault {
	if len(step.Items) == 0 {
		return faultf("there are none").in("items")
	}
	reached := true
	return every(
		count("die", step.Die),
		need(step.Die%len(step.Items) == 0, "die", "it is not a multiple of the number of items"),
		each("items", step.Items, func(it *KitItem) *fault {
			f := every(
				need(reached, "", `it can never come: give the items before it a "oneIn", the step a "die", or this item a step of its own`),
				need(step.Die == 0 || it.OneIn == 0, "oneIn", `it has no effect in a step that has a "die"`),
				r.checkKitItem(it))
			reached = reached && (step.Die > 0 || it.OneIn > 1)
			return f
		}))
}

func (r *Ruleset) checkKitItem(it *KitItem) *fault {
	const unmade = `it has no effect, because the library makes no item of the class "other"`
	made := it.Class != Other
	return every(
		need(r.makes(it.Class) || !made, "class", `it is not "other", or a class that has rows`), r.checkSupply(it.Class),
		count("oneIn", it.OneIn), within("above", it.Above, 0, 98), noneOr("blessing", it.Blessing),
		need(made || it.Kind == "", "kind", unmade), need(made || it.Above == 0, "above", unmade),
		need(made || it.Blessing == "", "blessing", unmade))
}

// checkKitFills follows a kit through its worst case, in which every book that an
// earlier step could give has been given, and none that it could withhold counts as
// the book of level 1.
func (r *Ruleset) checkKitFills(role *RoleRow) *fault {
	if !slices.ContainsFunc(role.Kit, func(step KitStep) bool { return slices.ContainsFunc(step.Items, r.isRandomStarter) }) {
		return nil
	}
	books, drawn := Set[Kind](r.Starters(role.Role, Book)), 0
	easy := func(kind Kind) bool { row := r.Books.Find(kind); return row != nil && row.Level == 1 }
	settled := r.Quirks.Has(quirk.FirstBookAnyLevel) || slices.ContainsFunc(books, easy)
	return each("kit", role.Kit, func(step *KitStep) *fault {
		if step.draws(Book) {
			if drawn++; drawn > len(books) || !settled {
				return faultf("no book can fill it: it takes a spell of the role's schools that the kit lacks, up to level 3 and the first of level 1")
			}
		}
		for _, it := range step.Items {
			if it.Class == Book {
				books.Remove(it.Kind)
			}
		}
		only := step.Items
		settled = settled || len(only) == 1 && only[0].Class == Book && easy(only[0].Kind) && only[0].OneIn <= 1 && only[0].Above == 0
		return r.checkDraws(role.Role, step)
	})
}

// draws reports whether the step may give a random item of a class.
func (step *KitStep) draws(class Class) bool {
	return slices.ContainsFunc(step.Items, func(it KitItem) bool { return it.Class == class && it.Kind == "" })
}

// checkDraws reports a random item, other than a book, that no kind can fill.
func (r *Ruleset) checkDraws(role Role, step *KitStep) *fault {
	for _, it := range step.Items {
		if it.Class != Book && r.isRandomStarter(it) && len(r.Starters(role, it.Class)) == 0 {
			return faultf("no %s can fill it", it.Class)
		}
	}
	return nil
}

func (r *Ruleset) isRandomStarter(it KitItem) bool { return it.Kind == "" && r.drawsStarters(it.Class) }

// drawsStarters reports whether a kit takes a random item of the class from [Ruleset.Starters].
func (r *Ruleset) drawsStarters(class Class) bool {
	return class == Book || class == Scroll || r.Class(class) != nil
}
