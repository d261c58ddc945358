package main

import (
	"testing"

	"github.com/inkwick/inkwick/item"
)

func TestNoWordIsMisspelt(t *testing.T) {
	for _, lang := range []string{"en", "fr"} {
		tb := sit(t, lang, 1)
		if err := tb.words.Check(tb.rules, "rat", "bat", "toad", "imp", "health", "energy"); err != nil {
			t.Error(err)
		}
	}
}

func TestFrenchHasTheRightGenders(t *testing.T) {
	tb := hall(t, "fr", item.Scroll.Of("mending"), item.Book.Of("slumber"), item.Lamp.Of("lantern"))
	tb.scene.Memory.Spells = nil
	tb.add(creature{Noun: "bat", At: tb.near(1, 0), HP: 1})
	wantText(t, tb.typeIn("use 1", "e", "use 4", "use 3"),
		"une torche (allumée)", "une lanterne", "une rune marquée", "un grimoire de foudre", "Vous allumez la torche.",
		"La chauve-souris vous mord.", "Vous frappez la chauve-souris.", "étudier le grimoire", "Vous lisez la rune")
}

func TestEffectsAreWordedInBothLanguages(t *testing.T) {
	for lang, want := range map[string][]string{
		"en": {"You are covered in frost.", "The rat takes ", " fire damage.", "You are invisible."},
		"fr": {"Vous buvez la potion.", "un effet de givre.", "Le rat subit ", " dégâts de feu.", "un effet d'invisibilité."},
	} {
		tb := hall(t, lang, item.Potion.Of("frost"))
		tb.sleeper(2, 0)
		cast := func(kind item.Kind) string { return "cast " + tb.words.Kind(item.Book.Of(kind)) }
		wantText(t, tb.typeIn("use 1", "use 3", cast("fireball"), "e", "wait", "wait", "wait", cast("shadow")), want...)
	}
}
