package table

import (
	"slices"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

func bookSends(r *rules.Ruleset, row *rules.BookRow) []Send {
	opts := &r.Books
	tested := row.Use == rules.SpellBook || row.Use == rules.SecretsBook
	takesTime := opts.ReadingTime(row) > 0
	var backfires []Send
	for _, backfire := range Backfires(opts)[:min(max(row.Level, 1), len(Backfires(opts)))] {
		backfires = append(backfires, BackfireSends(r, backfire)...)
	}
	return slices.Concat(
		only(row.Use == rules.NovelBook, needs(notice.BookNovel)),
		only(row.Use == rules.RitualBook, needs(notice.BookDead), may(notice.AskRecite, notice.Paralyze)),
		only(row.Use == rules.SecretsBook, needs(ids.BookHollowDaggers, ids.BookHollowWand, ids.BookHollowBook)),
		only(tested, needs(ids.ItemUsedUp), only(opts.Blank() == "", needs(ids.ItemRuined)), may(notice.AskRefresh, ids.BookPractice)),
		only(tested && !opts.NeverFails,
			backfires,
			needs(ids.BookCrumbles, notice.BookTorn),
			needsIf(takesTime && opts.Failure != rules.FailureConfuses, notice.Paralyze),
			only(opts.Failure == rules.FailureConfuses, needsIf(takesTime, notice.Confuse)),
			may(notice.AskDifficult, notice.AskVeryDifficult),
		),
		only(opts.DullCovers && !opts.NeverFails, needsIf(tested && hasCover(opts, rules.Dull), notice.Sleep)),
		only(opts.DustyCovers && !opts.NeverFails, needsIf(tested && hasCover(opts, rules.Dusty), ids.BookSneeze)),
		only(opts.Charged, may(ids.BookGlows, ids.BookGlowsWasted, notice.AskLongStudy)),
		only(opts.Warded, may(notice.AskPart)),
		only(row.Use == rules.SpellBook, spellSends(r, row)),
		confounding(r),
		anyUse(r),
	)
}

func hasCover(opts *rules.Books, trait rules.Trait) bool {
	return slices.ContainsFunc(opts.Covers, func(cover rules.Cover) bool { return cover.Traits.Has(trait) })
}

// Backfires returns the ruleset's backfires, which are NetHack's if it lists none.
func Backfires(opts *rules.Books) []rules.Backfire {
	if len(opts.Backfires) == 0 {
		return netHackBackfires
	}
	return opts.Backfires
}

var netHackBackfires = []rules.Backfire{
	rules.BackfireTeleport, rules.BackfireAggravate, rules.BackfireBlind, rules.BackfireGold, rules.BackfireConfuse,
	rules.BackfirePoison, rules.BackfireExplode,
}

// BackfireSends returns the events of one backfire.
func BackfireSends(r *rules.Ruleset, backfire rules.Backfire) []Send {
	failure := r.Books.Failure
	classic := failure == rules.FailureParalyzes
	return slices.Concat(map[rules.Backfire][][]Send{
		rules.BackfireTeleport: {
			needs(notice.Teleport), may(notice.AskDestination, notice.QueryLanding, ids.ScrollTeleportTo),
			only(!classic, may(ids.BookBackfireTaint)),
		},
		rules.BackfireAggravate: {needs(ids.BookAggravate)},
		rules.BackfireBlind:     {needs(notice.Blind)},
		rules.BackfireGold:      {only(classic, needs(notice.BookTakeGold, ids.BookTakeGoldNone)), only(!classic, needs(notice.Damage))},
		rules.BackfireConfuse:   {only(classic, needs(notice.Confuse)), only(failure == rules.FailureConfuses, needs(notice.Paralyze))},
		rules.BackfirePoison:    {needs(ids.BookWeaken, notice.Damage), may(ids.BookCorrodeGloves)},
		rules.BackfireExplode:   {needs(notice.Damage, ids.ItemUsedUp), only(r.Books.RuneEnergy, needs(ids.BookEnergize))},
	}[backfire]...)
}
