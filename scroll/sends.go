package scroll

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/internal/engine/seam"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

func init() { seam.ScrollSends, seam.EffectSends = kindSends, effectSends }

// A listing says how a scroll can be read in some game. Each effect has a method of it beside its rule, which
// lists the events that the rule can send.
type listing struct {
	table.Forms
	rules *rules.Ruleset
}

// awry reports whether the scroll can be cursed, or be misread.
func (l listing) awry() bool { return l.Cursed || l.Confused }

func effectSends(r *rules.Ruleset, name rules.Effect, forms table.Forms) []table.Send {
	return effectOf(name).sends(listing{forms, r})
}

// kindSends returns the events of reading a scroll.
func kindSends(r *rules.Ruleset, row *rules.ScrollRow) []table.Send {
	forms := table.FormsOf(r.Scrolls.Beatitudes)
	forms.Confused = r.Scrolls.ConfusedForms
	own := effectSends(r, row.Effect, forms)
	switch t := item.Scroll.Of(row.Kind); {
	case row.Effect != rules.EffectCustom:
	case row.Spell.IsZero():
		own = table.Custom(notice.ScrollCustom, t)
	default:
		own = effect.Sends(r, t, forms)
	}
	return slices.Concat(
		own,
		table.Only(row.Effect != rules.EffectBlank, table.Needs(ids.ItemUsedUp)),
		table.Only(row.School != "", table.May(ids.BookPractice)),
		table.Only(r.Books.Warded, table.May(ids.ScrollUnbind)),
		table.Confounding(r),
		table.AnyUse(r),
	)
}
