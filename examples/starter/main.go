// Starter is a whole small game to copy: a dark cave, played line by line on standard input. Its items
// and spells are in rules.json, and its text is in the folder words.
package main

import (
	"bufio"
	"cmp"
	_ "embed"
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"github.com/inkwick/inkwick/item/message"
)

var (
	//go:embed rules.json
	rulesJSON []byte
	//go:embed words/en.txt
	englishText string
	//go:embed words/fr.txt
	frenchText string
)

func main() {
	lang := flag.String("lang", "en", "the language: en or fr")
	seed := flag.Uint64("seed", rand.Uint64(), "the seed of the cave and of all dice")
	flag.Parse()
	words, err := language(*lang)
	if err != nil {
		log.Fatal(err)
	}
	g := &game{words: words, in: bufio.NewScanner(os.Stdin), out: log.New(os.Stdout, "", 0)}
	g.start(*seed)
	if g.play(); g.err != nil {
		log.Fatal(g.err)
	}
}

func language(tag string) (*message.Catalogue, error) {
	en, errEn := message.Parse(englishText)
	english, errEnglish := message.English.With(en)
	fr, errFr := message.Parse(frenchText)
	french, errFrench := message.New("fr", fr, english)
	words, err := message.Lookup(tag, english, french)
	return words, cmp.Or(errEn, errEnglish, errFr, errFrench, err)
}
