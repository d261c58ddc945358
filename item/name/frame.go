package name

import (
	"strings"
)

// This file reads what a game puts before an item in a line.

// unframe drops the inventory letter or the words that lead up to the item.
func (p *parser) unframe(text string) string {
	if text, p.framed = cutWord(text, "you see here", "you feel here"); p.framed || len(text) < 3 {
		return text
	}
	if letter := text[0]; isLetter(letter) || letter == '$' || letter == '#' {
		// A menu marks a chosen item with "+" and a part of a stack with "#", or shows the class's symbol.
		rest, found := cutPrefix(text[1:], " - ", " + ", " # ", ") ", "- ", ": ")
		if !found && text[1] == ' ' {
			rest, found = cutSymbol(text[2:])
		}
		if found {
			p.Letter, p.framed, text = rune(letter), true, rest
		}
	}
	if p.framed || !p.wish {
		text, _ = cutSymbol(text)
	}
	return text
}

// cutSymbol drops the map symbol of an item's class, which some menus show before the count or article.
func cutSymbol(text string) (rest string, found bool) {
	if len(text) < len("? a") || text[1] != ' ' || strings.IndexByte("?+()[!/=\"%*$`_", text[0]) < 0 {
		return text, false
	}
	if _, article := cutWord(text[2:], "a", "an", "the"); article || isDigit(text[2]) {
		return text[2:], true
	}
	return text, false
}

// isHeading reports whether text is the name of a class, perhaps with its symbol or its weight.
func isHeading(text string) bool {
	rest, found := cutPrefix(text, "scrolls", "spellbooks")
	if !found {
		return false
	}
	rest = strings.Trim(rest, ` :()[]{}'"?+`)
	return rest == "" || allDigits(rest) || isWeight(rest)
}
