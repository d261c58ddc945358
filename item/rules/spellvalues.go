package rules

import "github.com/inkwick/inkwick/internal/spelling"

// checkValues holds each field of a spell to what its type allows.
func (s *Spell) checkValues() *fault {
	return every(
		noneOr("family", s.Family), noneOr("scroll", s.Scroll), noneOr("strike", s.Strike), noneOr("subject", s.Subject),
		eachOneOf("traits", s.Traits))
}

func (s *Spell) eachWord(visit wordVisitor) *fault {
	return every(
		words(visit, spelling.Condition, "conditions", s.Conditions),
		words(visit, spelling.Condition, "improvedConditions", s.ImprovedConditions),
		words(visit, spelling.Condition, "blockedBy", s.BlockedBy))
}
