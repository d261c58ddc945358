package rules

import (
	"reflect"
	"slices"
	"sync"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/internal/variant"
)

//go:generate go test -run EnumsAreListed -update

// vocabulary has the values that each enum allows. Roles, races, regions, shops and materials are a
// game's to invent. Traits and schools depend on their row.
var vocabulary = sync.OnceValue(func() map[reflect.Type]Set[string] {
	allowed := map[reflect.Type]Set[string]{}
	for _, e := range append(declaredEnums(),
		enum[Usage](""), enum[Family](""), enum[Strike](""), enum[Landing](""),
		enum[Subject]("", "monsters", "objects", "hidden", "vicinity"), enum[Mood]("", "hostile", "peaceful", "tame"),
		enum[variant.Lapse](""), enum[variant.Toll](""),
		enum[Color]("", "black", "red", "green", "brown", "blue", "magenta", "cyan", "gray", "orange", "yellow", "white",
			"bright green", "bright blue", "bright magenta", "bright cyan"),
	) {
		allowed[e.of] = append(allowed[e.of], e.values...)
	}
	effect := reflect.TypeFor[Effect]()
	allowed[effect] = append(allowed[effect], variant.Effects...)
	return allowed
})

var knownQuirks = sync.OnceValue(func() (known quirk.Set) {
	known.Add(quirk.All()...)
	return known
})

// These are the traits that the rules read, for each sort of row.
var (
	bookTraits = Traits{
		Magical, Fireproof, Waterproof, Uncancellable, Changeless, Unwritable, NotInKits, variant.Unarmored, variant.MonstersLearn, Wishable, Unwishable,
	}
	scrollTraits = Traits{Magical, Fireproof, Waterproof, Uncancellable, Unwritable, NotInKits, Unwishable}
	lampTraits   = Traits{Magical, BurnsAway, Stacks, Unfillable, Everlasting, Wishable, Unwishable}
	markerTraits = Traits{Magical, Unwishable}
	oilTraits    = Traits{Magical, Fireproof, Unwishable}
	coverTraits  = Traits{Dull, variant.Dusty}
	roleTraits   = Traits{
		Warned, Recognizes, Scribe, SeesBeatitude, Gullible, variant.PoorReader, variant.Confounded, variant.Unbookish, variant.OfferedBooks,
		variant.PeacefulScholar,
	}
)

func librarySchool(school School) bool {
	return slices.Contains(spelling.School.Words(), string(school))
}

type enumeration struct {
	of     reflect.Type
	values Set[string]
}

func enum[T ~string](values ...T) enumeration {
	e := enumeration{of: reflect.TypeFor[T]()}
	for _, value := range values {
		e.values = append(e.values, string(value))
	}
	return e
}
