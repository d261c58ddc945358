package spell_test

import (
	"errors"
	"math"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

const (
	healSelf = `{"family": "self", "strike": "heal", "dice": 1}`
	nova     = `"family": "ball", "radius": 3`
)

// The dice show their highest face, so each chance of 50 fails.
func TestAStepSparesThoseThatItsFieldsLeaveOut(t *testing.T) {
	for data, want := range map[string]string{
		`{` + nova + `, "strike": "heal", "dice": 1, "unless": ["undead"]}`:                                                                                     "b +1",
		`{` + nova + `, "strike": "summon", "species": "rat", "chance": 50}`:                                                                                    "",
		`{` + nova + `, "chance": 50, "oneOf": [{"strike": "heal", "dice": 1}]}`:                                                                                "",
		`{"chance": 50, "oneOf": [` + healSelf + `]}`:                                                                                                           "",
		`{"oneOf": [` + healSelf + `]}`:                                                                                                                         "@ +1",
		`{"family": "self", "when": ["cursed"], "strike": "heal", "dice": 1}`:                                                                                   "",
		`{"family": "bolt", "range": 3, "when": ["cursed"], "strike": "heal", "dice": 1, "then": [` + healSelf + `]}`:                                           "@ +1",
		`{` + nova + `, "when": ["cursed"], "strike": "heal", "dice": 1, "then": [{"oneOf": [{"strike": "heal", "dice": 2}]}]}`:                                 "a +2, b +2",
		`{"family": "self", "strike": "heal", "dice": 1, "then": [{"when": ["cursed"], "strike": "heal", "dice": 2, "then": [{"strike": "heal", "dice": 3}]}]}`: "@ +1, @ +3",
		`{"family": "ball", "hitsCaster": true, "strike": "push", "dice": 2}`:                                                                                   "",
		`{"family": "ball", "hitsCaster": true, "strike": "teleport", "to": "swap"}`:                                                                            "",
	} {
		a := arena(rulesWith(data), trial.Highest{}, ".@ab.")
		a.Target = nil // no step that is kept has an aim
		a.Fighter('a').Timers.Add(item.Undead, item.Forever)
		t.Run(data, func(t *testing.T) { wantCast(t, a, want) })
	}
}

func TestAnAimIsJudgedByTheFirstStepAndServesTheRest(t *testing.T) {
	const leap = `{"family": "self", "strike": "teleport", "to": "chosen", "dice": 3}`
	for _, c := range []struct {
		spell, want string
		x           int
	}{
		{`{"family": "ball", "range": 9, "strike": "heal", "dice": 1}`, "", 5},
		{leap, "@ to 2,0", 2},
		{leap, "", 1},
		{`{"family": "self", "strike": "teleport", "to": "chosen", "dice": 1}`, "", 2},
		{`{"family": "ball", "radius": 1, "strike": "teleport", "to": "chosen", "dice": 3}`, "a to 3,0", 3},
		{`{"family": "bolt", "range": 3, "strike": "heal", "dice": 1, "then": [` + leap + `]}`, "a +1", 1},
		{`{"family": "ball", "range": 3, "strike": "heal", "dice": 1, "hitsCaster": true,
			"then": [{"family": "bolt", "range": 3, "strike": "summon"}]}`, "@ +1", 0},
		{`{"family": "bolt", "range": 3, "strike": "heal", "dice": 1}`, "a +1", math.MaxInt},
	} {
		a := arena(rulesWith(c.spell), trial.Highest{}, "@a..#b")
		a.Aim(c.x, 0)
		t.Run(c.spell, func(t *testing.T) { wantCast(t, a, c.want) })
		if asked := len(trial.All[*event.PickPoint](a.Game)); asked != 1 || (c.want == "") != (a.Energy == 50) {
			t.Errorf("%s at %d asks %d times, and leaves %d energy", c.spell, c.x, asked, a.Energy)
		}
	}
}

func TestOnlyNetHacksFamiliesWaitForAimFirst(t *testing.T) {
	for _, c := range []struct {
		family   string
		aimFirst bool
		energy   int
	}{{"bolt", false, 50}, {"beam", true, 50}, {"beam", false, 45}} {
		r := rulesWith(`{"family": "` + c.family + `", "range": 3, "strike": "damage", "dice": 1}`)
		r.Casting.AimFirst = c.aimFirst
		a := arena(r, trial.Highest{}, "@a")
		a.Target = nil
		if must(spell.Cast(a.Scene, own)); a.Energy != c.energy {
			t.Errorf("%+v: backing out leaves %d energy", c, a.Energy)
		}
	}
}

func TestOnlyAStepThatFollowsAWalkOrNeedsSquaresNeedsAMap(t *testing.T) {
	const beam, mend = `"family": "beam", "strike": "heal", "dice": 1`, `{"strike": "heal", "dice": 1}`
	for data, needed := range map[string]bool{
		`{"family": "self", "strike": "heal", "dice": 1, "then": [` + mend + `]}`: false,
		`{` + beam + `, "then": [{"oneOf": [` + healSelf + `]}]}`:                 false,
		`{"family": "beam", "oneOf": [` + mend + `]}`:                             false,
		`{"family": "beam", "strike": "push", "dice": 1}`:                         false,
		`{"oneOf": [{` + beam + `}, ` + healSelf + `], "then": [` + mend + `]}`:   true,
		`{"family": "self", "strike": "teleport", "to": "chosen", "dice": 1}`:     true,
	} {
		a := arena(rulesWith(data), trial.Highest{}, "@.a")
		a.Square = nil
		if _, err := spell.Cast(a.Scene, own); errors.Is(err, item.ErrInvalid) != needed {
			t.Errorf("%s: the error is %v", data, err)
		}
	}
}

func TestSkillImprovesOnlyTheHerosSpellFromImprovesAt(t *testing.T) {
	for _, c := range []struct {
		from, skill item.Skill
		want        string
	}{{item.Skilled, item.Basic, "@ +2"}, {item.Skilled, item.Skilled, "@ +9"}, {item.Unskilled, item.Expert, "@ +4"}} {
		r := rulesWith(`{"family": "self", "strike": "heal", "dice": "1+skill"}`)
		row := &r.Books.Rows[0]
		row.School, row.ImprovesAt, row.Spell.ImprovedDice, r.Scrolls.Rows[0].School = rules.Healing, c.from, "9", rules.Healing
		a := arena(r, trial.Highest{}, "@a")
		hero := a.ReadHero()
		hero.Skills = map[item.School]item.Skill{rules.Healing: c.skill}
		a.ReadHero = func() item.Hero { return hero }
		must(0, spell.Invoke(a.Scene, own))
		must(0, spell.InvokeBy(a.Scene, a.Fighter('a').Monster(), item.Scroll.Of(own), item.Point{}))
		if want := c.want + ", a +1"; a.Log() != want {
			t.Errorf("%+v: got %q, want %q", c, a.Log(), want)
		}
	}
}

func TestDamageIsByTheHeroOnlyToOthers(t *testing.T) {
	const blast = `{` + nova + `, "hitsCaster": true, "strike": "damage", "dice": 1}`
	for _, byHero := range []bool{true, false} {
		a := arena(rulesWith(blast), trial.Highest{}, "@ab")
		if byHero {
			must(spell.Cast(a.Scene, own))
		} else {
			must(0, spell.InvokeBy(a.Scene, a.Fighter('a').Monster(), item.Book.Of(own), item.Point{}))
		}
		wounds := trial.All[*event.Damage](a.Game)
		for _, e := range wounds {
			if len(wounds) != 3 || e.ByHero != (byHero && e.Who.Monster) {
				t.Errorf("by the hero: %t: one of %d is %+v", byHero, len(wounds), e)
			}
		}
	}
}

func TestALaterStepStartsFromWhereAMonsterHasMovedItself(t *testing.T) {
	const mark = `"then": [{"family": "self", "strike": "terrain", "change": "mark"}]`
	for data, want := range map[string]string{
		`{"family": "self", "strike": "teleport", "to": "near", "dice": 1, ` + mark + `}`:  "a to 1,0, mark 1,0",
		`{"family": "bolt", "range": 3, "strike": "teleport", "to": "swap", ` + mark + `}`: "@ to 2,0, mark 0,0",
	} {
		a := arena(rulesWith(data), trial.Highest{}, "@.a")
		a.Monsters = nil // so only the library knows where the caster is
		if must(0, spell.InvokeBy(a.Scene, a.Fighter('a').Monster(), item.Book.Of(own), item.Point{})); a.Log() != want {
			t.Errorf("%s gives %q, want %q", data, a.Log(), want)
		}
	}
}

func TestAScrollThatTheHostTakesAtTheAimDoesNothing(t *testing.T) {
	a, paper := arena(rulesWith(`{"family": "bolt", "range": 3, "strike": "heal", "dice": 1}`), trial.Highest{}, "@a"), &scroll.Scroll{Kind: own}
	a.Then = func(e item.Event) {
		if _, ok := e.(*event.PickPoint); ok {
			paper.Gone = true
		}
	}
	if result := must(paper.Read(a.Scene)); result.Time || a.Log() != "" {
		t.Errorf("%+v, after %q", result, a.Log())
	}
}

func TestOnlyASpellFromMemoryIsToldOfConfusion(t *testing.T) {
	a := arena(rulesWith(`{"family": "self", "strike": "special"}`), trial.Highest{}, "@")
	must(spell.Cast(a.Scene, own))
	a.Fighter('@').Timers.Add(item.Confused, 9)
	must(spell.Cast(a.Scene, own))
	must((&scroll.Scroll{Kind: own}).Read(a.Scene))
	if got := trial.All[*event.Special](a.Game); len(got) != 3 || got[0].Confused || !got[1].Confused || got[2].Confused {
		t.Errorf("the events are %v", got)
	}
}

func TestASpellThatLastsShowsInFull(t *testing.T) {
	for turns, lasting := range map[int]bool{item.Forever: false, 5: true} {
		a := arena(rulesWith(healSelf), trial.Highest{}, "@")
		a.Rules.Books.LastingSpells, a.Memory.Spells[0].Turns = lasting, turns
		if got := must(spell.Menu(a.Scene))[0].Retention; got != (spell.Retention{Low: 100, High: 100}) {
			t.Errorf("%d turns show as %+v", turns, got)
		}
	}
}
