package spellbook

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/internal/engine/seam"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

func init() { seam.BookSends, seam.BackfireSends = kindSends, backfireSends }

// kindSends returns the events of reading a book, and of casting its spell.
func kindSends(r *rules.Ruleset, row *rules.BookRow) []table.Send {
	opts := &r.Books
	tested := row.Use == rules.SpellBook || row.Use == rules.SecretsBook
	takesTime := opts.ReadingTime(row) > 0
	var backfires []table.Send
	for _, backfire := range table.Backfires(opts)[:min(max(row.Level, 1), len(table.Backfires(opts)))] {
		backfires = append(backfires, backfireSends(r, backfire)...)
	}
	return slices.Concat(
		table.Only(row.Use == rules.NovelBook, table.Needs(notice.BookNovel)),
		table.Only(row.Use == rules.RitualBook, table.Needs(notice.BookDead), table.May(notice.AskRecite, notice.Paralyze)),
		table.Only(row.Use == rules.SecretsBook, table.Needs(ids.BookHollowDaggers, ids.BookHollowWand, ids.BookHollowBook)),
		table.Only(tested,
			table.NeedsIf(opts.Wear != rules.WearFades || row.Use == rules.SecretsBook, ids.ItemUsedUp),
			table.Only(opts.Blank() == "", table.Needs(ids.ItemRuined)),
			table.May(notice.AskRefresh, ids.BookPractice),
		),
		table.Only(tested && !opts.NeverFails,
			backfires,
			table.Needs(ids.BookCrumbles, notice.BookTorn),
			table.NeedsIf(takesTime, failureOf(opts).affliction()),
			table.May(notice.AskDifficult, notice.AskVeryDifficult),
		),
		table.Only(opts.DullCovers && !opts.NeverFails, table.NeedsIf(tested && hasCover(opts, rules.Dull), notice.Sleep)),
		table.Only(opts.DustyCovers && !opts.NeverFails, table.NeedsIf(tested && hasCover(opts, variant.Dusty), ids.BookSneeze)),
		table.Only(opts.Study == variant.StudyByReading, table.May(notice.Paralyze)),
		table.Only(opts.Charged, table.May(ids.BookGlows, ids.BookGlowsWasted, notice.AskLongStudy)),
		table.Only(opts.Warded, table.May(notice.AskPart)),
		table.Only(row.Use == rules.SpellBook, effect.CastingSends(r, row)),
		table.Confounding(r),
		table.AnyUse(r),
	)
}

func hasCover(opts *rules.Books, trait rules.Trait) bool {
	return slices.ContainsFunc(opts.Covers, func(cover rules.Cover) bool { return cover.Traits.Has(trait) })
}
