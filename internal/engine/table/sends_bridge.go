package table

import "github.com/inkwick/inkwick/item/rules"

// This file serves sends_spell.go, and goes when that moves beside its rules.

// These are set by package scroll.
var (
	EffectSends func(*rules.Ruleset, rules.Effect, Forms) []Send
	BlastSends  func() []Send
)

// SpellSends returns the events of casting a book's spell.
func SpellSends(r *rules.Ruleset, row *rules.BookRow) []Send { return spellSends(r, row) }

var needs, may, needsIf, only, custom = Needs, May, NeedsIf, Only, Custom

type chances struct{ blessed, cursed bool }

func effectSends(r *rules.Ruleset, effect rules.Effect, can chances) []Send {
	return EffectSends(r, effect, Forms{Blessed: can.blessed, Cursed: can.cursed})
}

func blastSends() []Send { return BlastSends() }
