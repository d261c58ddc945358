package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/scroll"
)

func TestEveryPhraseHasItsChinese(t *testing.T) {
	phrases := []string{blastWarning}
	files, _ := filepath.Glob("*.go")
	literal := regexp.MustCompile(`(?:\.tr\(|\.say\()("(?:[^"\\]|\\.)*")`)
	for _, file := range files {
		for _, match := range literal.FindAllSubmatch(contents(t, file), -1) {
			phrase, _ := strconv.Unquote(string(match[1]))
			phrases = append(phrases, phrase)
		}
	}
	for _, c := range commands() {
		phrases = append(phrases, c.help)
	}
	for _, condition := range shown {
		phrases = append(phrases, string(condition))
	}
	verb := regexp.MustCompile(`%[.\d]*[a-z%]`)
	for _, phrase := range phrases {
		if got := chinese[phrase]; got == "" || !slices.Equal(verb.FindAllString(got, -1), verb.FindAllString(phrase, -1)) {
			t.Errorf("%q is %q in Chinese", phrase, got)
		}
	}
	for phrase := range chinese {
		if !slices.Contains(phrases, phrase) {
			t.Errorf("nothing says %q", phrase)
		}
	}
}

func TestEveryNounHasItsChinese(t *testing.T) {
	for _, kind := range bestiary {
		if chineseNouns[kind.name] == "" {
			t.Errorf("the species %q has none", kind.name)
		}
	}
	for _, w := range wares {
		if chineseNouns[w.noun] == "" {
			t.Errorf("the ware %q has none", w.noun)
		}
	}
}

func TestLinesAgreeInNumber(t *testing.T) {
	p := hall(t)
	p.Level.at(p.Hero.At).Tile = altar
	p.keys("d" + p.key(p.holding(ofType(item.Scroll.Of(scroll.BlankPaper)))))
	p.expect(strings.HasSuffix(p.log[len(p.log)-1], "You see 2 uncursed scrolls of blank paper on the altar."), "a stack on the altar")
	p.keys("hl")
	p.shows("You find 2 uncursed scrolls of blank paper here.")

	for owed, want := range map[int]string{1: "You pay 1 zorkmid.", 2: "You pay 2 zorkmids."} {
		p := inShop(t, paper(scroll.Light, item.Uncursed))
		p.Hero.Stats[debt] = owed
		p.keys("p")
		p.shows(want)
	}
}

func TestWrapCountsCellsAndKeepsPunctuationWithItsWord(t *testing.T) {
	for text, want := range map[string]string{"You hit the newt.": "You hit |the |newt.", "你击中了。好": "你击中|了。好"} {
		if got := strings.Join(wrap(text, 8), "|"); got != want {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
}
