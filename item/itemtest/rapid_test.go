package itemtest_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/itemtest"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// An outcome stands in for a test, and keeps what rapid says about a property.
type outcome struct {
	rapid.TB
	verdict string
	log     []string
}

func (*outcome) Log(...any)                          {}
func (*outcome) Failed() bool                        { return false }
func (o *outcome) Errorf(format string, args ...any) { o.verdict = fmt.Sprintf(format, args...) }
func (o *outcome) Logf(format string, args ...any) {
	o.log = append(o.log, fmt.Sprintf(format, args...))
}

// logged returns the rest of the last line that starts with the prefix.
func (o *outcome) logged(prefix string) (rest string) {
	for _, line := range o.log {
		if after, ok := strings.CutPrefix(line, prefix); ok {
			rest = after
		}
	}
	return rest
}

func checkWithSeed(t *testing.T, seed int, property func(*rapid.T)) *outcome {
	for name, value := range map[string]string{"rapid.seed": strconv.Itoa(seed), "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		setting := flag.Lookup(name).Value
		defer func(was string) { _ = setting.Set(was) }(setting.String())
		_ = setting.Set(value)
	}
	o := &outcome{TB: t}
	rapid.Check(o, property)
	return o
}

// playOut runs an action as an event loop does, and gives each prompt its preset.
func playOut(s *item.Scene, action func(*item.Scene) (item.Result, error)) {
	run := item.Start(s, action)
	defer run.Stop()
	for run.Prompt() != nil {
		_ = run.Resume()
	}
}

func TestAFuzzersShortInputIsSkippedInsideARun(t *testing.T) {
	for _, input := range [][]byte{nil, {1}, make([]byte, 24)} {
		var skipped bool
		t.Run(fmt.Sprint(len(input), " bytes"), func(t *testing.T) {
			defer func() { skipped = t.Skipped() }()
			rapid.MakeFuzz(func(t *rapid.T) {
				s := item.NewScene(itemtest.Dice(t))
				for range 10 {
					playOut(s, (&scroll.Scroll{Kind: scroll.Fire, State: item.State{Beatitude: item.Blessed}}).Read)
				}
			})(t, input)
		})
		if !skipped {
			t.Errorf("the input %v was not skipped", input)
		}
	}
}

func TestAHostMaySkipACaseInsideARun(t *testing.T) {
	skips := 0
	o := checkWithSeed(t, 1, func(t *rapid.T) {
		s := item.NewScene(itemtest.Dice(t))
		s.Host = item.HostFunc(func(e item.Event) {
			if _, ok := e.(*event.Teleport); ok {
				skips++
				t.Skip("this game has no map")
			}
		})
		playOut(s, (&spellbook.Book{Kind: spellbook.Cancellation}).Read)
	})
	if o.verdict != "" || skips == 0 {
		t.Errorf("after %d skips: %s", skips, o.verdict)
	}
}

func TestAFailureInsideARunShrinksToTheMinimum(t *testing.T) {
	trial.Slow(t)
	for name, fail := range map[string]func(*rapid.T){
		"Fatal":   func(t *rapid.T) { t.Fatal("robbed") },
		"panic":   func(*rapid.T) { panic("robbed") },
		"runtime": func(*rapid.T) { *(*int)(nil) = 1 },
	} {
		for seed := 1; seed <= 7; seed++ {
			o := checkWithSeed(t, seed, func(t *rapid.T) {
				s := item.NewScene(itemtest.Dice(t))
				s.Hero.Role, s.Hero.Gold, s.Hero.Is = item.Wizard, 100, item.Conditions{item.HasGold}
				s.Host = item.HostFunc(func(e item.Event) {
					if adjust, ok := e.(*event.Adjust); ok && adjust.Stat == event.Gold {
						fail(t)
					}
				})
				playOut(s, (&spellbook.Book{Kind: spellbook.Cancellation}).Read)
			})
			if rolls := o.logged("[rapid] draw d20: ") + " " + o.logged("[rapid] draw d7: "); rolls != "0 3" || strings.Contains(o.verdict, "flaky") {
				t.Errorf("%s, seed %d: %q\n%s", name, seed, o.log, o.verdict)
			}
		}
	}
}

func TestACounterexampleCanBeRead(t *testing.T) {
	o := checkWithSeed(t, 1, func(t *rapid.T) {
		r := itemtest.Ruleset().Draw(t, "rules")
		pack, monsters := itemtest.Pack(r, item.Lamp).Draw(t, "pack"), itemtest.Monsters(r).Draw(t, "monsters")
		if len(pack) > 0 && len(monsters) > 0 && len(monsters[0].Pack) > 0 {
			t.Fatal("found")
		}
	})
	for label, want := range map[string]string{
		"rules":    "rules.Parse([]byte(`{\"base\": \"nethack-5.0.0\"}`))",
		"pack":     `[]item.Item{&lamp.Lamp{Kind: "`,
		"monsters": `Pack: []item.Item{&scroll.Scroll{Kind: "`,
	} {
		if got := o.logged("[rapid] draw " + label + ": "); !strings.Contains(got, want) || len(got) > 600 {
			t.Errorf("%s: got %.700s, want %s", label, got, want)
		}
	}
}

func TestAnItemPrintsWithoutItsZeroFields(t *testing.T) {
	pack := []item.Item{
		&item.Gear{Class: item.Armor, Traits: item.Traits{item.Rusts}, State: item.State{Known: item.Knowledge{Look: true}}},
		&spellbook.Book{Kind: "dig", Reads: 2}, (*lamp.Lamp)(nil),
	}
	want := `[]item.Item{&item.Gear{Class: "armor", State: item.State{Known: item.Knowledge{Look: true}}, Traits: []item.Trait{"rusts"}}, ` +
		`&spellbook.Book{Kind: "dig", Reads: 2}, (*lamp.Lamp)(nil)}`
	if got := fmt.Sprintf("%#v", pack); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := fmt.Sprintf("%#v", itemtest.Item(rules.NetHack500(), item.Marker).Example(1)); !strings.HasPrefix(got, "&marker.Marker{") {
		t.Errorf("got %s", got)
	}
}

func TestARulesetPrintsAsItsBaseAndChanges(t *testing.T) {
	const document = `{"base": "slashem", "name": "mine", "books": {"rows": {"remove": ["knock"], "change": [{"kind": "dig", "price": 7}]}}, ` +
		`"scrolls": {"labels": {"add": ["DRIP DROP"]}}}`
	r, err := rules.Parse([]byte(strings.Replace(document, `"remove": ["knock"], `, "", 1)))
	if err != nil {
		t.Fatal(err)
	}
	r.Books.Rows = slices.DeleteFunc(r.Books.Rows, func(row rules.BookRow) bool { return row.Kind == "knock" })
	if got := fmt.Sprintf("%#v", r); got != "rules.Parse([]byte(`"+document+"`))" {
		t.Errorf("got %s", got)
	}
}

func TestAPrintedRulesetReadsBack(t *testing.T) {
	trial.Slow(t)
	for seed := range 30 {
		r := itemtest.HouseRules().Example(seed)
		if seed%3 == 0 {
			slices.Reverse(r.Scrolls.Labels)
			r.Lamps.Rows[0].Traits.Add(rules.Unwishable)
		}
		document, err := strconv.Unquote(strings.TrimSuffix(strings.TrimPrefix(r.GoString(), "rules.Parse([]byte("), "))"))
		if err != nil {
			t.Fatal(err)
		}
		read, err := rules.Parse([]byte(document))
		if err != nil {
			t.Fatalf("%s: %v", document, err)
		}
		got, _ := json.Marshal(read)
		if want, _ := json.Marshal(r); string(got) != string(want) || len(document) > len(want)/5 {
			t.Errorf("%s is long, or reads back as another ruleset", document)
		}
	}
}
