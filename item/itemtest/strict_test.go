package itemtest_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// fewScrolls has scrolls whose effects are easy to list.
func fewScrolls(t *testing.T) *rules.Ruleset {
	t.Helper()
	r := rules.NetHack500()
	for i := range r.Scrolls.Rows {
		switch row := &r.Scrolls.Rows[i]; row.Effect {
		case rules.EffectBlank, rules.EffectMail, rules.EffectMagicMapping, rules.EffectLight, rules.EffectFoodDetection:
		case rules.EffectTaming:
			row.Effect = rules.EffectCustom
		default:
			row.Effect = rules.EffectMagicMapping
		}
	}
	if err := r.Validate(); err != nil {
		t.Fatal(err)
	}
	return r
}

// A keep is a game that words and keeps every event, and carries out all that skips lets through.
type keep struct {
	scene  *item.Scene
	pack   loot.Pack
	log    []string
	events []item.Event
	skips  func(item.Event) bool

	wounds int
	lit    bool
	timers map[*item.Who]item.Timers
	others int
}

func newKeep(skips func(item.Event) bool) func(*item.Scene) any {
	return func(s *item.Scene) any {
		k := &keep{scene: s, pack: s.Pack(nil), skips: skips, lit: s.Hero.Level%2 == 0, timers: map[*item.Who]item.Timers{{}: {}}}
		s.Pack, s.Host = func([]item.Item) []item.Item { return k.pack }, k
		return k
	}
}

func (k *keep) Handle(e item.Event) {
	k.log, k.events = append(k.log, message.English.Text(k.scene, e)), append(k.events, e)
	if k.skips(e) {
		return
	}
	switch e := e.(type) {
	case *item.Notice, item.Prompt:
	case *event.Lose:
		k.pack.Sweep()
	case *event.Gain:
		k.pack = append(k.pack, e.Item)
	case *event.Damage:
		k.wounds += e.HP
	case *event.Heal:
		k.wounds = max(k.wounds-e.HP, 0)
	case *event.Afflict, *event.Cure:
		for _, timers := range k.timers {
			timers.Apply(e)
		}
	case *event.Find:
		e.Found = event.Elsewhere
	case *event.Terrain:
		if e.Change == event.Brighten || e.Change == event.Darken {
			k.lit = e.Change == event.Brighten
		} else {
			k.others++
		}
	default:
		k.others++
	}
}

func skipNothing(item.Event) bool { return false }

func TestAHostThatCarriesEverythingOutPassesTheStrictCheck(t *testing.T) {
	trial.Slow(t)
	if err := (itemtest.Strict{}).TestHost(rules.NetHack500(), newKeep(skipNothing)); err != nil {
		t.Error(err)
	}
}

func TestEachIgnoredEffectIsFoundAndCanBeExcused(t *testing.T) {
	trial.Slow(t)
	lazy := newKeep(func(e item.Event) bool {
		switch e := e.(type) {
		case *event.Reveal:
			return e.What == event.Map
		case *event.Terrain:
			return e.Change == event.Darken
		case *event.Special:
			e.Obvious = true // a reply alone carries nothing out
			return e.About.Kind == "taming"
		case *event.Find, *event.Summon:
			return true
		}
		return false
	})
	err := itemtest.Strict{}.TestHost(fewScrolls(t), lazy)
	if err == nil {
		t.Fatal("nothing was found")
	}
	var got []string
	for line := range strings.Lines(err.Error()) {
		_, effect, _ := strings.Cut(strings.TrimSpace(line), ": the host ignores ")
		got = append(got, effect)
	}
	slices.Sort(got)
	if want := []string{
		`&event.Find{}`, `&event.Reveal{What: "map"}`, `&event.Special{Notice: item.Notice{About: item.Type{Kind: "taming"}}}`,
		`&event.Summon{}`, `&event.Terrain{Change: "darken"}`,
	}; !slices.Equal(got, want) {
		t.Errorf("got\n%v\nwant %q", err, want)
	}

	excused := itemtest.Strict{Ignored: []item.Event{
		&event.Find{}, &event.Reveal{What: "map"}, &event.Special{Notice: item.Notice{About: item.Type{Kind: "taming"}}},
		&event.Summon{}, &event.Terrain{Change: event.Flood}, nil, (*event.Terrain)(nil),
	}}
	if err := excused.TestHost(fewScrolls(t), lazy); err == nil || strings.Contains(err.Error(), "\n") || !strings.Contains(err.Error(), "darken") {
		t.Errorf("want only the darkening, got %v", err)
	}
}

func TestAGameThatCannotBeComparedIsReported(t *testing.T) {
	trial.Slow(t)
	join, games, only := newKeep(skipNothing), 0, new(keep)
	for want, newGame := range map[string]func(*item.Scene) any{
		"nil newGame":           nil,
		"must return a pointer": func(s *item.Scene) any { return *join(s).(*keep) },
		"must build a new one":  func(s *item.Scene) any { join(s); return only },
		"differ in game.others": func(s *item.Scene) any {
			k := join(s).(*keep)
			games++
			k.others = games
			return k
		},
	} {
		if err := (itemtest.Strict{}).TestHost(fewScrolls(t), newGame); !errors.Is(err, item.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestEachMisspeltWordIsFound(t *testing.T) {
	for want, slip := range map[string]func(*item.Scene){
		`role "Wizard" is unknown: did you mean "wizard"?`:                  func(s *item.Scene) { s.Hero.Role = "Wizard" },
		`role "baker" is unknown: if it is the game's own`:                  func(s *item.Scene) { s.Hero.Role = "baker" },
		`condition "confuzed" is unknown: did you mean "confused"?`:         func(s *item.Scene) { s.Hero.Is.Add("confuzed") },
		`condition "Drunk" is unknown: did you mean "drunk"?`:               func(s *item.Scene) { s.Hero.Is = item.Conditions{"Drunk"} },
		`school "Attack" is unknown: did you mean "attack"?`:                func(s *item.Scene) { s.Hero.Skills = map[item.School]item.Skill{"Attack": item.Basic} },
		`feature "no teleport" is unknown: did you mean "no-teleport"?`:     func(s *item.Scene) { s.Place.Is.Add("no teleport") },
		`region "Gehennom" is unknown: did you mean "gehennom"?`:            func(s *item.Scene) { s.Place.Region = "Gehennom" },
		`"fire_resistant" is unknown: did you mean "fire-resistant"?`:       func(s *item.Scene) { s.Monsters = monsterThatIs("fire_resistant") },
		`an item's trait "flammabel" is unknown: did you mean "flammable"?`: func(s *item.Scene) { s.Pack = gearThatIs("flammabel") },
	} {
		s, strict := item.NewScene(rng.New(1)), itemtest.Strict{Words: []string{"drunk"}}
		s.Hero.Is, s.Hero.Race, s.Monsters, s.Pack = item.Conditions{item.Blind, "drunk"}, "newt", monsterThatIs(item.Seen), gearThatIs(item.Rusts)
		if err := strict.CheckScene(s); err != nil {
			t.Fatal(err)
		}
		slip(s)
		if err := strict.CheckScene(s); !errors.Is(err, item.ErrInvalid) || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("want %q alone, got %v", want, err)
		}
	}
}

func monsterThatIs(c item.Condition) func([]item.Monster) []item.Monster {
	return func([]item.Monster) []item.Monster {
		return []item.Monster{{Is: item.Conditions{c}}, {Is: item.Conditions{c}}}
	}
}

func gearThatIs(trait item.Trait) func([]item.Item) []item.Item {
	return func([]item.Item) []item.Item {
		return []item.Item{nil, &item.Gear{Class: item.Armor, Traits: item.Traits{trait}}}
	}
}

func TestAWordThatTheHostMisspellsIsFoundOnce(t *testing.T) {
	trial.Slow(t)
	err := itemtest.Strict{}.TestHost(fewScrolls(t), func(s *item.Scene) any {
		return newKeep(func(e item.Event) bool {
			if e, ok := e.(*event.Afflict); ok && e.Status == item.Blind {
				s.Hero.Is.Add("blinded")
			}
			return false
		})(s)
	})
	if want := `invalid value: the hero's condition "blinded" is unknown: did you mean "blind"?`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestLooksOfAnotherGameNeedANewDeal(t *testing.T) {
	trial.Slow(t)
	r := rules.NetHack343()
	for i := range r.Scrolls.Labels {
		r.Scrolls.Labels[i] += " II"
	}
	err := itemtest.TestHost(r, func(s *item.Scene) {
		s.Rules, s.Host = rules.NetHack500(), item.HostFunc(func(item.Event) {})
		if err := s.Deal(); err != nil {
			t.Fatal(err)
		}
		s.Rules = r
	})
	if !errors.Is(err, item.ErrInvalid) || strings.Count(err.Error(), "deal again") != 1 {
		t.Errorf("got %v", err)
	}
}

func TestStrictAcceptsAnEffectThatOnlyAMonsterCastsToAnyEnd(t *testing.T) {
	trial.Slow(t)
	r, err := rules.Parse([]byte(`{"base": "none", "scrolls": {"rows": [{"kind": "theft", "frequency": 1,
		"spell": {"family": "ball", "radius": 9, "strike": "special", "name": "rob"}}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	for _, robs := range []bool{true, false} {
		err := itemtest.Strict{}.TestHost(r, func(s *item.Scene) any {
			pack, robbed := loot.Pack(s.Pack(nil)), false
			s.Pack = pack.List
			s.Square = func(item.Point) item.Square { return spell.Floor }
			s.Host = item.HostFunc(func(e item.Event) {
				if special, ok := e.(*event.Special); ok && robs && slices.Contains(special.Creatures, item.Who{}) {
					robbed = true
				}
			})
			return &robbed
		})
		if robs && err != nil || !robs && (err == nil || !strings.Contains(err.Error(), `Kind: "theft"`)) {
			t.Errorf("if robbing the hero is %t, the error is %v", robs, err)
		}
	}
}
