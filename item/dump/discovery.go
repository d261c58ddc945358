package dump

import (
	"errors"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
)

// discoveryLine has the noun and the look of a line of the discoveries.
var discoveryLine = pattern(`(?i)^(.*\S)\s*\(\s*(?:labell?ed\s+)?([^()]*[^()\s])\s*\)(?:\s*\{[^{}]*\})*$`)

// discovery reads a line such as "scroll of light (KIRJE)".
func (d *reader) discovery(text string) (line name.Line, found bool, err error) {
	match := discoveryLine().FindStringSubmatch(text)
	if match == nil {
		return name.Line{}, false, nil
	}
	noun, look := match[1], match[2]
	line, err = name.Scan(d.rules, noun)
	if err != nil {
		return name.Line{}, false, d.misspeltDiscovery(noun, look, err)
	}
	if line.Count > 1 || line.Letter != 0 {
		return name.Line{}, false, nil
	}
	seen, err := d.look(line.Class, look)
	if err != nil {
		// Outside the discoveries, the parentheses may end a player's name. Anywhere, they may be a note.
		if whole, fault := name.Scan(d.rules, text); fault == nil && (d.section != Discoveries || whole.Called == line.Called) {
			return name.Line{}, false, nil
		}
		if line.Form != name.OfKind && d.section != Discoveries {
			return name.Line{}, false, nil
		}
		return name.Line{}, false, d.explain(lookNoun(line.Class, look), err)
	}
	if line.Form == name.Unseen {
		line.Form = seen.Form
	}
	line.Look, line.Novel = seen.Look, line.Novel && line.Kind != "" || seen.Novel
	return line, true, nil
}

// lookNoun returns the noun of an item that has a look.
func lookNoun(class item.Class, look string) string {
	switch class {
	case item.Scroll:
		return "scroll labeled " + look
	case item.Book:
		return look + " spellbook"
	}
	return look
}

// look reads the look of an item of some class.
func (d *reader) look(class item.Class, look string) (name.Line, error) {
	line, err := name.Scan(d.rules, lookNoun(class, look))
	switch {
	case errors.Is(err, name.ErrUnknown):
		return name.Line{}, err
	case err == nil && line.Class == class && line.Look != "":
		return line, nil
	}
	return name.Line{}, &name.ParseError{Err: name.ErrUnknown, Word: look}
}

// misspeltDiscovery returns the error of a noun, if the look after it shows that a discovery was meant.
func (d *reader) misspeltDiscovery(noun, look string, err error) error {
	if !errors.Is(err, name.ErrUnknown) || !classWord().MatchString(noun) {
		return nil
	}
	for _, class := range [...]item.Class{item.Scroll, item.Book} {
		if _, fault := d.look(class, look); fault == nil {
			return d.explain(noun, err)
		}
	}
	return nil
}

// A nickname is a player's name for a kind, in lower case.
type nickname struct {
	class item.Class
	text  string
}

func nicknameOf(e *Entry) nickname { return nickname{e.Class, strings.ToLower(e.Called)} }

// lookUpNames gives each "scroll called junk" the look that the discoveries have for that name. It leaves out a
// name that two kinds share, and old messages, since the player may have moved the name since.
func (d *reader) lookUpNames() {
	looks, identifiedAt := map[nickname][]rules.Look{}, map[rules.Look]int{}
	for i := range d.Entries {
		e := &d.Entries[i]
		if e.Section != Discoveries || e.Called == "" || e.Look == "" || e.Class != item.Scroll && e.Class != item.Book {
			continue
		}
		if key := nicknameOf(e); !slices.Contains(looks[key], e.Look) {
			looks[key] = append(looks[key], e.Look)
		}
		if _, known := identifiedAt[e.Look]; e.Kind != "" && !known {
			identifiedAt[e.Look] = e.Moment
		}
	}
	for i := range d.Entries {
		e := &d.Entries[i]
		if e.Form != name.Called || e.Look != "" || e.Section == Messages {
			continue
		}
		// An item of an identified kind shows the kind, and not the name.
		fitting := slices.DeleteFunc(slices.Clone(looks[nicknameOf(e)]), func(look rules.Look) bool {
			moment, known := identifiedAt[look]
			return known && moment <= e.Moment
		})
		if len(fitting) == 1 {
			e.Look = fitting[0]
		}
	}
}
