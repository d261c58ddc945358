package rules

import (
	"strings"

	"github.com/inkwick/inkwick/internal/spelling"
)

// checkValues holds each field of a step to what its type allows.
func (s *Spell) checkValues() *fault {
	return every(
		noneOr("family", s.Family), noneOr("scroll", s.Scroll), noneOr("strike", s.Strike), noneOr("subject", s.Subject),
		noneOr("to", s.To), noneOr("mood", s.Mood), eachOneOf("traits", s.Traits),
		text("species", s.Species), text("name", s.Name),
		need(s.Chance >= 0 && s.Chance <= 100, "chance", "it is a percentage, from 1 to 100"),
		each("when", s.When, func(b *Beatitude) *fault {
			return need(b.Validate() == nil, "", `it is "cursed", "uncursed" or "blessed"`)
		}),
		each("conditions", s.Conditions, checkCondition), each("improvedConditions", s.ImprovedConditions, checkCondition),
		each("only", s.Only, checkCondition), each("unless", s.Unless, checkCondition),
		each("refusedBy", s.RefusedBy, checkCondition), each("blockedBy", s.BlockedBy, checkCondition),
	)
}

// checkCondition refuses a spelling that would never match one of the library's conditions.
func checkCondition(c *Condition) *fault {
	spelled := strings.Join(strings.Fields(strings.ReplaceAll(fold(*c), "_", " ")), "-")
	switch spelled {
	case "":
		return faultf("it needs a name")
	case string(*c):
		return nil
	}
	return faultf("write it as %.60q", spelled)
}

func (s *Spell) eachWord(visit wordVisitor) *fault { return s.eachWordAt(visit, 0) }

func (s *Spell) eachWordAt(visit wordVisitor, depth int) *fault {
	if depth > maxNesting {
		return nil // which is a fault of its own
	}
	deeper := func(step *Spell) *fault { return step.eachWordAt(visit, depth+1) }
	return every(
		word(visit, spelling.DamageType, "damageType", &s.DamageType), word(visit, spelling.Stat, "stat", &s.Stat),
		word(visit, spelling.Change, "change", &s.Change),
		words(visit, spelling.Condition, "conditions", s.Conditions),
		words(visit, spelling.Condition, "improvedConditions", s.ImprovedConditions),
		words(visit, spelling.Condition, "only", s.Only), words(visit, spelling.Condition, "unless", s.Unless),
		words(visit, spelling.Condition, "refusedBy", s.RefusedBy), words(visit, spelling.Condition, "blockedBy", s.BlockedBy),
		each("oneOf", s.OneOf, deeper), each("then", s.Then, deeper))
}

func (r *Resistance) eachWord(visit wordVisitor) *fault {
	return every(word(visit, spelling.DamageType, "damageType", &r.DamageType), word(visit, spelling.Condition, "condition", &r.Condition))
}

func (r *Ruleset) checkResistances() *fault {
	type pair struct {
		DamageType
		Condition
	}
	seen := map[pair]bool{}
	return each("resistances", r.Resistances, func(row *Resistance) *fault {
		again := seen[pair{row.DamageType, row.Condition}]
		seen[pair{row.DamageType, row.Condition}] = true
		return every(
			need(row.DamageType != "", "damageType", "it needs one"), checkCondition(&row.Condition).in("condition"),
			within("percent", row.Percent, 0, 10_000), need(!again, "", "an earlier row has the same damage type and condition"))
	})
}
