package spell_test

import (
	"fmt"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// own is the kind of the one book and the one scroll that [rulesWith] has.
const own item.Kind = "own"

// rulesWith returns a blank ruleset whose book and scroll have a spell. more are further members of the document.
func rulesWith(spell string, more ...string) *rules.Ruleset {
	document := fmt.Appendf(nil, `{"base": "none", "casting": {"neverFails": true},
		"books": {"rows": [{"kind": "own", "frequency": 1, "level": 1, "spell": %[1]s}]},
		"scrolls": {"labels": ["FOO"], "rows": [{"kind": "own", "frequency": 1, "spell": %[1]s}]}`, spell)
	for _, member := range more {
		document = fmt.Appendf(document, ", %s", member)
	}
	return must(rules.Parse(append(document, '}')))
}

// arena returns a game whose hero knows the spell own, and aims at the square east of it.
func arena(r *rules.Ruleset, dice rng.Source, rows ...string) *trial.Arena {
	a := trial.NewArena(r, dice, rows...)
	a.Memory.Spells = []item.Spell{{Kind: own, Turns: item.Forever}}
	a.Aim(a.Fighter('@').At.X+1, a.Fighter('@').At.Y)
	return a
}

// wantCast casts the spell own, and compares what it has done.
func wantCast(t *testing.T, a *trial.Arena, want string) {
	t.Helper()
	if _, err := spell.Cast(a.Scene, own); err != nil || a.Log() != want {
		t.Errorf("got %q with error %v, want %q", a.Log(), err, want)
	}
}
