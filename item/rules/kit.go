package rules

import (
	"cmp"
	"iter"
	"slices"

	"github.com/inkwick/inkwick/internal/quirk"
)

// Starters returns the kinds that a random item in a role's kit may be. Such a kind is found at depth 1, and is
// neither [NotInKits] nor in [RoleRow.Shuns]. A book must be of level 3 or less, and of one of the role's schools
// if the game has any.
func (r *Ruleset) Starters(role Role, class Class) []Kind {
	row := r.Role(role)
	if row == nil {
		return nil
	}
	return slices.Collect(r.starters(row, class))
}

func (r *Ruleset) starters(role *RoleRow, class Class) iter.Seq[Kind] {
	return func(yield func(Kind) bool) {
		for i, row := range r.Rows(class) {
			fits := (class != Book || r.suits(role, &r.Books.Rows[i])) && row != &r.Lamps.Oil &&
				row.Frequency > 0 && row.MinDepth <= 1 && !row.Traits.Has(NotInKits) && !slices.Contains(role.Shuns, class.Of(row.Kind))
			if fits && !yield(row.Kind) {
				return
			}
		}
	}
}

// suits reports whether a beginner of the role can use a book.
func (r *Ruleset) suits(role *RoleRow, book *BookRow) bool {
	return book.Use == SpellBook && book.Level <= 3 && (book.School == "" || role.Schools.Has(book.School) || !r.rolesHaveSchools())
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
	made := it.Class != otherClass
	return every(
		need(r.makes(it.Class) || !made, "class", `it is not "other", or a class that has rows`), r.checkSupply(it.Class),
		count("oneIn", it.OneIn), within("above", it.Above, 0, 98), noneOr("blessing", it.Blessing),
		need(made || it.Kind == "", "kind", unmade), need(made || it.Above == 0, "above", unmade),
		need(made || it.Blessing == "", "blessing", unmade),
		need(it.Blessing != AlwaysBlessed || r.Class(it.Class) == nil || r.HasBeatitudes(it.Class), "blessing", `the class has no "beatitudes"`))
}

// checkKitFills reports a random item of a kit that no kind can fill.
func (r *Ruleset) checkKitFills(role *RoleRow) *fault {
	return every(r.checkKitBooks(role), each("kit", role.Kit, func(step *KitStep) *fault {
		for _, it := range step.Items {
			if it.Kind == "" && it.Class != Book && r.drawsStarters(it.Class) && !r.hasStarter(role, it.Class) {
				return faultf("no %s can fill it", it.Class)
			}
			if it.Kind == "" && it.Class == Lamp && r.Lamps.allDeep() {
				return faultf("no lamp can fill it, since none is found at depth 1")
			}
		}
		return nil
	}))
}

// allDeep reports whether there are lights to be found, but none on the first level.
func (l *Lamps) allDeep() bool {
	return slices.ContainsFunc(l.Rows, func(row LampRow) bool { return row.Frequency > 0 }) &&
		!slices.ContainsFunc(l.Rows, func(row LampRow) bool { return row.Frequency > 0 && row.MinDepth <= 1 })
}

func (r *Ruleset) hasStarter(role *RoleRow, class Class) bool {
	for range r.starters(role, class) {
		return true
	}
	return false
}

// checkKitBooks follows a kit through its worst case, in which every book that an
// earlier step could give has been given, and none that it could withhold counts as
// the book of level 1.
func (r *Ruleset) checkKitBooks(role *RoleRow) *fault {
	if !slices.ContainsFunc(role.Kit, KitStep.drawsBook) {
		return nil
	}
	books, drawn := slices.AppendSeq(make([]Kind, 0, 32), r.starters(role, Book)), 0
	easy := func(kind Kind) bool { row := r.Books.Find(kind); return row != nil && row.Level == 1 }
	settled := r.Quirks.Has(quirk.FirstBookAnyLevel) || slices.ContainsFunc(books, easy)
	return each("kit", role.Kit, func(step *KitStep) *fault {
		if step.drawsBook() {
			if drawn++; drawn > len(books) || !settled {
				return faultf("no book can fill it: it takes a spell of the role's schools that the kit lacks, up to level 3 and the first of level 1")
			}
		}
		for _, it := range step.Items {
			books = slices.DeleteFunc(books, func(kind Kind) bool { return it.Class == Book && it.Kind == kind })
		}
		only := step.Items
		settled = settled || len(only) == 1 && only[0].Class == Book && easy(only[0].Kind) && only[0].OneIn <= 1 && only[0].Above == 0
		return nil
	})
}

// drawsBook reports whether the step may give a random book.
func (step KitStep) drawsBook() bool {
	return slices.ContainsFunc(step.Items, func(it KitItem) bool { return it.Class == Book && it.Kind == "" })
}

// drawsStarters reports whether a kit takes a random item of the class from [Ruleset.Starters].
func (r *Ruleset) drawsStarters(class Class) bool {
	return class == Book || class == Scroll || r.Class(class) != nil
}
