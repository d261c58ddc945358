package message

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"
)

// files has a folder for each language, with a file for each topic.
//
//go:embed lines
var files embed.FS

// model returns the English lines, whose keys are the events that exist.
var model = embedded("en")

// The languages that come with the library. Each is loaded when it is first used.
var (
	// English has the tag "en". Where the NetHack wiki quotes a message, English has that exact
	// message.
	English = &Catalogue{tag: "en", load: model}

	// Chinese is Simplified Chinese, with the tag "zh-CN". It uses the Chinese NetHack wiki's terms
	// for items and spells.
	Chinese = &Catalogue{tag: "zh-CN", load: embedded("zh-CN")}
)

// Lookup returns the catalogue that best fits a language tag or a locale, such as "zh", "pt-BR" or
// "en_US.UTF-8". It chooses among your own catalogues, [English] and [Chinese], and prefers yours if two fit
// equally well. If none is in that language, the error is an [ErrLanguage] that lists the known tags.
func Lookup(tag string, own ...*Catalogue) (*Catalogue, error) {
	var (
		related []*Catalogue
		offered []language.Tag
		all     []string
	)
	want, base, known := parseTag(tag)
	for _, c := range slices.Concat(own, []*Catalogue{English, Chinese}) {
		if c == nil {
			continue
		}
		if strings.EqualFold(bareTag(c.tag), bareTag(tag)) {
			return c, nil
		}
		if have, its, _ := parseTag(c.tag); known && its == base {
			related, offered = append(related, c), append(offered, have)
		}
		if !slices.Contains(all, c.tag) {
			all = append(all, c.tag)
		}
	}
	if related == nil {
		return nil, fmt.Errorf("%w %q: choose from %s", ErrLanguage, tag, strings.Join(all, ", "))
	}
	_, best, _ := language.NewMatcher(offered).Match(want)
	return related[best], nil
}

// bareTag drops the encoding and the modifier of a locale such as "de_DE.UTF-8@euro".
func bareTag(tag string) string {
	return strings.ReplaceAll(strings.TrimSpace(tag[:strings.IndexAny(tag+".", ".@")]), "_", "-")
}

// parseTag reports whether a tag names a language. A game may also make up a tag, such as "pirate".
func parseTag(tag string) (parsed language.Tag, base language.Base, known bool) {
	parsed = language.All.Make(bareTag(tag))
	if base, confidence := parsed.Base(); confidence == language.Exact {
		return parsed, base, true
	}
	return language.Und, language.Base{}, false
}

// orEnglish lets the nil catalogue of a failed [Lookup] speak English.
func (c *Catalogue) orEnglish() *Catalogue { return cmp.Or(c, English) }

// embedded returns a function that loads a built-in language once. It leaves the checks of [New] to
// this package's tests.
func embedded(tag string) func() *tables {
	return sync.OnceValue(func() *tables {
		var text []byte
		for _, path := range must(fs.Glob(files, "lines/"+tag+"/*.txt")) {
			text = append(text, must(files.ReadFile(path))...)
		}
		t := (&tables{grammar: grammarOf(tag)}).clone()
		for key, line := range must(Parse(string(text))) {
			must(t, t.add(key, line))
		}
		return t
	})
}

// must is for the embedded lines, whose faults stop every test of the package.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
