package item_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/fire"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/rngtest"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
	"github.com/inkwick/inkwick/spellbook/spell"
)

// aiming starts a blessed scroll of fire, which waits to be aimed once its strength of 20 is rolled.
// Any further draws are for the blast.
func aiming(t *testing.T, draws ...int) (*trial.Game, *scroll.Scroll, *item.Run) {
	t.Helper()
	g := trial.New(t, rules.NetHack367(), append([]int{1}, draws...)...)
	paper := &scroll.Scroll{Kind: scroll.Fire, State: item.State{Beatitude: item.Blessed}}
	run := item.Start(g.Scene, paper.Read)
	t.Cleanup(run.Stop)
	if _, ok := run.Prompt().(*event.PickPoint); !ok {
		t.Fatalf("the run waits at %+v", run.Prompt())
	}
	return g, paper, run
}

func aimAway(run *item.Run) error {
	run.Prompt().(*event.PickPoint).Point = &item.Point{X: 4}
	return run.Resume()
}

func expectRead(t *testing.T, run *item.Run) {
	t.Helper()
	if result, err := run.Result(); err != nil || run.Prompt() != nil || result != (item.Result{Outcome: notice.ScrollRead, Time: true}) {
		t.Errorf("the run gives %+v, %v and waits at %+v", result, err, run.Prompt())
	}
}

func TestAtAPromptTheDiceAreRolledAndTheScrollIsGone(t *testing.T) {
	g, paper, run := aiming(t)
	if left := g.Dice.(*rngtest.Scripted).Left(); left != 0 || !paper.Gone || !g.Sent(ids.Discover) {
		t.Errorf("%d draws are left, the scroll is %+v, and the host has had %v", left, paper, g.IDs())
	}
	if err := aimAway(run); err != nil {
		t.Fatal(err)
	}
	expectRead(t, run)
	if noise := trial.Only[*event.Noise](t, g); noise.At.X != 4 || noise.RangeSquared != 400 || g.Sent(notice.AskFireCenter) || g.Host != g {
		t.Errorf("the blast made %+v, and the host, now %T, has had %v", noise, g.Host, g.IDs())
	}
}

func TestNoOtherActionStartsWhileOneIsPaused(t *testing.T) {
	g, _, run := aiming(t)
	g.Events = nil
	other := scroll.Scroll{Kind: scroll.MagicMapping}
	_, direct := other.Read(g.Scene)
	_, started := item.Start(g.Scene, other.Read).Result()
	_, own := run.Result()
	for _, err := range []error{direct, started, own, fire.HitPack(g.Scene, &event.Belongings{Strike: rules.StrikeFire, Strength: 5}), g.Deal()} {
		g.ExpectError(t, err, item.ErrPaused, "paused")
	}
	if err := aimAway(run); err != nil || other.Gone {
		t.Fatalf("resuming gives %v, and the other scroll is %+v", err, other)
	}
	expectRead(t, item.Start(g.Scene, other.Read))
}

func TestABadAnswerLeavesTheRunPaused(t *testing.T) {
	g, bell := trial.New(t, rules.NetHack500()), &item.Gear{Class: item.Tool, Traits: item.Traits{item.Bell}}
	g.Carried = []item.Item{bell}
	run := item.Start(g.Scene, (&scroll.Scroll{Kind: scroll.Charging}).Read)
	defer run.Stop()
	prompt := run.Prompt().(*event.PickItems)
	g.Events, prompt.Picked = nil, []item.Item{&item.Gear{Class: item.Wand}}
	g.ExpectError(t, run.Resume(), item.ErrAnswer, "not among the candidates")
	g.ExpectError(t, g.Validate(), item.ErrPaused, "paused")
	if run.Prompt() != prompt {
		t.Fatalf("the run has moved on to %+v", run.Prompt())
	}
	prompt.Picked = g.Carried
	if err := run.Resume(); err != nil || bell.Charges != 1 {
		t.Errorf("a good answer gives %v and %d charges", err, bell.Charges)
	}
	expectRead(t, run)
}

func TestStopDeclinesEverythingAndMayBeRepeated(t *testing.T) {
	g := trial.New(t, rules.NetHack500())
	g.Carried = []item.Item{&item.Gear{Class: item.Wand}}
	run := item.Start(g.Scene, func(s *item.Scene) (item.Result, error) {
		_, _ = (&scroll.Scroll{Kind: scroll.Charging}).Read(s) // the preset would charge the wand, and roll
		return (&scroll.Scroll{Kind: scroll.Genocide}).Read(s)
	})
	run.Stop()
	sent := len(g.Events)
	run.Stop()
	if err := run.Resume(); err != nil || len(g.Events) != sent || len(trial.All[*event.Lose](g)) != 2 || g.Validate() != nil {
		t.Errorf("resuming after the end gives %v; events are %v", err, g.IDs())
	}
	expectRead(t, run)
}

func TestStoppingAnAimedBlastBringsItDownOnTheHero(t *testing.T) {
	g, _, run := aiming(t, 1)
	run.Stop()
	if hp := trial.Only[*event.Damage](t, g).HP; hp != 20 {
		t.Errorf("the hero takes %d, want 20", hp)
	}
}

func TestARunHoldsAGoroutineOnlyUntilItEnds(t *testing.T) {
	held := func() bool {
		stacks := make([]byte, 1<<20)
		return strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), "inkwick/item.Start")
	}
	_, _, resumed := aiming(t)
	if !held() {
		t.Fatal("a paused run has no goroutine")
	}
	if err := aimAway(resumed); err != nil || held() {
		t.Errorf("a goroutine is left after the end: %v", err)
	}
	_, _, stopped := aiming(t, 1)
	if stopped.Stop(); held() {
		t.Error("a goroutine is left after Stop")
	}
}

func TestARunWorksOnALockedThread(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	_, _, run := aiming(t)
	if err := aimAway(run); err != nil {
		t.Fatal(err)
	}
	expectRead(t, run)
}

func TestLeavingALockedThreadIsFatal(t *testing.T) {
	const child = "INKWICK_LEAVE_THREAD"
	if os.Getenv(child) != "" {
		runtime.LockOSThread()
		_, _, run := aiming(t)
		done := make(chan error)
		go func() { done <- aimAway(run) }()
		t.Fatal("survived:", <-done)
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), child+"=1")
	if output, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(output), "fatal error: coro") {
		t.Errorf("the process ended with %v:\n%s", err, output)
	}
}

func panicInTheGame(value any) { panic(value) }

func TestAHostsPanicKeepsItsStackAndLeavesTheSceneUsable(t *testing.T) {
	cause := errors.New("out of bounds")
	for _, value := range []any{cause, "out of bounds"} {
		g, _, run := aiming(t)
		g.Reply = func(item.Event) { panicInTheGame(value) }
		var raised error
		func() {
			defer func() { raised, _ = recover().(error) }()
			_ = aimAway(run)
		}()
		_, wraps := value.(error)
		if text := fmt.Sprint(raised); !strings.HasPrefix(text, "out of bounds") || !strings.Contains(text, "panicInTheGame") || errors.Is(raised, cause) != wraps {
			t.Errorf("a panic with a %T raises %v", value, raised)
		}
		g.Reply = nil
		expectRead(t, item.Start(g.Scene, (&scroll.Scroll{Kind: scroll.MagicMapping}).Read))
		if !g.Sent(ids.ScrollMap) {
			t.Errorf("the host is cut off after %v", g.IDs())
		}
	}
}

func TestARunPausesWithoutAHost(t *testing.T) {
	scene, paper := item.NewScene(rng.New(1)), scroll.Scroll{Kind: scroll.ScareMonster}
	run := item.Start(scene, paper.Read)
	defer run.Stop()
	run.Prompt().(*event.OfferName).Name = "ha ha"
	if err := run.Resume(); err != nil || scene.Host != nil || scene.Memory.Names[paper.Type()] != "ha ha" {
		t.Errorf("resuming gives %v, the host %v and the names %v", err, scene.Host, scene.Memory.Names)
	}
}

func TestStartRefusesWhatIsImpossible(t *testing.T) {
	g, paper := trial.New(t, rules.NetHack500()), scroll.Scroll{Kind: "frost"}
	failure := func(run *item.Run) error {
		run.Stop()
		_, err := run.Result()
		return err
	}
	g.ExpectError(t, failure(item.Start(nil, paper.Read)), item.ErrInvalid, "nil scene")
	g.ExpectError(t, failure(item.Start(g.Scene, nil)), item.ErrInvalid, "nil action")
	g.ExpectError(t, failure(item.Start(g.Scene, paper.Read)), item.ErrUnknownKind, "frost")
}

func TestInsideAnEventAnActionPausesTheRunThatIsUnderWay(t *testing.T) {
	g, inner := trial.New(t, rules.NetHack500()), scroll.Scroll{Kind: scroll.StinkingCloud}
	var started, direct error
	g.Reply = trial.On(func(*event.Special) {
		_, started = item.Start(g.Scene, inner.Read).Result()
		_, direct = inner.Read(g.Scene)
	})
	run := item.Start(g.Scene, (&scroll.Scroll{Kind: scroll.Mail}).Read)
	asked := run.Prompt().Note().ID
	run.Stop()
	if asked != notice.AskCloud || !errors.Is(started, item.ErrInvalid) || direct != nil || !inner.Gone {
		t.Errorf("asked %s; Start gave %v, and the direct call %v", asked, started, direct)
	}
	expectRead(t, run)
}

func TestPausingAtEachPromptPlaysTheSameGame(t *testing.T) {
	rulesets := trial.Rulesets()
	rapid.Check(t, func(t *rapid.T) {
		r, seed := rapid.SampledFrom(rulesets).Draw(t, "rules"), rapid.Int().Draw(t, "seed")
		hero, paper := itemtest.Hero(r).Draw(t, "hero"), *itemtest.Item(r, item.Scroll).Draw(t, "scroll").(*scroll.Scroll)
		game := func() (*trial.Game, *scroll.Scroll) {
			g := trial.Watch(&item.Scene{Rules: r, Dice: rng.New(uint64(seed)), Hero: hero, Memory: &item.Memory{}})
			g.Carried = []item.Item{&item.Gear{Class: item.Wand}, &item.Gear{Class: item.Armor, State: item.State{Slot: item.Suit}}}
			own := paper
			return g, &own
		}
		blocking, first := game()
		want, wantErr := first.Read(blocking.Scene)

		looping, second := game()
		run := item.Start(looping.Scene, second.Read)
		for run.Prompt() != nil {
			looping.Handle(run.Prompt())
			if err := run.Resume(); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := run.Result(); errors.Join(err, wantErr) != nil || got != want || !reflect.DeepEqual(looping.Events, blocking.Events) {
			t.Fatalf("paused: %+v, %v, %v; blocking: %+v, %v, %v", got, err, looping.IDs(), want, wantErr, blocking.IDs())
		}
	})
}

func TestAHostThatIsSetInsideARunStaysAndPromptsStillPause(t *testing.T) {
	for name, host := range map[string]*trial.Game{"another": {}, "none": nil} {
		g := trial.New(t, rules.NetHack500())
		var want item.Host
		if host != nil {
			want = host
		}
		run := item.Start(g.Scene, func(s *item.Scene) (item.Result, error) {
			s.Host = want
			return (&scroll.Scroll{Kind: scroll.StinkingCloud}).Read(s)
		})
		paused := run.Prompt() != nil && g.Host == want
		if run.Stop(); !paused || g.Host != want || len(g.Events) > 0 || host != nil && !host.Sent(ids.Discover) {
			t.Errorf("%s: paused: %t; the host is %T", name, paused, g.Host)
		}
	}
}

func TestARunThatAnotherLeavesWaitingKeepsTheScenePaused(t *testing.T) {
	g := trial.New(t, rules.NetHack500())
	var inner *item.Run
	outer := item.Start(g.Scene, func(s *item.Scene) (item.Result, error) {
		inner = item.Start(s, (&scroll.Scroll{Kind: scroll.StinkingCloud}).Read)
		return item.Result{}, nil
	})
	if outer.Prompt() != nil || inner.Prompt() == nil || !errors.Is(g.Validate(), item.ErrPaused) {
		t.Errorf("the scene gives %v at %v", g.Validate(), inner.Prompt())
	}
	if inner.Stop(); g.Validate() != nil || g.Host != g {
		t.Errorf("afterwards the scene gives %v, and its host is %T", g.Validate(), g.Host)
	}
}

func TestARunHasNoResultInsideItsOwnEvents(t *testing.T) {
	g, _, run := aiming(t)
	var err error
	g.Reply = func(item.Event) { _, err = run.Result() }
	if resumed := aimAway(run); resumed != nil || !errors.Is(err, item.ErrPaused) {
		t.Errorf("%v; inside an event: %v", resumed, err)
	}
}

func TestQuestionsWorkWhileARunIsPaused(t *testing.T) {
	g, _, _ := aiming(t, 1)
	g.Memory.Spells = []item.Spell{{Kind: spellbook.Light, Turns: 20000}}
	rows, err := spell.Menu(g.Scene)
	if err != nil || len(rows) != 1 || rows[0].Retention.Low != 100 {
		t.Errorf("the menu is %+v: %v", rows, err)
	}
}

func TestTheHeroIsReadAfreshAfterEachEvent(t *testing.T) {
	g := trial.New(t, rules.NetHack500())
	hero := item.Hero{Is: item.Conditions{item.Punished}, At: item.Point{X: 1}}
	g.ReadHero, g.Reply = func() item.Hero { return hero }, func(item.Event) { hero.At.X++ }
	if _, err := (&scroll.Scroll{Kind: scroll.RemoveCurse}).Read(g.Scene); err != nil || !g.Sent(ids.ScrollUnchain) {
		t.Fatal(g.IDs(), err)
	}
	for i, e := range g.Events {
		if e.Note().At.X != i+1 {
			t.Errorf("event %d is at %v", i, e.Note().At)
		}
	}
}
