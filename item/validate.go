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

// Validate returns an error if the memory is impossible in the given ruleset. Call it on a memory that
// was loaded from a file. The memory may mention only the ruleset's own books, scrolls and lamps. It
// must list no spell or discovery twice, and its numbers must be in range.
func (m *Memory) Validate(r *rules.Ruleset) error {
	if m == nil || r == nil {
		return fmt.Errorf("%w: nil memory or rules", ErrInvalid)
	}
	return cmp.Or(m.checkSpells(r), m.checkKinds(r), m.checkStudy())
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

func (m *Memory) checkKinds(r *rules.Ruleset) error {
	discovered := make(map[Type]bool, len(m.Discoveries))
	for _, t := range m.Discoveries {
		if discovered[t] {
			return fmt.Errorf("%w: discovery %q is listed twice", ErrInvalid, t)
		}
		discovered[t] = true
	}
	mentioned := slices.SortedFunc(maps.Keys(m.Names), func(a, b Type) int { return cmp.Compare(a.String(), b.String()) })
	for _, kind := range m.Labels {
		mentioned = append(mentioned, Scroll.Of(kind))
	}
	for _, t := range slices.Concat(m.Discoveries, mentioned) {
		// The kinds of gear are the game's own, so only their class can be wrong.
		if r.Find(t) == nil && (&Gear{Class: t.Class}).Validate(r) != nil {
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

// Validate returns an error if the looks are not a shuffle of the ruleset's labels and covers. Looks
// stay valid if the ruleset later gets more labels or covers at the end of its lists.
func (l Looks) Validate(r *rules.Ruleset) error {
	if r == nil {
		return fmt.Errorf("%w: nil rules", ErrInvalid)
	}
	covers := make([]rules.Look, len(r.Books.Covers))
	for i, cover := range r.Books.Covers {
		covers[i] = cover.Look
	}
	return cmp.Or(checkDeal("label", l.Scrolls, r.Scrolls.Labels), checkDeal("cover", l.Books, covers))
}

func checkDeal(noun string, deal, pool []rules.Look) error {
	if len(deal) > len(pool) {
		return fmt.Errorf("%w: %d %ss are dealt from a pool of %d", ErrInvalid, len(deal), noun, len(pool))
	}
	for i, look := range deal {
		switch {
		case !slices.Contains(pool[:len(deal)], look):
			return fmt.Errorf("%w: %s %q is not in the pool that was dealt", ErrInvalid, noun, look)
		case slices.Contains(deal[:i], look):
			return fmt.Errorf("%w: %s %q is dealt twice", ErrInvalid, noun, look)
		}
	}
	return nil
}
