package main

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// dealLook gives the kind of the case's item the look that the case names, if any.
func (s *stage) dealLook() error {
	if r := s.given.Item; r != nil && r.Look != "" {
		return s.swapLooks(s.item.Type(), r.Look)
	}
	return nil
}

// dealPlainCover gives a book for which the case names no look a cover that no rule reads.
func (s *stage) dealPlainCover() error {
	t := s.item.Type()
	if cover := s.scene.Rules.Books.Cover(s.scene.Look(t)); s.given.Item.Look != "" || cover == nil || len(cover.Traits) == 0 {
		return nil
	}
	covers := s.scene.Rules.Books.Covers
	plain := slices.IndexFunc(covers, func(c rules.Cover) bool { return len(c.Traits) == 0 })
	return s.swapLooks(t, covers[plain].Look)
}

// swapLooks deals the unshuffled looks, except that a kind trades its own for another.
func (s *stage) swapLooks(t item.Type, look rules.Look) error {
	r, looks := s.scene.Rules, &s.scene.Looks
	var pool []rules.Look
	switch t.Class {
	case item.Scroll:
		pool = slices.Clone(r.Scrolls.Labels)
		looks.Scrolls = pool
	case item.Book:
		for _, cover := range r.Books.Covers {
			pool = append(pool, cover.Look)
		}
		looks.Books = pool
	}
	if i, j := slices.Index(pool, s.scene.Look(t)), slices.Index(pool, look); i >= 0 && j >= 0 {
		pool[i], pool[j] = pool[j], pool[i]
	}
	if s.scene.Look(t) != look {
		return fmt.Errorf("%w: %s cannot look %q in %s", item.ErrInvalid, t, look, r.Name)
	}
	return nil
}
