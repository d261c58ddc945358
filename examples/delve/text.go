package main

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
)

const logLength = 50

// A language has the library's words and the game's own.
type language struct {
	words   *message.Catalogue
	phrases map[string]string // by their English; nil for English itself
}

func languageOf(tag string) (language, error) {
	words, err := message.Lookup(tag)
	if err != nil || words != message.Chinese {
		return language{words: words}, err
	}
	// The library's sentences name the game's monsters and gear too.
	nouns := message.Lines{}
	for noun, term := range chineseNouns {
		nouns[notice.ID("noun/"+noun)] = term
	}
	words, err = words.With(nouns)
	return language{words, chinese}, err
}

// tr translates a phrase of the game's own, and fills it in.
func (l language) tr(phrase string, args ...any) string {
	format, ok := l.phrases[phrase]
	if !ok {
		format = phrase
	}
	return fmt.Sprintf(format, args...)
}

// money words an amount of gold.
func (l language) money(amount int) string {
	if amount == 1 {
		return l.tr("1 zorkmid")
	}
	return l.tr("%d zorkmids", amount)
}

// hints lists some answers to a prompt for text.
func (g *game) hints(prompt *item.Notice) []row {
	var words []string
	switch prompt.ID {
	case notice.AskSpecies, notice.AskClass:
		for _, kind := range bestiary {
			words = append(words, string(kind.symbol)+" "+g.words.Term(kind.name))
		}
	case notice.AskWrite:
		for _, t := range g.scene.Memory.Discoveries {
			if least, most := marker.Cost(g.scene.Rules, t); most > 0 && t.Class == prompt.Item.Type().Class {
				words = append(words, g.tr("%s (%d-%d ink)", g.words.Kind(t), least, most))
			}
		}
	}
	return plainRows(words[:min(len(words), pageRows)])
}

func (g *game) say(phrase string, args ...any) { g.tell(g.tr(phrase, args...)) }

// tell adds a sentence to the log.
func (g *game) tell(text string) {
	switch {
	case text == "":
	case g.fresh && g.phrases == nil:
		g.log[len(g.log)-1] += " " + text
	case g.fresh:
		g.log[len(g.log)-1] += text
	default:
		g.log, g.fresh = append(g.log[max(len(g.log)-logLength, 0):], text), true
	}
}

// logLines returns the last n lines of the log.
func (g *game) logLines(n, width int) (lines []string) {
	for _, paragraph := range g.log[max(len(g.log)-n, 0):] {
		lines = append(lines, wrap(paragraph, width)...)
	}
	return lines[max(len(lines)-n, 0):]
}

// wrap breaks text where its language allows, into lines of at most so many cells.
func wrap(text string, width int) (lines []string) {
	var line, word string
	for state := -1; text != ""; line += word {
		word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		if uniseg.StringWidth(line+strings.TrimRight(word, " ")) > width {
			lines, line = append(lines, line), ""
		}
	}
	return append(lines, line)
}

// pad fills text up to so many cells.
func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-uniseg.StringWidth(text), 0))
}

// clip cuts text down to so many cells.
func clip(text string, width int) string {
	runes := []rune(text)
	for uniseg.StringWidth(string(runes)) > width {
		runes = runes[:len(runes)-1]
	}
	return string(runes)
}
