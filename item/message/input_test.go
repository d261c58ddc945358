package message_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

const french = `
	noun/scroll [feminine] = rune
	noun/spellbook = grimoire
	scroll/fire = feu
	scroll/light = lumière
	book/light = lumière
	lamp/torch [feminine] = torche
	state/blessed = béni
	@noun = {by-kind?{kinds}|{things}{of-kind? de {kind}}{described? {look}}{labeled? marquée {label}}{called? dite {called}}}
	@line = {stack?{count}|{noun.feminine?une|un}} {@noun}{beatitude? {beatitude}{noun.feminine?e}{stack?s}}
`

func TestAWishInTheCataloguesWordsIsTheEnglishWish(t *testing.T) {
	s := withTorch(sceneOf())
	s.Memory.Call(item.Scroll.Of("teleportation"), "rune of luck")
	for c, wishes := range map[*message.Catalogue]map[string]string{
		must(message.English.With(renamed)): {
			"rune of identify":              "scroll of identify",
			" 2 Blessed  RUNES of fire\r\n": "2 blessed scrolls of fire",
			"a rune of fire named my rune":  "a scroll of fire named my rune",
			"rune called rune of luck":      "scroll of teleportation",
			"rune labeled zelgo mer":        "scroll labeled ZELGO MER",
			"rune of detect food":           "scroll of food detection",
			"fire rune":                     "fire scroll",
			"blank rune":                    "blank scroll",
			"3 runes":                       "3 scrolls",
			"an opus of force bolt":         "a spellbook of force bolt",
			"lit magic orb":                 "lit magic lamp",
			"magic chisel (0:50)":           "magic marker (0:50)",
			"scroll of fire":                "scroll of fire",
		},
		translate(t, french): {
			"une rune de feu":          "scroll of fire",
			"2 runes de feu bénies":    "2 blessed scrolls of fire",
			"un grimoire de LUMIÈRE":   "spellbook of light",
			"3 torches":                "3 torches",
			"feu":                      "fire",
			"rune marquée ZELGO MER":   "scroll labeled ZELGO MER",
			"blessed spellbook of dig": "blessed spellbook of dig",
		},
		message.Chinese: {"2张受祝福的火卷轴": "2 blessed scrolls of fire", "神灯": "magic lamp", "一本挖掘魔法书": "spellbook of dig"},
	} {
		for typed, english := range wishes {
			if got, err := c.ParseWish(s, typed); err != nil || got != must(name.ParseWish(s, english)) {
				t.Errorf("%q: got %+v, %v", typed, got, err)
			}
		}
	}
}

func TestAPlayerCanWishForWhatAnInventoryShows(t *testing.T) {
	catalogues := []*message.Catalogue{message.English, message.Chinese, must(message.English.With(renamed)), translate(t, french)}
	rapid.Check(t, func(t *rapid.T) {
		s := randomScene(t, "")
		c, it := oneOf(s, catalogues...), randomItem(s, oneOf(s, classes...), "")
		*it.Common() = item.State{Count: it.Common().Count, Known: item.Knowledge{Look: true}}
		english, typed := message.English.Line(s, it), c.Line(s, it)
		want, wantErr := name.ParseWish(s, english)
		if got, err := c.ParseWish(s, typed); wantErr == nil && want.Doubt == nil && (err != nil || got != want) {
			t.Fatalf("%s: %q gives %+v, %v, but %q gives %+v", s.Rules.Name, typed, got, err, english, want)
		}
	})
}

func TestAFailedWishIsExplainedInTheCataloguesWords(t *testing.T) {
	s, c := sceneOf(), must(message.English.With(renamed))
	if wish, err := c.ParseWish(s, "rune of identfy"); err != nil || wish.Doubt == nil || strings.Contains(wish.Doubt.Error(), "scroll") {
		t.Errorf("got %+v, %v", wish, err)
	}
	for typed, cause := range map[string]error{"long sword": name.ErrOtherClass, "light": name.ErrAmbiguous} {
		if _, err := c.ParseWish(s, typed); !errors.Is(err, cause) || strings.Contains(err.Error(), "scroll") {
			t.Errorf("%q: %v", typed, err)
		}
	}
	for _, s := range []*item.Scene{nil, {}} {
		if _, err := c.ParseWish(s, "rune"); !errors.Is(err, item.ErrInvalid) {
			t.Errorf("an empty scene: %v", err)
		}
	}
}

func TestAPlayerWritesInTheCataloguesWords(t *testing.T) {
	runes := must(message.English.With(renamed))
	for typed, c := range map[string]*message.Catalogue{
		"rune of fire": runes, " Runes  of FIRE ": runes, "a rune of fire": runes, "fire": runes, "scroll of fire": runes,
		"rune de feu": translate(t, french), "une rune de feu": translate(t, french), "Feu": translate(t, french), "火卷轴": message.Chinese,
	} {
		s := sceneOf()
		s.Memory.Discover(item.Scroll.Of("fire"))
		s.Host = item.HostFunc(func(e item.Event) {
			if prompt, ok := e.(*event.Text); ok {
				c.Answer(s, prompt, typed)
			}
		})
		paper := scroll.Scroll{Kind: "blank paper"}
		if result := must(paper.Write(s, &marker.Marker{Charges: 50})); result.Made == nil || result.Made.Type().Kind != "fire" {
			t.Errorf("%q: %+v", typed, result)
		}
	}
}

func TestAnAnswerKeepsWordsThatItCannotTranslate(t *testing.T) {
	runes := must(message.English.With(renamed))
	for _, typed := range []string{"not a rune of fire", "rune of fire please"} {
		prompt := &event.Text{Notice: item.Notice{ID: notice.AskWrite, Item: &scroll.Scroll{Kind: "blank paper"}}}
		runes.Answer(sceneOf(), prompt, typed)
		expect(t, prompt.Answer, typed)
	}
}

func TestAnAnswerIsTranslatedOnlyWhereItNamesAKind(t *testing.T) {
	s, c := sceneOf(), translate(t, french)
	s.Memory.Call(item.Scroll.Of("identify"), "rune de feu")
	for typed, want := range map[string]string{
		"Rune de Feu": "Rune de Feu", // the player's own name for a kind
		"rune of foo": "foo", "bonjour": "bonjour", "lumière": "light",
	} {
		prompt := &event.Text{Notice: item.Notice{ID: notice.AskWrite, Item: &scroll.Scroll{Kind: "blank paper"}}}
		c.Answer(s, prompt, typed)
		expect(t, prompt.Answer, want)
	}
	prompt := &event.Text{Notice: item.Notice{ID: notice.AskSpecies}}
	translate(t, "noun/jackal = chacal\nscroll/fire = feu").Answer(s, prompt, "fire")
	expect(t, prompt.Answer, "fire")
	if kind, ok := c.FindKind(s.Rules, item.Scroll, "fire"); ok {
		t.Errorf("the English name of a kind that has a term finds %q", kind)
	}
}

func TestAWordForTwoKindsIsAmbiguousWithoutItsClass(t *testing.T) {
	c := translate(t, french+"book/fireball = feu")
	if _, err := c.ParseWish(sceneOf(), "feu"); !errors.Is(err, name.ErrAmbiguous) {
		t.Errorf("the error is %v", err)
	}
	if wish, err := c.ParseWish(sceneOf(), "rune de feu"); err != nil || wish.Kind != "fire" {
		t.Errorf("the wish is %+v, with the error %v", wish, err)
	}
}

func TestATermCountsOnlyAsAWholeWordOfTheNoun(t *testing.T) {
	c := translate(t, french)
	for _, typed := range []string{"prune de feu", "rune de feu bénissable", "dague named rune de feu"} {
		if wish, err := c.ParseWish(sceneOf(), typed); err == nil && wish.Kind == "fire" {
			t.Errorf("%q is read as %+v", typed, wish)
		}
	}
}

func TestAnAnswerNamesAMonsterAsTheGameDoes(t *testing.T) {
	c := translate(t, "noun/jackal = chacal")
	for typed, want := range map[string]string{"CHACAL": "jackal", "newt": "newt"} {
		prompt := &event.Text{Notice: item.Notice{ID: notice.AskSpecies}}
		c.Answer(nil, prompt, typed)
		expect(t, prompt.Answer, want)
	}
}

// Whatever a player types gives a wish or a ParseError.
func FuzzParseWish(f *testing.F) {
	for _, typed := range []string{"2 runes de feu bénies", "rune named \xff", "İ火卷轴", ""} {
		f.Add(typed)
	}
	s, c := sceneOf(), must(message.New("fr", must(message.Parse(french)), message.Chinese))
	f.Fuzz(func(t *testing.T, typed string) {
		var fault *name.ParseError
		if wish, err := c.ParseWish(s, typed); !errors.As(err, &fault) && wish.Class == "" {
			t.Errorf("got %+v, %v", wish, err)
		}
	})
}

func TestWordsWorkOnARulesetMadeFromNothing(t *testing.T) {
	s, c := sceneOf(), must(message.English.With(message.Lines{"noun/scroll": "rune"}))
	s.Rules = must(rules.Parse([]byte(`{"base": "none", "scrolls": {"rows": [{"kind": "insight", "frequency": 1}]}}`)))
	s = withTorch(s)
	if err := c.Check(s.Rules); err != nil {
		t.Error(err)
	}
	for typed, line := range map[string]string{"2 runes of insight": "2 runes of insight", "Torch": "a torch"} {
		expect(t, c.Line(s, must(loot.Grant(s, must(c.ParseWish(s, typed))))), line)
	}
}
