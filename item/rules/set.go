package rules

import (
	"slices"

	"github.com/inkwick/inkwick/internal/spelling"
)

// A Set is a short list of names, written as a slice literal. Order and letter case do not count. Its methods never
// write to the underlying array, so copies are independent.
type Set[T ~string] []T

// Has reports whether name is in the set.
func (s Set[T]) Has(name T) bool {
	for _, member := range s {
		if spelling.Same(member, name) {
			return true
		}
	}
	return false
}

// Add puts names into the set.
func (s *Set[T]) Add(names ...T) {
	for _, name := range names {
		if !s.Has(name) {
			*s = append(slices.Clip(*s), name)
		}
	}
}

// Remove takes names out of the set.
func (s *Set[T]) Remove(names ...T) {
	if slices.ContainsFunc(names, s.Has) {
		*s = slices.DeleteFunc(slices.Clone(*s), Set[T](names).Has)
	}
}
