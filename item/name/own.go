package name

import (
	"strconv"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/english"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// This file reads the nouns of a game's own classes.

// ownNoun reads "potion", "potion of healing", "murky potion", "healing potion" or "wedding ring".
func (p *parser) ownNoun(text string) bool {
	for i := range p.rules.Classes {
		class := &p.rules.Classes[i]
		if p.ownKindAsNoun(class, text) {
			return true
		}
		shape, name, plural, found := splitOwn(class.Class, text)
		if found && (shape == Unseen || shape == Described && p.ownLook(class, name) || p.ownKind(class, name)) {
			p.Class, p.plural = class.Class, plural
			return true
		}
	}
	return false
}

// splitOwn is [split] for one class of the game's own.
func splitOwn(class item.Class, noun string) (shape Form, name string, plural, found bool) {
	for i, word := range [...]string{string(class), english.Plural(string(class))} {
		if strings.EqualFold(noun, word) {
			return Unseen, "", i > 0, true
		}
		if name, found := cutPrefix(noun, word+" of "); found {
			return OfKind, name, i > 0, true
		}
		if name, found := cutSuffix(noun, " "+word); found {
			return Described, name, i > 0, true
		}
	}
	return Unseen, "", false, false
}

// ownHead returns the class of the game's own that a noun is built on, or "".
func (p *parser) ownHead(noun string) (class item.Class, plural bool) {
	for i := range p.rules.Classes {
		if _, _, plural, found := splitOwn(p.rules.Classes[i].Class, noun); found {
			return p.rules.Classes[i].Class, plural
		}
	}
	return "", false
}

func (p *parser) ownKindAsNoun(class *rules.ClassRow, text string) bool {
	for i := range class.Rows {
		kind := string(class.Rows[i].Kind)
		if namesClass(class.Class.Of(item.Kind(kind))) && (same(text, kind) || same(text, english.Plural(kind))) {
			p.plural = !same(text, kind)
			return p.ownKind(class, kind)
		}
	}
	return false
}

func findOwnKind(class *rules.ClassRow, name string) (kind item.Kind) {
	match := matcher{typed: name}
	for i := range class.Rows {
		if match.better(string(class.Rows[i].Kind)) {
			kind = class.Rows[i].Kind
		}
	}
	return kind
}

func (p *parser) ownKind(class *rules.ClassRow, name string) bool {
	kind := findOwnKind(class, name)
	if kind != "" {
		p.Class, p.Kind, p.Form = class.Class, kind, kindForm(class.Class.Of(kind), "")
	}
	return kind != ""
}

func (p *parser) ownLook(class *rules.ClassRow, name string) bool {
	match := matcher{typed: name}
	for _, look := range ownLooks(class) {
		if match.better(string(look)) {
			p.Form, p.Look = Described, look
		}
	}
	return match.found
}

// ownLooks lists the looks that a class shuffles, and those that are fixed.
func ownLooks(class *rules.ClassRow) []rules.Look {
	looks := append([]rules.Look(nil), class.Looks...)
	for i := range class.Rows {
		if look := class.Rows[i].Look; look != "" {
			looks = append(looks, look)
		}
	}
	return looks
}

func (p *parser) ownBareKind(name string) bool {
	for i := range p.rules.Classes {
		if p.ownKind(&p.rules.Classes[i], name) {
			return true
		}
	}
	return false
}

// typesNamed counts the classes that have a kind of that name, and returns the first one's.
func (p *parser) typesNamed(name string) (first item.Type, classes int) {
	count := func(class item.Class, kind item.Kind) {
		if kind == "" {
			return
		}
		if classes++; classes == 1 {
			first = class.Of(kind)
		}
	}
	for _, class := range [...]item.Class{item.Scroll, item.Book} {
		kind, _ := findKind(p.rules, class, name)
		count(class, kind)
	}
	for i := range p.rules.Classes {
		count(p.rules.Classes[i].Class, findOwnKind(&p.rules.Classes[i], name))
	}
	return first, classes
}

// isShared reports whether several classes have a kind of that name.
func (p *parser) isShared(name string) bool {
	_, classes := p.typesNamed(name)
	return classes > 1
}

// anyOwnName reports whether a kind or look of the game's own classes passes a test.
func (p *parser) anyOwnName(test func(name string) bool) bool {
	for i := range p.rules.Classes {
		class := &p.rules.Classes[i]
		for _, look := range class.Looks {
			if test(string(look)) {
				return true
			}
		}
		for j := range class.Rows {
			if row := &class.Rows[j]; test(string(row.Kind)) || row.Look != "" && test(string(row.Look)) {
				return true
			}
		}
	}
	return false
}

// startsWithOwnNoun is [parser.startsWithNoun] for the game's own classes: a "rusty wand" may have that look.
func (p *parser) startsWithOwnNoun(text string) bool {
	starts := func(noun string) bool {
		rest, found := cutPrefix(text, english.Plural(noun), noun)
		return found && endsNoun(rest)
	}
	for i := range p.rules.Classes {
		class := &p.rules.Classes[i]
		for _, look := range ownLooks(class) {
			if starts(string(look) + " " + string(class.Class)) {
				return true
			}
		}
		for j := range class.Rows {
			if kind := class.Rows[j].Kind; (p.wish || namesClass(class.Class.Of(kind))) && starts(string(kind)) {
				return true
			}
		}
	}
	return false
}

// diagnoseOwn says why a noun of one of the game's own classes could not be read. For any other it returns nil.
func (p *parser) diagnoseOwn(noun string) *ParseError {
	word, _ := p.ownHead(noun)
	class := p.rules.Class(word)
	if class == nil {
		return nil
	}
	_, name, _, _ := splitOwn(word, noun)
	plain := item.Gear{Class: word, Kind: item.Kind(strings.ToLower(name))}
	if plain.Validate(p.rules) == nil {
		return &ParseError{Err: ErrOtherClass, Word: noun} // as for the potion of oil, which is the game's to make
	}
	err, typed, fewest := &ParseError{Err: ErrUnknown, Word: name}, strings.ToLower(name), mostSlips+1
	consider := func(spelling string, l Line) {
		spelling = strings.ToLower(spelling)
		if slips := typos(typed, spelling, fewest); slips < fewest && isClose(typed, spelling, slips) {
			err.Nearest, fewest = l.Noun(), slips
		}
	}
	for i := range class.Rows {
		kind := class.Rows[i].Kind
		consider(string(kind), Line{Class: word, Form: kindForm(word.Of(kind), ""), Kind: kind})
	}
	for _, look := range ownLooks(class) {
		consider(string(look), Line{Class: word, Form: Described, Look: look})
	}
	return err
}

// enchantOwn keeps the enchantment of an item of the game's own. No other class has one.
func (p *parser) enchantOwn() {
	if p.plus == "" || !isOwn(p.Class) {
		return
	}
	if plus, err := strconv.ParseInt(p.plus, 10, 32); err == nil {
		p.Plus = int(plus)
	}
}

func (p *parser) isCharged() bool { return p.usage() == rules.Charged }

func (p *parser) isConsumed() bool { return p.usage() == rules.Consumed }

func (p *parser) usage() rules.Usage {
	if class := p.rules.Class(p.Class); class != nil {
		return class.Use
	}
	return ""
}
