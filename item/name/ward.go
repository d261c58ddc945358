package name

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
)

// signs has a word from the name of each sign that a scroll of ward can bear.
var signs = []string{"ward", "acheron", "cat lord", "elder sign", "eye", "garuda", "hamsa", "heptagram", "hexagram", "pentagram", "queen"}

// ward reads dNetHack's name for a scroll of ward, which gives its sign: "a pentagram", "an unknown ward".
func (p *parser) ward(class item.Class, name string) bool {
	if class != item.Scroll || p.wish {
		return false
	}
	words := " " + strings.ToLower(name) + " "
	hasSign := func(sign string) bool { return strings.Contains(words, " "+sign+" ") }
	// A longer text is a sentence about the scroll, unless it starts as the name of a sign does.
	_, article := cutWord(name, "a", "an", "the", "unknown", "sign", "circle", "wings", "cartouche", "elder", "hamsa")
	return (article || slices.Contains(signs, strings.TrimSpace(words))) && slices.ContainsFunc(signs, hasSign) && p.kind(class, "ward")
}
