package rules

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/internal/quirk"
)

// Starters returns the kinds that a random item in a role's starting kit may be, in the order
// of their rows. Such a kind is found at depth 1, is not [NotInKits], and is not in the role's
// [RoleRow.Shuns]. A book must also be of level 3 or less, and of one of the role's schools.
func (r *Ruleset) Starters(role Role, class Class) []Kind {
	row := r.Role(role)
	if row == nil {
		return nil
	}
	var kinds []Kind
	for i, kind := range r.Rows(class) {
		fits := kind.FrequencyAt(1) > 0 && !kind.Traits.Has(NotInKits) && !slices.Contains(row.Shuns, class.Of(kind.Kind))
		if class == Potion {
			fits = fits && kind != &r.Lamps.Oil
		}
		if class == Book {
			book := &r.Books.Rows[i]
			fits = fits && book.Use == SpellBook && book.Level <= 3 && row.Schools.Has(book.School)
		}
		if fits {
			kinds = append(kinds, kind.Kind)
		}
	}
	return kinds
}

func (r *Ruleset) checkRole(row *RoleRow) *fault {
	school := func(s *School) *fault { return r.checkSchool(*s) }
	return every(
		checkTraits(row.Traits, roleTraits),
		each("schools", row.Schools, school), each("trained", row.Trained, school), each("adept", row.Adept, school),
		r.checkGifts(cmp.Or(row.GiftsEndAt, r.Loot.GiftsEndAt)),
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
	return every(
		need(step.Die%len(step.Items) == 0, "die", "it is not a multiple of the number of items"),
		each("items", step.Items, func(it *KitItem) *fault {
			return every(
				need(r.makes(it.Class) || it.Class == Other, "class", "it is not book, scroll, lamp, marker, other or one of the ruleset's classes"),
				within("above", it.Above, 0, 99))
		}))
}

// checkKitFills follows a kit through its worst case, in which every book that an
// earlier step could give has been given, and none that it could withhold counts as
// the book of level 1.
func (r *Ruleset) checkKitFills(role *RoleRow) *fault {
	if len(role.Kit) == 0 {
		return nil
	}
	books, scrolls, drawn := Set[Kind](r.Starters(role.Role, Book)), r.Starters(role.Role, Scroll), 0
	easy := func(kind Kind) bool { row := r.Books.Find(kind); return row != nil && row.Level == 1 }
	settled := r.Quirks.Has(quirk.FirstBookAnyLevel) || slices.ContainsFunc(books, easy)
	return each("kit", role.Kit, func(step *KitStep) *fault {
		random := func(class Class) bool {
			return slices.ContainsFunc(step.Items, func(it KitItem) bool { return it.Class == class && it.Kind == "" })
		}
		if random(Book) {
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
		for i := range r.Classes {
			if class := r.Classes[i].Class; random(class) && len(r.Starters(role.Role, class)) == 0 {
				return faultf("no %s can fill it", class)
			}
		}
		return need(len(scrolls) > 0 || !random(Scroll), "", "no scroll can fill it")
	})
}
