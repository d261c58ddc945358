package spellbook

import (
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// learnRelated teaches the book's second spell to a hero who has the skill for it.
func (r reading) learnRelated() {
	needs := r.row.RelatedAt
	switch {
	case r.opts.Related == rules.RelatedForAdepts && r.adept():
		needs = r.row.AdeptAt
	case r.opts.Related != rules.RelatedForAll:
		return
	}
	if related := r.opts.Find(r.row.Related); related != nil && spelling.Lookup(r.Hero.Skills, shared.School(r.Scene, r.row)).Rank() >= needs.Rank() {
		r.Tell(ids.BookRelated)
		r.takeIn(related)
	}
}

func (r reading) adept() bool {
	return r.Is(item.Paimon) || r.Is(item.Gifted) || r.Role() != nil && r.Role().Adept.Has(shared.School(r.Scene, r.row))
}
