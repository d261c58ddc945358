package message_test

import (
	"errors"
	"regexp"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/spellbook/spell"
)

func TestAMonstersSpellIsNeverTheHeros(t *testing.T) {
	ailments := item.Conditions{item.Blind, item.Deaf, item.Sick, item.Slimed, item.Vomiting, item.Stoned, item.Fast}
	r := rules.NetHack500()
	r.Spell(item.Book.Of("healing")).Conditions = ailments
	for aim, wrong := range map[item.Point]*regexp.Regexp{
		{X: 4}:       regexp.MustCompile(`(?i)\byour?\b|你`),                      // at b, which is far from the hero
		{X: 1, Y: 4}: regexp.MustCompile(`(?i)your (own|spell)|you cast|你自己|你施`), // at the hero
	} {
		var told []string
		for _, row := range r.Books.Rows {
			for seed := range uint64(5) {
				a := trial.NewArena(r, rng.New(seed), ".a..b.+", "#.#####", "#.#####", "#.#####", "#@#####")
				for _, c := range ailments {
					a.Fighter('b').Timers.Add(c, item.Forever)
				}
				a.Then = func(e item.Event) { told = append(told, inEachLanguage(a.Scene, e)...) }
				err := spell.InvokeBy(a.Scene, a.Fighter('a').Monster(), item.Book.Of(row.Kind), aim)
				if err != nil && row.Use == rules.SpellBook && !errors.Is(err, item.ErrUnsupported) {
					t.Fatal(err)
				}
			}
		}
		if len(told) < 100 {
			t.Errorf("only %d lines were told", len(told))
		}
		if i := slices.IndexFunc(told, wrong.MatchString); i >= 0 {
			t.Errorf("a spell that was aimed at %v says %q", aim, told[i])
		}
	}
}

func inEachLanguage(s *item.Scene, e item.Event) (texts []string) {
	for _, words := range languages {
		if text := words.Text(s, e); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
