package spell_test

import (
	"errors"
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/engine/effect"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/sample"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
	"github.com/inkwick/inkwick/rng/rngtest"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// wizard returns a game whose hero knows every spell, and can afford it.
func wizard(r *rules.Ruleset, dice rng.Source) *trial.Game {
	s := item.NewScene(dice)
	s.Rules, s.Hero.Role, s.Hero.Level, s.Hero.Int, s.Hero.Energy, s.Hero.MaxEnergy = r, item.Wizard, 30, 25, 500, 500
	s.Hero.Skills = map[item.School]item.Skill{}
	for _, row := range r.Books.Rows {
		if row.Use == rules.SpellBook {
			s.Memory.Spells = append(s.Memory.Spells, item.Spell{Kind: row.Kind, Turns: 5000})
		}
	}
	return trial.Watch(s)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// anyCasting draws a world, and a spell that its hero has.
func anyCasting(t *rapid.T) (*play.World, item.Kind) {
	dice := itemtest.Dice(t)
	r := rapid.OneOf(itemtest.Ruleset(), itemtest.HouseRules()).Draw(t, "rules")
	w := play.New(dice, r)
	row := sample.One(dice, r.Books.Rows...)
	if row.Use != rules.SpellBook {
		t.Skip("the book has no spell")
	}
	s := w.Scene
	s.Memory.Spells = []item.Spell{{Kind: row.Kind, Turns: sample.One(dice, 20000, 20000, 400, 0)}}
	if effect.NeedsMap(&row.Spell) {
		s.Square = play.Square
	}
	if sample.Rarely(dice, 2) {
		w.Scene.Hero.Energy = rng.Draw(dice, 40)
		w.Scene.Hero.Is.Add(sample.Some(dice, 2, item.HasAmulet)...)
	}
	return w, row.Kind
}

func TestEnergyNeverGoesBelowZeroAndARefusalSpendsOnlyTheToll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, kind := anyCasting(t)
		s, stores := w.Scene, rapid.Bool().Draw(t, "the host stores the energy in the scene")
		energy, tolled, spendings := s.Hero.Energy, false, 0
		s.Host = item.HostFunc(func(e item.Event) {
			tolled = tolled || e.Note().ID == ids.SpellAmulet
			switch e := e.(type) {
			case *event.Zap:
				if err := spell.Walk(s, e, play.Square); err != nil {
					t.Fatal(err)
				}
			case *event.Energy:
				if e.Energy < 0 || e.Energy >= energy {
					t.Fatalf("energy goes from %d to %d", energy, e.Energy)
				}
				if energy, spendings = e.Energy, spendings+1; stores {
					s.Hero.Energy = energy
				}
			}
		})
		result := must(spell.Cast(s, kind))
		if result.Outcome.Family() == "spell.refused" && (spendings > 1 || spendings == 1 && !tolled) {
			t.Fatalf("%s spends energy %d times", result.Outcome, spendings)
		}
	})
}

func TestACastingWorksExactlyAsOftenAsTheMenuSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, kind := anyCasting(t)
		s := w.Scene
		// Without its effect, a casting has few enough dice to try them all.
		s.Rules = s.Rules.Clone()
		row := s.Rules.Books.Find(kind)
		row.Spell, s.Rules.Books.CastingRenews = rules.Spell{Traits: row.Spell.Traits}, rules.NetHack500().Books.CastingRenews
		s.Hero.Is, s.Hero.Str, s.Hero.Nutrition, s.Hero.Energy = nil, 10, 900, math.MaxInt32
		s.Memory.Spells = []item.Spell{{Kind: kind, Turns: 5000}}

		works := must(odds.Of(t.Context(), 1000, func(dice rng.Source) bool {
			s.Dice, s.Memory.Cooldowns = dice, nil
			return must(spell.Cast(s, kind)).Outcome == notice.SpellWorks
		}))
		shown := must(spell.Menu(s))[0].Chance
		if got := works.ChanceOf(true); !works.Exact() || got.Low.Cmp(big.NewRat(int64(shown), 100)) != 0 {
			t.Fatalf("the menu shows %d%%, and it works %v of the time", shown, got)
		}
	})
}

func TestChancesAreThoseThatTheGamesShow(t *testing.T) {
	suit := &item.Gear{Class: item.Armor, Traits: item.Traits{item.Metal}, State: item.State{Slot: item.Suit}}
	shield := &item.Gear{Class: item.Armor, Weight: 50, State: item.State{Slot: item.Shield}}
	robe := &item.Gear{Class: item.Armor, Traits: item.Traits{item.Robe}, State: item.State{Slot: item.Cloak}}
	for _, c := range []struct {
		role        item.Role
		wits, level int
		skill       item.Skill
		gear        []item.Item
		want        [7]int
	}{
		{item.Wizard, 18, 1, item.Basic, nil, [7]int{100, 100, 57, 23, 0, 0, 0}},
		{item.Wizard, 18, 14, item.Expert, []item.Item{suit}, [7]int{60, 60, 60, 60, 60, 52, 16}},
		{item.Wizard, 18, 14, item.Expert, []item.Item{shield}, [7]int{26, 26, 26, 26, 26, 23, 7}},
		{item.Priest, 18, 10, item.Basic, []item.Item{robe}, [7]int{100, 100, 100, 75, 30, 7, 7}},
		{item.Valkyrie, 10, 10, item.Unskilled, nil, [7]int{40, 26, 0, 0, 0, 0, 0}},
	} {
		g := trial.New(t, rules.NetHack500())
		g.Carried = c.gear
		g.Hero = item.Hero{Role: c.role, Int: c.wits, Wis: c.wits, Level: c.level, Skills: map[item.School]item.Skill{rules.Matter: c.skill}}
		var got [7]int
		for i := range got {
			g.Rules.Books.Find(spellbook.Knock).Level = i + 1
			got[i] = must(spell.Chance(g.Scene, spellbook.Knock))
		}
		if got != c.want {
			t.Errorf("a %s of level %d has %v, want %v", c.role, c.level, got, c.want)
		}
	}
}

func TestAGameWithoutStrengthOrHungerCanCast(t *testing.T) {
	g := wizard(rules.NetHack500(), rng.New(1))
	g.Hero.Int = 12
	must(spell.Cast(g.Scene, spellbook.DetectUnseen))
	g.Expect(t, ids.SpellEnergy, ids.Exercise, notice.SpellWorks, ids.Exercise, ids.RevealHidden, ids.BookPractice)

	g.Hero.HasNutrition = true
	if got := must(spell.Cast(g.Scene, spellbook.DetectUnseen)).Outcome; got != notice.SpellRefusedHunger {
		t.Errorf("a starving hero gets %s", got)
	}
	g.Rules.Casting.HungerPerEnergy, g.Rules.Casting.NeverFails = 0, true
	g.Hero.Is.Add(item.Confused)
	if got := must(spell.Cast(g.Scene, spellbook.DetectUnseen)).Outcome; got != notice.SpellWorks {
		t.Errorf("without hunger or failure the hero gets %s", got)
	}
}

func TestACastingPausesForItsAimAndQuestionsStillWork(t *testing.T) {
	g := wizard(rules.NetHack500(), rng.New(1))
	run := item.Start(g.Scene, func(s *item.Scene) (item.Result, error) { return spell.Cast(s, spellbook.ForceBolt) })
	prompt, ok := run.Prompt().(*event.PickDirection)
	if !ok {
		t.Fatalf("the prompt is %v", run.Prompt())
	}
	if must(spell.Chance(g.Scene, spellbook.Light)) != 100 || must(spell.Cost(g.Scene, spellbook.Dig)) != 25 ||
		len(must(spell.Menu(g.Scene))) != len(g.Memory.Spells) || must(spell.StandingIn(g.Scene, rules.Attack)) != spell.Unready {
		t.Error("a question has a wrong answer while the casting is paused")
	}
	if _, err := spell.Cast(g.Scene, spellbook.Light); !errors.Is(err, item.ErrPaused) {
		t.Errorf("a second casting gives %v", err)
	}
	prompt.Direction = &item.Point{Y: -1}
	must(0, run.Resume())
	if zap := trial.Only[*event.Zap](t, g); must(run.Result()).Outcome != notice.SpellWorks || zap.Direction != *prompt.Direction {
		t.Errorf("the beam is %+v", zap)
	}
}

func TestEverySpellOfEveryGameWorksOrGoesToTheHost(t *testing.T) {
	for _, r := range trial.Rulesets() {
		base := rules.NetHack500()
		for _, known := range wizard(r, rng.New(1)).Memory.Spells {
			g := wizard(r, rng.New(1))
			if err := spell.Invoke(g.Scene, known.Kind); err != nil {
				t.Fatalf("%s: %v", r.Name, err)
			}
			special := trial.All[*event.Special](g)
			if own := base.Books.Find(known.Kind) == nil; own && (len(special) != 1 || special[0].About.Kind != known.Kind) {
				t.Errorf("%s: its own spell %s sends %v", r.Name, known.Kind, g.IDs())
			} else if !own && len(special) > 0 {
				t.Errorf("%s: %s is left to the host", r.Name, known.Kind)
			}
		}
	}
}

func TestVariantsKeepTheirOwnRulesOfCasting(t *testing.T) {
	t.Run("a casting renews the memory", func(t *testing.T) {
		g := wizard(rules.SlashEM(), rng.New(1))
		if must(spell.Cast(g.Scene, spellbook.Light)); g.Memory.Spell(spellbook.Light).Turns != 5500 {
			t.Errorf("the memory is %+v", g.Memory.Spell(spellbook.Light))
		}
	})
	t.Run("a hard spell costs more instead of failing", func(t *testing.T) {
		g := wizard(rules.XNetHack(), rngtest.Script())
		g.Hero.Role, g.Hero.Level = item.Valkyrie, 10
		g.Rules.Books.Find(spellbook.DetectUnseen).Level = 1
		must(spell.Cast(g.Scene, spellbook.DetectUnseen))
		if got := 500 - trial.Only[*event.Energy](t, g).Energy; got != 500/40 || !g.Sent(notice.SpellWorks) {
			t.Errorf("a spell with a chance of 40%% costs %d, and sends %v", got, g.IDs())
		}
		if got := must(spell.Cast(g.Scene, spellbook.FingerOfDeath)); got.Outcome != ids.SpellRefusedHopeless || got.Time {
			t.Errorf("a spell with no chance gives %+v", got)
		}
	})
	t.Run("protection fails under body armor", func(t *testing.T) {
		g := wizard(rules.FIQHack(), rng.New(1))
		g.Carried = []item.Item{&item.Gear{Class: item.Armor, State: item.State{Slot: item.Suit}}}
		if got := must(spell.Cast(g.Scene, spellbook.Protection)).Outcome; got != notice.SpellFails {
			t.Errorf("the outcome is %s", got)
		}
	})
	t.Run("a wielded book lends its spell", func(t *testing.T) {
		g := wizard(rules.DNetHack(), rng.New(1))
		g.Memory.Spells, g.Hero.Is = nil, item.Conditions{item.Paimon}
		g.Carried = []item.Item{&spellbook.Book{Kind: spellbook.Light, State: item.State{Slot: item.Wielded}}}
		if got := must(spell.Cast(g.Scene, spellbook.Light)).Outcome; got != notice.SpellWorks || len(must(spell.Menu(g.Scene))) != 1 {
			t.Errorf("the outcome is %s", got)
		}
	})
}

func TestBadInputIsRefusedAndSendsNothing(t *testing.T) {
	g := wizard(rules.NetHack500(), rngtest.Script())
	g.Memory.Spells = g.Memory.Spells[:1]
	zap := func(kind item.Kind, e event.Zap) error {
		e.About = item.Book.Of(kind)
		return spell.Walk(g.Scene, &e, play.Square)
	}
	second := func(_ any, err error) error { return err }
	for name, c := range map[string]struct{ got, want error }{
		"a nil scene":          {second(spell.Cast(nil, spellbook.Light)), item.ErrInvalid},
		"an unknown spell":     {second(spell.Chance(g.Scene, "rain")), item.ErrUnknownKind},
		"a book with no spell": {spell.Invoke(g.Scene, g.Rules.Books.Blank()), item.ErrUnknownKind},
		"a spell not learned":  {second(spell.Cast(g.Scene, spellbook.Light)), item.ErrInvalid},
		"an unknown school":    {second(spell.Rise(g.Scene, "weather")), item.ErrInvalid},
		"a hit by light":       {second(spell.Hit(g.Scene, spellbook.Light, nil)), item.ErrInvalid},
		"a walk with no event": {spell.Walk(g.Scene, nil, play.Square), item.ErrInvalid},
		"a walk with no map":   {spell.Walk(g.Scene, &event.Zap{}, nil), item.ErrInvalid},
		"a walk with no aim":   {zap(spellbook.Sleep, event.Zap{Range: 5}), item.ErrInvalid},
		"a walk with a leap":   {zap(spellbook.Sleep, event.Zap{Range: 5, Direction: item.Point{X: 2}}), item.ErrInvalid},
		"a walk without end":   {zap(spellbook.Sleep, event.Zap{Range: 1001, Direction: item.Point{X: 1}}), item.ErrInvalid},
		"a walk of light":      {zap(spellbook.Light, event.Zap{Range: 5, Direction: item.Point{X: 1}}), item.ErrInvalid},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("%s gives %v, want %v", name, c.got, c.want)
		}
	}
	g.Expect(t)
}

func BenchmarkCast(b *testing.B) {
	s := wizard(rules.NetHack500(), rng.New(1)).Scene
	s.Host = nil
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		must(spell.Cast(s, s.Memory.Spells[i%len(s.Memory.Spells)].Kind))
	}
}
