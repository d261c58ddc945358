package spell_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func TestWhatIsWrittenIsWhatHappens(t *testing.T) {
	const line = "#@.a.b..c#"
	for name, c := range map[string]struct{ spell, row, want string }{
		"a later step passes over the dead": {
			`{"family": "bolt", "range": 9, "pierces": true, "strike": "damage", "dice": 30, "only": ["seen"], "chance": 100,
			  "then": [{"strike": "heal", "dice": 1}]}`, "#@a#", "a -30 magic",
		},
		"a filter does not narrow later steps": {
			`{"family": "bolt", "range": 9, "strike": "damage", "dice": 1, "only": ["undead"], "then": [{"strike": "heal", "dice": 2}]}`, line, "a +2",
		},
		"a step ends before the next begins": {
			`{"family": "ball", "radius": 4, "strike": "damage", "dice": 1, "then": [{"strike": "heal", "dice": 2}]}`, line,
			"a -1 magic, b -1 magic, a +2, b +2",
		},
		"a later step sees the wound": {
			`{"family": "bolt", "range": 9, "strike": "damage", "dice": 10, "then": [{"strike": "damage", "dice": "hp/2"}]}`, line,
			"a -10 magic, a -10 magic",
		},
		"a later ball that cannot use the aim does nothing": {
			`{"family": "bolt", "range": 9, "strike": "damage", "dice": 1, "then": [{"family": "ball", "range": 0, "radius": 9, "strike": "heal", "dice": 1}]}`,
			line, "a -1 magic",
		},
		"a bolt stops before a door":  {`{"family": "bolt", "range": 9, "strike": "summon", "species": "imp"}`, "#@..+a#", "1  imp at 3,0"},
		"a bolt's range is in moves":  {`{"family": "bolt", "range": 4, "pierces": true, "strike": "heal", "dice": 1}`, line, "a +1, b +1"},
		"a push stops before another": {`{"family": "ball", "radius": 9, "strike": "push", "dice": 5}`, line, "a to 4,0, b to 7,0"},
		"a roll of 0 gives nothing":   {`{"family": "status", "conditions": ["lucky"], "dice": "d2-5"}`, line, ""},
		"no dice are no limit":        {`{"family": "self", "strike": "afflict", "conditions": ["lucky"]}`, line, "@ lucky -1"},
		"a choice serves all": {
			`{"family": "ball", "radius": 4, "oneOf": [{"strike": "heal", "dice": 1}, {"strike": "damage", "dice": 2}]}`, line, "a -2 magic, b -2 magic",
		},
		"a choice keeps its step's filter": {
			`{"family": "ball", "radius": 4, "only": ["undead"], "oneOf": [{"strike": "heal", "dice": 1}]}`, line, "",
		},
		"a beam takes a plain strike": {`{"family": "beam", "range": 9, "strike": "damage", "dice": 3}`, line, "a -3 magic, b -3 magic, c -3 magic"},
		"a beam pushes once":          {`{"family": "beam", "range": 9, "strike": "push", "dice": 1}`, "#@a....#", "a to 3,0"},
		"a step follows a beam": {
			`{"family": "beam", "range": 2, "strike": "missile", "dice": 3, "then": [{"strike": "terrain", "change": "ice"}, {"strike": "heal", "dice": 1}]}`,
			line, "a -3 magic, ice 2,0, ice 3,0, a +1",
		},
		"a beam takes the square that a bolt asks for": {
			`{"family": "beam", "range": 2, "strike": "heal", "dice": 3, "then": [{"family": "bolt", "range": 2, "strike": "damage", "dice": 1}]}`,
			line, "a +3, a -1 magic",
		},
		"a bolt takes one of NetHack's strikes":  {`{"family": "bolt", "range": 9, "strike": "sleep", "dice": 200}`, line, "a asleep 200"},
		"a chain makes its choice once":          {`{"family": "chain", "oneOf": [{"strike": "heal", "dice": 1}]}`, "#@ab#", "a +1, b +1"},
		"a bolt into a wall ends where it began": {`{"family": "bolt", "range": 3, "strike": "summon", "then": [{"strike": "special", "name": "x"}]}`, "@#", "1   at 0,0, x 0 on "},
		"a step that is not kept says whom its own steps strike": {
			`{"family": "self", "strike": "heal", "dice": 1, "then": [
			  {"when": ["cursed"], "family": "ball", "radius": 2, "strike": "heal", "dice": 2, "then": [{"strike": "damage", "dice": 3}]}]}`,
			line, "@ +1, a -3 magic",
		},
		"a teleport that is not kept is not aimed": {
			`{"family": "self", "when": ["blessed"], "strike": "teleport", "to": "chosen", "dice": 3, "then": [{"strike": "heal", "dice": 1}]}`, "@#", "@ +1",
		},
		"a special has all that it reached": {`{"family": "ball", "radius": 4, "hitsCaster": true, "strike": "special", "name": "x", "dice": 7}`, line, "x 7 on @ab"},
	} {
		t.Run(name, func(t *testing.T) {
			a := arena(rulesWith(c.spell), trial.Highest{}, c.row)
			wantCast(t, a, c.want)
			if prompts := len(trial.All[item.Prompt](a.Game)); prompts > 1 {
				t.Errorf("it asks %d times", prompts)
			}
		})
	}
}

func TestABallTakesTheHeroFirstAmongEquals(t *testing.T) {
	a := arena(rulesWith(`{"family": "ball", "range": 1, "radius": 2, "hitsCaster": true, "strike": "heal", "dice": 1}`), trial.Highest{},
		"c.b..",
		".@za.")
	wantCast(t, a, "z +1, @ +1, b +1, a +1, c +1")
}

func TestResistancesMultiplyAndRoundDownOnce(t *testing.T) {
	a := arena(rulesWith(`{"family": "ball", "radius": 5, "strike": "damage", "damageType": "acid", "dice": 5}`, `"resistances": [
		{"damageType": "acid", "condition": "thick", "percent": 50}, {"damageType": "acid", "condition": "soft", "percent": 200},
		{"damageType": "acid", "condition": "proof", "percent": 0}, {"damageType": "fire", "condition": "soft", "percent": 0}]`),
		trial.Highest{}, "@abcd")
	a.Fighter('a').Timers = item.Timers{"thick": 1}
	a.Fighter('b').Timers = item.Timers{"thick": 1, "soft": 1}
	a.Fighter('c').Timers = item.Timers{"proof": 1}
	wantCast(t, a, "a -2 acid, b -5 acid, d -5 acid")
	if !slices.ContainsFunc(a.Events, func(e item.Event) bool { return e.Note().Who.Ref == 'c' && message.English.Text(a.Scene, e) != "" }) {
		t.Error("nothing is told of the monster that is immune")
	}
}

func TestResistancesScaleNetHacksDamageToo(t *testing.T) {
	for spell, want := range map[string]string{
		`{"family": "beam", "strike": "fire", "dice": 5}`:     "a -10 fire",
		`{"family": "self", "strike": "fire", "dice": 5}`:     "@ -2 fire",
		`{"family": "beam", "strike": "fireball", "dice": 5}`: "scorch 0,0, scorch 1,0, a -10 fire, scorch 2,0, @ -2 fire",
	} {
		a := arena(rulesWith(spell, `"resistances": [{"damageType": "fire", "condition": "wooden", "percent": 200},
			{"damageType": "fire", "condition": "wet", "percent": 50}, {"damageType": "fire", "condition": "granite", "percent": 0}]`), trial.Highest{}, "@ab")
		a.Fighter('@').Timers, a.Fighter('a').Timers, a.Fighter('b').Timers = item.Timers{"wet": 1}, item.Timers{"wooden": 1}, item.Timers{"granite": 1}
		wantCast(t, a, want)
	}
}

func TestAStepHasOneLineHoweverManyConditionsItGives(t *testing.T) {
	for _, spell := range []string{`"self", "strike": "afflict"`, `"status"`} {
		a := arena(rulesWith(`{"family": `+spell+`, "conditions": ["lucky", "bold", "merry"]}`), trial.Highest{}, "@")
		wantCast(t, a, "@ lucky -1, @ bold -1, @ merry -1")
		if told := slices.DeleteFunc(trial.All[*event.Afflict](a.Game), func(e *event.Afflict) bool { return e.Unnoticed }); len(told) != 1 {
			t.Errorf("%s tells of %d conditions", spell, len(told))
		}
	}
}

func TestNoTeleportStopsATeleportButNotAPush(t *testing.T) {
	for strike, want := range map[string]string{
		`"teleport"`: "", `"teleport", "to": "swap"`: "", `"teleport", "to": "level"`: "", `"teleport", "to": "near", "dice": 2`: "",
		`"push", "dice": 1`: "a to 2,0",
	} {
		a := arena(rulesWith(`{"family": "bolt", "range": 3, "strike": `+strike+`}`), trial.Highest{}, "@a..")
		a.Place.Is.Add(item.NoTeleport)
		wantCast(t, a, want)
	}
}

func TestABlinkWithNowhereToGoIsTold(t *testing.T) {
	a := arena(rulesWith(`{"family": "self", "strike": "teleport", "to": "near", "dice": 1}`), trial.Highest{}, "#@a.")
	if wantCast(t, a, ""); message.English.Text(a.Scene, a.Events[len(a.Events)-1]) == "" {
		t.Errorf("the player gets %v", a.IDs())
	}
}

func TestWhenKeepsAStepForItsBeatitudes(t *testing.T) {
	r := rulesWith(`{"family": "self", "when": ["blessed"], "strike": "heal", "dice": 1, "then": [
		{"when": ["cursed"], "family": "bolt", "range": 3, "strike": "damage", "dice": 2},
		{"when": ["uncursed"], "family": "self", "strike": "adjust", "stat": "fame", "dice": 3}]}`)
	for beatitude, want := range map[item.Beatitude]string{item.Blessed: "@ +1", item.Cursed: "a -2 magic", item.Uncursed: "@ fame +3"} {
		a := arena(r, trial.Highest{}, "@a")
		paper := scroll.Scroll{Kind: own, State: item.State{Beatitude: beatitude}}
		if must(paper.Read(a.Scene)); a.Log() != want || !paper.Gone || !a.Identified(paper.Type()) {
			t.Errorf("%v gives %q, want %q, and a scroll that is gone and identified", beatitude, a.Log(), want)
		}
	}
}

func TestAnEffectThatCannotRunIsAnErrorBeforeAnythingIsSpent(t *testing.T) {
	const bolt = `{"family": "bolt", "range": 3, "strike": "damage", "dice": 1}`
	noMap := func(a *trial.Arena) { a.Square = nil }
	edit := func(edit func(*rules.Spell)) func(*trial.Arena) {
		return func(a *trial.Arena) { edit(&a.Rules.Books.Rows[0].Spell); edit(&a.Rules.Scrolls.Rows[0].Spell) }
	}
	for name, c := range map[string]struct {
		spell string
		spoil func(*trial.Arena)
	}{
		"a bolt without a map":       {bolt, noMap},
		"a blink without a map":      {`{"family": "self", "strike": "heal", "dice": 1, "then": [{"strike": "teleport", "to": "near", "dice": 1}]}`, noMap},
		"a step after a beam":        {`{"family": "beam", "strike": "heal", "dice": 1, "then": [{"strike": "heal", "dice": 1}]}`, noMap},
		"a beam's choice of effects": {`{"family": "beam", "oneOf": [{"family": "scroll", "scroll": "light"}]}`, noMap},
		"unreadable dice":            {bolt, edit(func(s *rules.Spell) { s.Dice = "2x12" })},
		"an unknown family":          {bolt, edit(func(s *rules.Spell) { s.Family = "cone" })},
		"an unknown strike":          {bolt, edit(func(s *rules.Spell) { s.Then = []rules.Spell{{Strike: "tickle"}} })},
		"a spell inside itself":      {bolt, edit(func(s *rules.Spell) { s.Then = []rules.Spell{*s}; s.Then[0].Then = s.Then })},
	} {
		a := arena(rulesWith(c.spell), trial.Highest{}, "@a")
		c.spoil(a)
		paper := scroll.Scroll{Kind: own}
		_, castErr := spell.Cast(a.Scene, own)
		_, readErr := paper.Read(a.Scene)
		if !errors.Is(castErr, item.ErrInvalid) || !errors.Is(readErr, item.ErrInvalid) || len(a.Events) > 0 || paper.Gone {
			t.Errorf("%s gives %v and %v, after %v", name, castErr, readErr, a.IDs())
		}
	}
}
