package message_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// ownScene has two classes of a game's own, whose looks are not shuffled.
func ownScene() *item.Scene {
	s := item.NewScene(rng.New(1))
	s.Rules = must(rules.Parse([]byte(`{"classes": [
		{"class": "potion", "use": "consumed", "looks": ["murky", "fizzy"], "rows": [{"kind": "healing"}, {"kind": "speed"}]},
		{"class": "card", "use": "charged", "looks": ["oak"], "rows": [{"kind": "sparks", "charges": 3}]}]}`)))
	return s
}

func TestOwnGearIsWordedInEachLanguage(t *testing.T) {
	s := ownScene()
	chinese := must(message.Chinese.With(message.Lines{
		"look/murky": "浑浊的", "potion/healing": "治疗", "potion/speed": "加速药水", "noun/card": "卡片", "card/sparks": "火花",
	}))
	if err := chinese.Check(s.Rules); err != nil {
		t.Error(err)
	}
	known := item.State{Known: item.Knowledge{Look: true, Beatitude: true, Details: true}}
	check := func(gear item.Gear, english, translated string) {
		t.Helper()
		gear.State = known
		line := must(name.Describe(s, &gear))
		got := []string{message.English.Line(s, &gear), message.English.Format(s.Rules, line), line.Format(s.Rules)}
		if got[0] != english || got[1] != english || got[2] != english || chinese.Line(s, &gear) != translated {
			t.Errorf("got %q and %q, want %q and %q", got, chinese.Line(s, &gear), english, translated)
		}
	}
	check(item.Gear{Class: item.Potion, Kind: "healing"}, "a murky potion", "一瓶浑浊的药水")
	s.Memory.Discover(item.Potion.Of("healing"), item.Potion.Of("speed"), item.Class("card").Of("sparks"))
	check(item.Gear{Class: item.Potion, Kind: "healing"}, "a potion of healing", "一瓶治疗药水")
	check(item.Gear{Class: item.Potion, Kind: "speed"}, "a potion of speed", "一瓶加速药水")
	check(item.Gear{Class: "card", Kind: "sparks", Plus: 1, Charges: 2}, "a +1 card of sparks (0:2)", "一件+1火花卡片（0:2）")

	if wish := must(chinese.ParseWish(s, "2瓶治疗药水")); wish.Class.Of(wish.Kind) != item.Potion.Of("healing") || wish.Count != 2 {
		t.Errorf("the wish is %+v", wish)
	}
}

func TestATermForAnOwnClassIsToldFromAMistake(t *testing.T) {
	if _, err := message.English.With(message.Lines{"card/sparks": "x"}); !errors.Is(err, message.ErrLine) || !strings.Contains(err.Error(), "noun/card") {
		t.Errorf("a class without its noun gives %v", err)
	}
	for key, lines := range map[string]message.Lines{
		"wand/sparks":            {"wand/sparks": "x"},
		"card/spark":             {"noun/card": "x", "card/spark": "x"},
		"description/card/spark": {"description/card/spark": "x"},
	} {
		if err := must(message.English.With(lines)).Check(ownScene().Rules); err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%s gives %v", key, err)
		}
	}
}

func TestADescriptionGivesNoKindAway(t *testing.T) {
	s := ownScene()
	words := must(message.English.With(message.Lines{
		"description/potion": "A flask.", "description/potion/healing": "It heals {all} wounds.", "description/scroll/fire": "It burns.",
	}))
	if err := words.Check(s.Rules); err != nil {
		t.Error(err)
	}
	potion, paper := &item.Gear{Class: item.Potion, Kind: "healing"}, &scroll.Scroll{Kind: scroll.Fire}
	check := func(want string) {
		t.Helper()
		got := words.Description(s, potion) + "|" + words.Description(s, paper) + "|" + words.KindDescription(s, potion.Type())
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	check("A flask.||A flask.")
	s.Memory.Discover(potion.Type(), paper.Type())
	check("It heals {all} wounds.|It burns.|It heals {all} wounds.")
	s.Hero.Is.Add(item.Blind)
	check("A flask.||It heals {all} wounds.")
	if got := words.Description(nil, potion) + words.Description(s, nil) + words.KindDescription(nil, paper.Type()); got != "A flask." {
		t.Errorf("without a scene or an item, got %q", got)
	}
}
