package message_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// translate returns a partial translation that falls back on English.
func translate(t *testing.T, text string) *message.Catalogue {
	t.Helper()
	c, err := message.New("xx", must(message.Parse(text)), message.English)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// everyText returns all that a catalogue can say of an item.
func everyText(t *testing.T, c *message.Catalogue, s *item.Scene, it item.Item) []string {
	texts := []string{c.Noun(s, it), c.Line(s, it), c.Kind(it.Type())}
	for _, id := range allIDs(t) {
		if hasLabel := it.Type().Class == item.Scroll; hasLabel || id != ids.ScrollMonsterReadsHeard {
			texts = append(texts, c.Text(s, &item.Notice{ID: id, Item: it, About: it.Type()}))
		}
	}
	return texts
}

func itemOf(t item.Type) item.Item { return must(loot.New(sceneOf(), t)) }

var renamed = message.Lines{"noun/scroll": "rune", "noun/spellbook": "opus", "noun/lamp": "orb", "noun/lantern": "beacon", "noun/marker": "chisel"}

func TestARenamedClassIsNeverCalledByItsOldName(t *testing.T) {
	trial.Slow(t)
	old := regexp.MustCompile(`(?i)scroll|book|lamp|lantern|marker|卷轴|书`)
	ownTerm := message.Chinese.Kind(item.Book.Of("Book of the Dead"))
	for i, c := range []*message.Catalogue{
		must(message.English.With(renamed)), must(message.New("xx", renamed, message.English)),
		must(message.Chinese.With(renamed)), must(message.New("xx", renamed, message.Chinese)),
	} {
		for _, hero := range []item.Condition{"", item.Blind, item.Hallucinating} {
			s := sceneOf(hero)
			for _, class := range classes {
				for _, row := range s.Rules.Rows(class) {
					it := itemOf(class.Of(row.Kind))
					texts := everyText(t, c, s, it)
					s.Memory.Discover(it.Type())
					for _, text := range append(texts, everyText(t, c, s, it)...) {
						if old.MatchString(strings.ReplaceAll(text, ownTerm, "")) {
							t.Fatalf("catalogue %d says %q", i, text)
						}
					}
				}
			}
		}
	}
}

func TestARenamedClassTakesItsOwnArticleAndPlural(t *testing.T) {
	s, c := sceneOf(), must(message.English.With(message.Lines{"noun/scroll": "amulet", "noun/book": "codex", "plural/book": "codices"}))
	s.Memory.Discover(item.Scroll.Of("fire"))
	seen := item.State{Count: 2, Known: item.Knowledge{Look: true}}
	expect(t, c.Line(s, &scroll.Scroll{Kind: "fire"}), "an amulet of fire")
	expect(t, c.Line(s, &scroll.Scroll{Kind: "fire", State: seen}), "2 amulets of fire")
	expect(t, c.Text(s, &item.Notice{ID: ids.ScrollAnnounce, Item: &scroll.Scroll{Kind: "fire"}}), "This is an amulet of fire!")
	expect(t, c.Noun(nil, &spellbook.Book{State: seen}), "codices")
}

func TestATranslationAndItsFallbackShareTermsAndPhrases(t *testing.T) {
	c := translate(t, `
		noun/lamp = lampe
		noun/jackal = chacal
		body/hand = main
		lamp.on = {@Yours} s'allume.
	`)
	light := &lamp.Lamp{Kind: "oil lamp"}
	expect(t, c.Text(nil, &item.Notice{ID: notice.LampOn, Item: light}), "Your lampe s'allume.")
	expect(t, c.Text(nil, &item.Notice{ID: notice.LampWield, Item: light}), "You take your lampe in your main.")
	jackal := item.Who{Monster: true, Noticed: true, Noun: "jackal"}
	expect(t, c.Text(nil, &item.Notice{ID: ids.ScrollAppease, Who: jackal}), "The chacal calms down.")
}

func TestLinesAskForTheAttributesOfTerms(t *testing.T) {
	c := translate(t, `
		noun/lamp [feminine] = Lampe
		noun/spellbook [Neuter, genitive: Buches] = Buch
		plural/spellbook = Bücher
		noun/scroll = Zettel
		noun/jackal [feminine] = Hyäne
		@der = {thing.feminine?die|{thing.neuter?das|der}}
		lamp.on = {@Der} {thing}, des {thing.genitive}, {things}{things.neuter?!}
		scroll.appease = {Creature.feminine?die|der} {creature}, {noun/lamp.feminine?die|der} {noun/lamp}
	`)
	on := func(it item.Item) string { return c.Text(nil, &item.Notice{ID: notice.LampOn, Item: it}) }
	expect(t, on(&lamp.Lamp{}), "Die Lampe, des Lampe, Lampe")
	expect(t, on(&scroll.Scroll{}), "Der Zettel, des Zettel, Zettel")
	expect(t, on(&spellbook.Book{State: item.State{Count: 2}}), "Das Buch, des Buches, Bücher!")
	expect(t, c.Text(nil, &item.Notice{ID: ids.ScrollAppease, Who: item.Who{Noun: "jackal"}}), "Die Hyäne, die Lampe")

	c = must(message.New("de", c.Lines(), message.English))
	expect(t, on(&spellbook.Book{}), "Das Buch, des Buches, Buch!")
	c = must(c.With(message.Lines{"noun/spellbook": "Band"}))
	expect(t, on(&spellbook.Book{State: item.State{Count: 2}}), "Der Band, des Band, Bands")
}

func withTorch(s *item.Scene) *item.Scene {
	s.Rules.Lamps.Rows = append(s.Rules.Lamps.Rows, rules.LampRow{
		Row: rules.Row{Kind: "torch", Traits: rules.Traits{rules.BurnsAway, rules.Stacks}}, Power: rules.PowerOil, NewFuel: rules.Span{Base: 100},
	})
	return s
}

func TestEachLightIsCalledByItsOwnName(t *testing.T) {
	s := withTorch(sceneOf())
	torches := &lamp.Lamp{Kind: "torch", State: item.State{Count: 3}}
	for _, text := range everyText(t, message.English, s, torches) {
		if text = strings.ReplaceAll(text, "burning oil lamp", ""); strings.Contains(text, "lamp") || strings.Contains(text, "lantern") {
			t.Errorf("a torch: %q", text)
		}
	}
	expect(t, message.English.Line(s, torches), "3 torches")
	expect(t, message.English.Text(s, &item.Notice{ID: notice.LampOn, Item: torches}), "You light your torch.")
	for _, key := range []string{"lamp/torch", "noun/torch"} {
		c := translate(t, key+" [feminine] = torche\nlamp.on = {thing.feminine?La|Le} {thing}.")
		expect(t, c.Line(s, torches), "3 torches")
		expect(t, c.Text(s, &item.Notice{ID: notice.LampOn, Item: torches}), "La torche.")
		expect(t, c.Text(s, &item.Notice{ID: notice.LampOn, Item: &lamp.Lamp{Kind: "brass lantern"}}), "Le lantern.")
	}
}

func TestAGameWithoutCursesNeverSaysUncursed(t *testing.T) {
	s, none := sceneOf(), rules.Beatitudes{Uncursed: 1}
	known := item.State{Known: item.Knowledge{Look: true, Beatitude: true}}
	items := []item.Item{&scroll.Scroll{Kind: "fire", State: known}, &lamp.Lamp{Kind: "oil lamp", State: known}, &item.Gear{State: known}}
	for _, it := range items {
		if line := message.English.Line(s, it); !strings.Contains(line, "uncursed") {
			t.Errorf("with curses: %q", line)
		}
	}
	s.Rules.Books.Beatitudes, s.Rules.Scrolls.Beatitudes, s.Rules.Lamps.Beatitudes = none, none, none
	for _, it := range items {
		text := strings.Join(append(everyText(t, message.English, s, it), everyText(t, message.Chinese, s, it)...), "\n")
		if found := regexp.MustCompile(`.*(uncursed|未诅咒).*`).FindString(text); found != "" {
			t.Errorf("without curses: %q", found)
		}
	}
}
