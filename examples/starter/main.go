// Starter is a whole small game to copy: a dark cave, played line by line on standard input. Its items
// and spells are in rules.json, and its text is in the folder words. The file glue.go binds it to the library.
package main

import (
	"bufio"
	_ "embed"
	"flag"
	"io"
	"log"
	"math/rand/v2"
	"os"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
)

//go:embed rules.json
var rulesJSON []byte

// A game is a world, the library's view of it, and a player.
type game struct {
	world
	rules *rules.Ruleset
	scene *item.Scene
	pack  loot.Pack
	light loot.Lighting
	words *message.Catalogue
	in    *bufio.Scanner
	out   *log.Logger
}

func main() {
	lang := flag.String("lang", "en", "the language: en or fr")
	seed := flag.Uint64("seed", rand.Uint64(), "the seed of the cave and of all dice")
	flag.Parse()
	g, err := newGame(*lang, os.Stdin, os.Stdout)
	if err != nil {
		log.Fatal(err)
	}
	if err := g.start(*seed); err != nil {
		log.Fatal(err)
	}
	if err := g.play(); err != nil {
		log.Fatal(err)
	}
}

func newGame(lang string, in io.Reader, out io.Writer) (*game, error) {
	ruleset, err := rules.Parse(rulesJSON)
	if err != nil {
		return nil, err
	}
	words, err := language(lang)
	if err != nil {
		return nil, err
	}
	return &game{rules: ruleset, words: words, in: bufio.NewScanner(in), out: log.New(out, "", 0)}, nil
}
