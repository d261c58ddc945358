package message

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/inkwick/inkwick/internal/engine/table"
	libwords "github.com/inkwick/inkwick/internal/spelling"
)

// This file has the terms for the kinds of a game's own classes, such as "wand/sparks".

// isGamesClass reports whether the first word of a key can only be a class of the game's own.
func (g glossary) isGamesClass() bool {
	return g != "" && !strings.ContainsAny(string(g), ".@*:") && !firstWords()[string(g)]
}

// firstWords are the words that the library's own keys start with.
var firstWords = sync.OnceValue(func() map[string]bool {
	words := map[string]bool{}
	for _, word := range glossaries {
		words[word] = true
	}
	for _, row := range table.All() {
		word, _, _ := strings.Cut(string(row.ID), "/")
		words[word] = true
	}
	return words
})

// checkClasses tells a class of the game's own from a misspelt prefix by the term for its noun.
func (c *Catalogue) checkClasses() (faults []error) {
	for _, t := range c.own().sortedTerms() {
		class := string(t.glossary)
		if !t.glossary.isGamesClass() || slices.Contains(libwords.Class.Words(), class) {
			continue
		}
		if _, named := c.find(nouns.of(class)); !named {
			faults = append(faults, lineError(t.key(),
				fmt.Errorf("no such event, and not a phrase or a term: if %q is a class of the game's, add %q", class, "noun/"+class)))
		}
	}
	return faults
}
