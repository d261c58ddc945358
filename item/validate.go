package item

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/inkwick/inkwick/item/rules"
)

// The limits of a memory leave room for the rules to add to it without overflow.
const (
	maxTurns  = 1 << 29
	maxTicket = 1 << 62
)

// Validate returns an error if a loaded memory is impossible under the rules. It may mention only the ruleset's
// kinds and plain [Gear], and no spell or discovery twice.
func (m *Memory) Validate(r *rules.Ruleset) error {
	if m == nil || r == nil {
		return fmt.Errorf("%w: nil memory or rules", ErrInvalid)
	}
	return cmp.Or(m.checkSpells(r), m.checkCooldowns(r), m.checkKinds(r), m.checkStudy())
}

func (m *Memory) checkSpells(r *rules.Ruleset) error {
	for i, spell := range m.Spells {
		switch row := r.Books.Find(spell.Kind); {
		case row == nil || row.Use != rules.SpellBook:
			return fmt.Errorf("%w: %s has no spell %q", ErrUnknownKind, r.Name, spell.Kind)
		case m.Spell(spell.Kind) != &m.Spells[i]:
			return fmt.Errorf("%w: spell %q is listed twice", ErrInvalid, spell.Kind)
		case spell.Turns < Forever || spell.Turns > maxTurns:
			return fmt.Errorf("%w: spell %q with %d turns", ErrInvalid, spell.Kind, spell.Turns)
		}
	}
	return nil
}

func (m *Memory) checkCooldowns(r *rules.Ruleset) error {
	for _, kind := range slices.Sorted(maps.Keys(m.Cooldowns)) {
		switch turns := m.Cooldowns[kind]; {
		case r.Spell(Book.Of(kind)) == nil:
			return fmt.Errorf("%w: %s has no spell %q", ErrUnknownKind, r.Name, kind)
		case turns < 0 || turns > maxTurns:
			return fmt.Errorf("%w: spell %q with a cooldown of %d turns", ErrInvalid, kind, turns)
		}
	}
	return nil
}

func (m *Memory) checkKinds(r *rules.Ruleset) error {
	discovered := make(map[Type]bool, len(m.Discoveries))
	for _, t := range m.Discoveries {
		if discovered[t] {
			return fmt.Errorf("%w: discovery %q is listed twice", ErrInvalid, t)
		}
		discovered[t] = true
	}
	mentioned := slices.SortedFunc(maps.Keys(m.Names), compareTypes)
	for _, kind := range m.Labels {
		mentioned = append(mentioned, Scroll.Of(kind))
	}
	for _, t := range slices.Concat(m.Discoveries, mentioned) {
		if r.Find(t) == nil && checkGearType(r, t) != nil {
			return fmt.Errorf("%w: %s has no %s %q", ErrUnknownKind, r.Name, t.Class, t.Kind)
		}
	}
	return nil
}

func (m *Memory) checkStudy() error {
	switch study := m.Study; {
	case study.Ticket < 0 || study.Ticket > m.LastTicket || m.LastTicket > maxTicket:
		return fmt.Errorf("%w: study with ticket %d, when the last was %d", ErrInvalid, study.Ticket, m.LastTicket)
	case max(uint(study.Left), uint(study.Extra)) > maxTurns/32:
		return fmt.Errorf("%w: study with %d steps left and %d extra", ErrInvalid, study.Left, study.Extra)
	}
	return nil
}
