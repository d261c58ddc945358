package message_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
)

func speak(t *testing.T, tag, text string) *message.Catalogue {
	t.Helper()
	lines, err := message.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	c, err := message.New(tag, lines, message.English)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func fireScrolls(count int) *scroll.Scroll {
	known := item.Knowledge{Look: true, Beatitude: true}
	return &scroll.Scroll{Kind: "fire", State: item.State{Count: count, Beatitude: item.Blessed, Known: known}}
}

func knowsFire() *item.Scene {
	s := sceneOf()
	s.Memory.Discover(item.Scroll.Of("fire"))
	return s
}

const russianLines = `
	noun/scroll [few: свитка, many: свитков, other: свитки, genitive: свитка, genitive.other: свитков] = свиток
	noun/lamp [accusative: лампу] = лампа
	noun/jackal [genitive: шакала] = шакал
	scroll/fire = огня
	state/blessed [other: благословенных] = благословенный
	@noun = {things}{of-kind? {kind}}
	@line = {stack?{count} }{beatitude?{beatitude} }{@noun}
	@who = {creature}
	lamp.on = Вы зажигаете {@noun.accusative}.
	scroll.read = Вы читаете {things.accusative.other}.
	fire.destroys/burns = {lost.one?Сгорает|Сгорают} {lost} из {count} {@noun.genitive}.
	shop.fee = С вас {n} {n.one?монета|{n.few?монеты|монет}}.
	scroll.appease = Гнев {@who.genitive} утихает.`

const polishLines = `
	noun/scroll [few: zwoje, many: zwojów, other: zwoje, genitive: zwoju, genitive.other: zwojów] = zwój
	noun/lamp [accusative: lampę] = lampa
	noun/jackal [genitive: szakala] = szakal
	scroll/fire = ognia
	state/blessed [few: poświęcone, many: poświęconych] = poświęcony
	@noun = {things}{of-kind? {kind}}
	@line = {stack?{count} }{beatitude?{beatitude} }{@noun}
	lamp.on = Zapalasz {@noun.accusative}.
	scroll.read = Czytasz {things.accusative.other}.
	fire.destroys/burns = {lost.few?Płoną|Płonie} {lost} z {count} {@noun.genitive}.
	shop.fee = Płacisz {n} {n.one?monetę|{n.few?monety|monet}}.
	scroll.appease = Gniew {creature.genitive} mija.`

const germanLines = `
	noun/scroll [other: Zauber, dative.other: Zaubern] = Zauber
	noun/lamp [feminine] = Lampe
	noun/jackal [genitive: Schakals] = Schakal
	scroll/fire = des Feuers
	state/blessed [other: gesegnete] = gesegneter
	@noun = {things}{of-kind? {kind}}
	@line = {stack?{count}|ein} {beatitude?{beatitude} }{@noun}
	@der = {thing.feminine?die|{case.accusative?den|der}} {thing}
	@who = {case.genitive?des|der} {creature}
	lamp.on = Du zündest {@der.accusative} an.
	scroll.read = Du liest {@der.accusative}.
	fire.destroys/burns = {lost} von {count} {@noun.dative} {lost.one?verbrennt|verbrennen}.
	shop.fee = Das kostet {n} {n.one?Münze|Münzen}.
	scroll.appease = Der Zorn {@who.genitive} legt sich.`

const frenchLines = `
	noun/scroll = parchemin
	noun/lamp [feminine] = lampe
	noun/jackal = chacal
	scroll/fire = union
	state/blessed [other: bénis] = béni
	@noun = {things}{of-kind? {vowel?d'|de }{kind}}
	@line = {stack?{count}|un} {@noun}{beatitude? {beatitude}}
	@le = {vowel?l'|{thing.feminine?la |le }}{thing}
	lamp.on = Vous allumez {@le}.
	scroll.read = Vous lisez {@le}.
	fire.destroys/burns = {lost} des {count} {@noun} {lost.one?brûle|brûlent}.
	shop.fee = Cela coûte {n} pièce{n.one?|s}.
	scroll.appease = Le {creature} se calme.`

func TestFourLanguages(t *testing.T) {
	for tag, c := range map[string]struct{ text, lines, messages string }{
		"ru": {
			russianLines,
			"благословенный свиток огня; 2 благословенных свитка огня; 5 благословенных свитков огня; " +
				"21 благословенный свиток огня; 22 благословенных свитка огня",
			"Вы зажигаете лампу. Вы читаете свиток. Сгорают 2 из 3 свитков огня. С вас 21 монета. Гнев шакала утихает.",
		},
		"pl-PL": {
			polishLines,
			"poświęcony zwój ognia; 2 poświęcone zwoje ognia; 5 poświęconych zwojów ognia; " +
				"21 poświęconych zwojów ognia; 22 poświęcone zwoje ognia",
			"Zapalasz lampę. Czytasz zwój. Płoną 2 z 3 zwojów ognia. Płacisz 21 monet. Gniew szakala mija.",
		},
		"de_DE.UTF-8": {
			germanLines,
			"ein gesegneter Zauber des Feuers; 2 gesegnete Zauber des Feuers; 5 gesegnete Zauber des Feuers; " +
				"21 gesegnete Zauber des Feuers; 22 gesegnete Zauber des Feuers",
			"Du zündest die Lampe an. Du liest den Zauber. 2 von 3 Zaubern des Feuers verbrennen. Das kostet 21 Münzen. " +
				"Der Zorn des Schakals legt sich.",
		},
		"fr": {
			frenchLines,
			"un parchemin d'union béni; 2 parchemins d'union bénis; 5 parchemins d'union bénis; " +
				"21 parchemins d'union bénis; 22 parchemins d'union bénis",
			"Vous allumez la lampe. Vous lisez le parchemin. 2 des 3 parchemins d'union brûlent. Cela coûte 21 pièces. Le chacal se calme.",
		},
	} {
		t.Run(tag, func(t *testing.T) {
			first, s := speak(t, tag, c.text), knowsFire()
			if err := first.Check(s.Rules, "jackal"); err != nil {
				t.Error(err)
			}
			for _, words := range []*message.Catalogue{first, must(message.New(tag, first.Lines(), message.English))} {
				var lines, messages []string
				for _, count := range []int{1, 2, 5, 21, 22} {
					line := words.Line(s, fireScrolls(count))
					lines = append(lines, line)
					if wish, err := words.ParseWish(s, line); err != nil || wish.Kind != "fire" || wish.Count != count || wish.Beatitude != item.Blessed {
						t.Errorf("%q is the wish %+v, with the error %v", line, wish, err)
					}
				}
				for _, e := range []item.Event{
					&item.Notice{ID: notice.LampOn, Item: &lamp.Lamp{Kind: "oil lamp"}},
					&item.Notice{ID: notice.ScrollRead, Item: fireScrolls(1)},
					&event.Lose{Count: 2, Notice: item.Notice{ID: ids.FireBurns, Item: fireScrolls(1)}},
					&item.Notice{ID: ids.ShopFee, N: 21},
					&item.Notice{ID: ids.ScrollAppease, Who: item.Who{Monster: true, Noticed: true, Noun: "jackal"}},
				} {
					messages = append(messages, words.Text(s, e))
				}
				expect(t, strings.Join(lines, "; "), c.lines)
				expect(t, strings.Join(messages, " "), c.messages)
			}
		})
	}
}

func TestALineAsksForTheCategoryOfANumber(t *testing.T) {
	const lines = `
		@line = {count} {count.few?свитка|{count.many?свитков|свиток}}{many?!}
		shop.fee = {n.zero?zero}{n.one?one}{n.two?two}{n.few?few}{n.many?many}{n.other?other}`
	for count, want := range map[int]string{1: "1 свиток", 2: "2 свитка!", 5: "5 свитков!", 11: "11 свитков!", 21: "21 свиток!"} {
		expect(t, speak(t, "ru", lines).Line(nil, fireScrolls(count)), want)
	}
	for tag, want := range map[string]string{
		"ru": "many one few few many many", "ar": "zero one two few many many", "fr": "one one other other other other",
		"en-GB": "other one other other other other", "ja": "other other other other other other",
	} {
		var got []string
		for _, n := range []int{0, 1, 2, -3, 11, math.MinInt32 + 1} {
			got = append(got, speak(t, tag, lines).Text(nil, &item.Notice{ID: ids.ShopFee, N: n}))
		}
		expect(t, strings.Join(got, " "), want)
	}
	if _, err := message.New("russian", must(message.Parse(lines)), message.English); !errors.Is(err, message.ErrLine) {
		t.Errorf("a tag that names no language has categories: %v", err)
	}
	if err := speak(t, "fr", lines).Check(rules.NetHack500()); !strings.Contains(fmt.Sprint(err), `no plural category "few"`) {
		t.Errorf("French has few: %v", err)
	}
}

func TestAWordWithNoPluralGetsAnSOnlyInLatinScript(t *testing.T) {
	for _, c := range [][3]string{
		{"ru", "свиток", "свиток"}, {"el", "πάπυρος", "πάπυρος"}, {"ja", "巻物", "巻物"}, {"xx", "свиток", "свиток"},
		{"fr", "rune", "runes"}, {"fr", "clé", "clés"}, {"fr", "roman", "romans"}, {"fr", "papyrus", "papyrus"}, {"en", "leaf", "leaves"},
	} {
		expect(t, speak(t, c[0], "noun/scroll = "+c[1]).Noun(nil, fireScrolls(2)), c[2])
	}
	// A word that the translation lacks is English, and so is its number.
	expect(t, speak(t, "ru", "").Noun(nil, fireScrolls(21)), "scrolls")
}

func TestAFormMayComeFromThePluralsTerm(t *testing.T) {
	c := speak(t, "ru", `
		noun/scroll [Few.Dative: свиткам, few: свитка, dative.one: свитку] = свиток
		plural/scroll [instrumental: свитками] = свитков
		@noun = {things}, {things.dative}, {things.instrumental}`)
	for count, want := range map[int]string{
		1: "свиток, свитку, свиток", 2: "свитка, свиткам, свитками", 5: "свитков, свитков, свитками", 21: "свиток, свитку, свиток",
	} {
		expect(t, c.Noun(nil, fireScrolls(count)), want)
	}
}

func TestAPhraseHandsItsCaseDown(t *testing.T) {
	c := speak(t, "de", `
		noun/lamp [dative: D, genitive: G, dative.weak: DW, weak: W] = N
		@inner = {thing}
		@outer = {@inner} {@inner.genitive} {thing.genitive} {thing.weak}
		@own = plain
		@own.dative = special {thing}
		lamp.on = {@outer.dative} {thing} {@Own.dative} {@own.genitive}`)
	expect(t, c.Text(nil, &item.Notice{ID: notice.LampOn, Item: &lamp.Lamp{}}), "D G G DW N Special D plain")
}

func TestAVowelGoesByTheLanguageOfItsLine(t *testing.T) {
	c := speak(t, "fr", "noun/lamp = unité\n noun/scroll = honneur\n lamp.on = {vowel?l'|la }{thing}, {@one}")
	expect(t, c.Text(nil, &item.Notice{ID: notice.LampOn, Item: &lamp.Lamp{}}), "l'unité, a unité")
}

func TestAMalformedKeyIsRefused(t *testing.T) {
	for _, key := range []string{
		"noun/scroll [feminine singular]", "noun/scroll [feminine", "noun/scroll feminine]", "noun/scroll [a] [b]", "noun/scroll [a] b",
		"noun/scroll [a; b]", "noun/scroll [genitive:]", "noun/scroll [few: a many: b]", "noun/scroll [a, A]", "noun/scroll [2: a]",
		"noun/scroll [genitive=x]", "noun/ [feminine]", "noun/", "noun/[a]",
		"noun/scroll (feminine)", "noun/scroll (few: a)", "noun/scroll {f}", "noun//scroll", "noun/scroll:",
	} {
		if _, err := message.English.With(must(message.Parse(key + " = rune"))); !errors.Is(err, message.ErrLine) {
			t.Errorf("%q: %v", key, err)
		}
	}
	for _, key := range []string{"Noun / Scroll", "noun/scroll[feminine,]", "noun/\u00a0scroll  [ ]"} {
		expect(t, speak(t, "fr", key+" = rune").Term("scroll"), "rune")
	}
	c := speak(t, "fr", `book/fire  \[II\] [masculine] = feu`)
	expect(t, must(message.New("fr", c.Lines(), c)).Kind(item.Book.Of("Fire [II]")), "feu")
}

func TestACatalogueReadsAlikeHoweverItWasSaved(t *testing.T) {
	want := fmt.Sprint(must(message.Parse(frenchLines)))
	for _, end := range []string{"\r", "\r\n", " \t\n\n"} {
		expect(t, fmt.Sprint(must(message.Parse("\ufeff# Français"+strings.ReplaceAll(frenchLines, "\n", end)))), want)
	}
	apart := strings.NewReplacer("é", "e\u0301").Replace
	expect(t, fmt.Sprint(must(message.Parse(apart(frenchLines)))), want)
	expect(t, speak(t, "fr", "potion/café (noir) = moka").Kind(item.Potion.Of(item.Kind(apart("café (noir)")))), "moka")
	if wish, err := speak(t, "fr", frenchLines).ParseWish(knowsFire(), apart("parchemin béni")); err != nil || wish.Beatitude != item.Blessed {
		t.Errorf("the wish is %+v, with the error %v", wish, err)
	}
	for _, text := range []string{"#\nnoun/health = sant\xe9", "\n\x00a\x00=\x00"} {
		if _, err := message.Parse(text); !errors.Is(err, message.ErrLine) || !strings.Contains(err.Error(), "row 2: the text is not UTF-8") {
			t.Errorf("%q: %v", text, err)
		}
	}
	if _, err := message.English.With(message.Lines{"noun/health": "sant\xe9"}); !errors.Is(err, message.ErrLine) {
		t.Errorf("With: %v", err)
	}
}

func TestTheCatalogueOfAFailedLookupIsEnglish(t *testing.T) {
	failed, _ := message.Lookup("tlh")
	say := func(c *message.Catalogue) string {
		s, prompt := knowsFire(), &event.Text{Notice: item.Notice{ID: "ask/write", Item: fireScrolls(1)}}
		c.Answer(s, prompt, "scroll of fire")
		wish, err := c.ParseWish(s, "2 scrolls of fire")
		on := &item.Notice{ID: notice.LampWield, Item: &lamp.Lamp{}}
		return fmt.Sprint(c.Tag(), c.Text(s, on), c.WithBody(message.Body{Hand: "paw"}).Text(s, on), must(c.With(nil)).Text(s, on),
			c.Line(s, fireScrolls(2)), c.Noun(s, fireScrolls(2)), c.Option(event.Cover), c.Ward("eye"), len(c.Lines()), c.Check(s.Rules),
			prompt.Answer, wish, err)
	}
	expect(t, say(failed), say(message.English))
}

func TestLookupFindsTheNearestLanguage(t *testing.T) {
	own := []*message.Catalogue{
		speak(t, "zh-TW", ""), speak(t, "pt-PT", ""), speak(t, "pt-BR", ""), speak(t, "he", ""), speak(t, "de", ""), speak(t, "Pirate", ""),
		speak(t, "en", ""),
	}
	for tag, want := range map[string]*message.Catalogue{
		"zh-Hant": own[0], "zh_HK": own[0], "zh": message.Chinese, "zh-Hans-SG": message.Chinese, "pt-AO": own[1], "pt": own[2],
		"iw": own[3], "de_AT@euro": own[4], "deu": own[4], "pirate": own[5], "en_US.UTF-8": own[6], "und": nil, "C": nil, "cy": nil,
	} {
		if got, err := message.Lookup(tag, own...); got != want || (err == nil) != (want != nil) {
			t.Errorf("%q finds %q, with the error %v", tag, got.Tag(), err)
		}
	}
}
