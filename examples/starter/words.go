package main

import (
	_ "embed"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
)

var (
	//go:embed words/en.txt
	englishText string
	//go:embed words/fr.txt
	frenchText string
)

// language returns the game's words in the language of a tag, such as "fr".
func language(tag string) (*message.Catalogue, error) {
	en, err := message.Parse(englishText)
	if err != nil {
		return nil, err
	}
	english, err := message.English.With(en)
	if err != nil {
		return nil, err
	}
	fr, err := message.Parse(frenchText)
	if err != nil {
		return nil, err
	}
	french, err := message.New("fr", fr, english)
	if err != nil {
		return nil, err
	}
	return message.Lookup(tag, english, french)
}

// say prints one of the game's own lines, whose ids start with "game.".
func (g *game) say(line item.Notice) { g.out.Println(g.words.Text(g.scene, &line)) }
