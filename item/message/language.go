package message

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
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

// Lookup returns the catalogue for a language tag. The tag may be in any letter case, and may use -
// or _. Lookup searches your own catalogues first, and then [English] and [Chinese]. If none has
// the whole tag, it compares only the language, so "zh" and "en_US.UTF-8" are found. If that fails
// too, the error is an [ErrLanguage] that lists the known tags.
func Lookup(tag string, own ...*Catalogue) (*Catalogue, error) {
	var related *Catalogue
	var tags []string
	want, language := splitTag(tag)
	for _, c := range slices.Concat(own, []*Catalogue{English, Chinese}) {
		if c == nil {
			continue
		}
		switch have, its := splitTag(c.tag); {
		case have == want:
			return c, nil
		case its == language && related == nil:
			related = c
		}
		if !slices.Contains(tags, c.tag) {
			tags = append(tags, c.tag)
		}
	}
	if related == nil {
		return nil, fmt.Errorf("%w %q: choose from %s", ErrLanguage, tag, strings.Join(tags, ", "))
	}
	return related, nil
}

func splitTag(tag string) (whole, language string) {
	whole, _, _ = strings.Cut(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(tag)), "_", "-"), ".")
	language, _, _ = strings.Cut(whole, "-")
	return whole, language
}

// embedded returns a function that loads a built-in language once. It leaves the checks of [New] to
// this package's tests.
func embedded(tag string) func() *tables {
	return sync.OnceValue(func() *tables {
		var text []byte
		for _, path := range must(fs.Glob(files, "lines/"+tag+"/*.txt")) {
			text = append(text, must(files.ReadFile(path))...)
		}
		t := new(tables).clone()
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
