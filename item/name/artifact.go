package name

import (
	"errors"
	"strings"
	"unicode"

	"github.com/inkwick/inkwick/item"
)

// An artifact is a unique item of dNetHack. It has a name and a look of its own, and is of an ordinary kind.
type artifact struct {
	name string
	typ  item.Type
}

var (
	bookOfSecrets = item.Book.Of("secrets")

	artifacts = [...]artifact{
		{"Necronomicon", bookOfSecrets},
		{"Book of Lost Names", bookOfSecrets},
		{"Book of Infinite Spells", bookOfSecrets},
		{"Marauder's Map", item.Scroll.Of("magic mapping")},
	}
)

// hasArtifacts reports whether the ruleset has the kind that exists for the sake of artifacts.
func (p *parser) hasArtifacts() bool { return !p.wish && p.rules.Find(bookOfSecrets) != nil }

// artifact reads an artifact's name. The form stays [Unseen], because the line shows neither a look that other
// items have nor that the hero has identified their kind.
func (p *parser) artifact(text string) bool {
	name, _ := cutWord(strings.ReplaceAll(text, "’", "'"), "the")
	for _, a := range artifacts {
		if same(name, a.name) && p.hasArtifacts() && p.rules.Find(a.typ) != nil {
			p.Class, p.Kind, p.Form, p.Look, p.Name = a.typ.Class, a.typ.Kind, Unseen, "", text
			return true
		}
	}
	return false
}

// artifactByLook reads a line such as "parchment scroll named The Marauder's Map", whose noun could not be read.
// An artifact that is of no known kind counts as an item of another class.
func (p *parser) artifactByLook(noun, tail string, unread *ParseError) *ParseError {
	h, shape, _ := split(noun)
	if !errors.Is(unread, ErrUnknown) || h.class == "" || !p.hasArtifacts() {
		return unread
	}
	p.Class = h.class
	switch {
	case p.tail(tail) != nil:
		return unread
	case p.artifact(p.Name):
		return nil
	case p.Definite && isTitle(noun), shape == Described && isTitle(p.Name):
		return &ParseError{Err: ErrOtherClass, Word: noun}
	}
	return unread
}

// isTitle reports whether text has several words, and capitals as in "Book of Lost Names".
func isTitle(text string) bool {
	last := text[strings.LastIndexByte(text, ' ')+1:]
	return last != text && strings.IndexFunc(text, unicode.IsUpper) == 0 && strings.IndexFunc(last, unicode.IsUpper) == 0 &&
		strings.ContainsFunc(last, unicode.IsLower)
}
