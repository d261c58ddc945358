package message_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

func allIDs(t *testing.T) []notice.ID { return trial.AllIDs(t, "../..") }

var (
	englishSentence = regexp.MustCompile(`^[A-Z0-9].*[.!?]"?$`)
	chineseSentence = regexp.MustCompile(`\p{Han}.*[。！？]”?$`)
	leftover        = regexp.MustCompile(`[{|}\\@%]|  | [.,!?]|""|“”`)
	latin           = regexp.MustCompile(`[a-z]`)
)

type failer interface {
	Errorf(format string, args ...any)
}

// checkSentence accepts silence. With strict, it also looks for the gaps of an empty value.
func checkSentence(t failer, c *message.Catalogue, id notice.ID, text string, strict bool) {
	shape := englishSentence
	if c == message.Chinese {
		shape = chineseSentence
	}
	if text != "" && !shape.MatchString(text) || strict && leftover.MatchString(text) {
		t.Errorf("%s %s: %q", c.Tag(), id, text)
	}
}

func TestEveryEventHasALineInBothLanguages(t *testing.T) {
	english, ids := message.English.Lines(), allIDs(t)
	for _, id := range ids {
		if _, ok := english[id]; !ok {
			t.Errorf("%s has no English line, not even an empty one", id)
		}
		for _, hero := range []item.Condition{"", item.Blind, item.Deaf, item.Hallucinating} {
			s := sceneOf(hero)
			e := &item.Notice{ID: id, Item: &scroll.Scroll{Kind: "fire"}, About: item.Book.Of("dig"), Word: "W", N: 2}
			en, zh := message.English.Text(s, e), message.Chinese.Text(s, e)
			if (en == "") != (zh == "") || latin.MatchString(zh) {
				t.Errorf("%s, hero %q: %q, but %q", id, hero, en, zh)
			}
			checkSentence(t, message.English, id, en, true)
			checkSentence(t, message.Chinese, id, zh, true)
		}
	}
	for key := range english {
		glossary, _, _ := strings.Cut(string(key), "/")
		if !slices.Contains(ids, key) && key[0] != '@' && !slices.Contains([]string{"plural", "option", "ward", "condition", "stat"}, glossary) {
			t.Errorf("%s has a line, but is no id", key)
		}
	}
}

func TestEveryNameOfEveryRulesetIsInChinese(t *testing.T) {
	zh := message.Chinese
	for _, r := range rulesets() {
		words := []string{zh.Option(event.Contents), zh.Option(event.Cover)}
		for _, class := range []item.Class{item.Book, item.Scroll, item.Lamp, item.Marker, item.Potion} {
			var kinds []string
			for _, row := range r.Rows(class) {
				kinds = append(kinds, zh.Kind(class.Of(row.Kind)))
				words = append(words, zh.Look(row.Look))
			}
			words = append(words, distinct(t, kinds)...)
		}
		covers := map[rules.Look]bool{}
		var translated []string
		for _, cover := range r.Books.Covers {
			if !covers[cover.Look] {
				translated = append(translated, zh.Look(cover.Look))
			}
			covers[cover.Look] = true
		}
		for _, row := range r.Books.Rows {
			words = append(words, zh.School(row.School))
		}
		for _, word := range append(words, distinct(t, translated)...) {
			if latin.MatchString(word) {
				t.Errorf("%s: %q has no Chinese", r.Name, word)
			}
		}
	}
}

func distinct(t *testing.T, words []string) []string {
	t.Helper()
	if len(slices.Compact(slices.Sorted(slices.Values(words)))) != len(words) {
		t.Errorf("two of these are the same: %q", words)
	}
	return words
}

func TestEveryWardHasAName(t *testing.T) {
	s := item.NewScene(rng.New(1))
	s.Rules = rules.DNetHack()
	seen := map[item.Ward]bool{"": true}
	for range 5000 {
		book, err := spellbook.Random(s)
		if err != nil {
			t.Fatal(err)
		}
		if seen[book.Ward] {
			continue
		}
		seen[book.Ward] = true
		en, zh := message.English.Ward(book.Ward), message.Chinese.Option(event.Option(book.Ward))
		if !strings.HasPrefix(en, "the ") || latin.MatchString(zh) {
			t.Errorf("%s is %q and %q", book.Ward, en, zh)
		}
	}
	if len(seen) != 1+14 {
		t.Errorf("met only %v", seen)
	}
}

func TestLookup(t *testing.T) {
	taiwan, err := message.New("zh-TW", nil, message.Chinese)
	if err != nil {
		t.Fatal(err)
	}
	for tag, want := range map[string]*message.Catalogue{
		"en": message.English, "EN": message.English, "en_US.UTF-8": message.English,
		"zh-CN": message.Chinese, "zh_cn": message.Chinese, "ZH_tw": taiwan, "": nil, "fr": nil,
	} {
		got, err := message.Lookup(" "+tag, nil, taiwan)
		if got != want || errors.Is(err, message.ErrLanguage) != (want == nil) {
			t.Errorf("%q: found %t, error %v", tag, got != nil, err)
		}
	}
}
