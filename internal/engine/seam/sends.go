package seam

import (
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/item/rules"
)

// These return the events that a kind, a scroll effect or a backfire can send. Each list stands beside its rule.
var (
	ScrollSends   func(*rules.Ruleset, *rules.ScrollRow) []table.Send
	EffectSends   func(*rules.Ruleset, rules.Effect, table.Forms) []table.Send
	BookSends     func(*rules.Ruleset, *rules.BookRow) []table.Send
	BackfireSends func(*rules.Ruleset, rules.Backfire) []table.Send
	LampSends     func(*rules.Ruleset, *rules.LampRow) []table.Send
)
