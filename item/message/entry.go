package message

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item/notice"
)

// An entry is what a catalogue has for a term.
type entry struct {
	text       string
	attributes []attribute
}

// An attribute is a fact about a word, such as "feminine", or another form of it, such as "genitive: Buches".
type attribute struct {
	names names
	form  string
}

// names are the parts of an attribute such as "genitive.few", in lower case and sorted.
type names []string

// parseNames reports whether text is one name or several with dots between them.
func parseNames(text string) (names, bool) {
	parts := strings.Split(strings.ToLower(text), ".")
	for i, part := range parts {
		if parts[i] = strings.TrimSpace(part); !isName(parts[i]) {
			return nil, false
		}
	}
	slices.Sort(parts)
	return slices.Compact(parts), true
}

func isName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first) &&
		!strings.ContainsFunc(text, func(r rune) bool { return r != '-' && !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
}

// cutCategory takes out the name that is a plural category, if there is one.
func (n names) cutCategory() (rest names, c category) {
	at := slices.IndexFunc(n, isCategory)
	if at < 0 {
		return n, ""
	}
	return slices.Concat(n[:at], n[at+1:]), category(n[at])
}

// keySlip finds what no word has: a doubled slash, a colon at the end, or attributes in the wrong brackets.
var keySlip = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)//|:\s*$|[{}]|\([^()]*(?::|feminine|masculine|neuter|plural)[^()]*\)\s*$`)
})

// cutAttributes splits a term's key, such as "noun/book [neuter, genitive: Buches]".
func cutAttributes(key string) (bare string, attributes []attribute, err error) {
	open := strings.IndexAny(strings.NewReplacer(`\[`, "  ", `\]`, "  ").Replace(key), "[]")
	if slip := keySlip().FindString(key); open < 0 && slip != "" {
		return key, nil, fmt.Errorf("%q does not belong in a term's key: attributes go in square brackets, as in [neuter]", slip)
	}
	if open < 0 {
		return key, nil, nil
	}
	bare = key[:open]
	inside, closed := strings.CutSuffix(strings.TrimSpace(key[open+1:]), "]")
	if key[open] != '[' || !closed || strings.ContainsAny(inside, "[]") {
		return bare, nil, errors.New(`attributes go in one pair of brackets at the end of the key, as in [neuter, genitive: Buches]`)
	}
	for written := range strings.SplitSeq(inside, ",") {
		if written = act.Tidy(written); written == "" {
			continue
		}
		name, form, hasForm := strings.Cut(written, ":")
		parsed, ok := parseNames(name)
		a := attribute{parsed, strings.TrimSpace(form)}
		switch {
		case !ok, strings.Contains(form, ":"):
			return bare, nil, fmt.Errorf("%q is not one attribute: put commas between attributes, and a colon before a form", written)
		case hasForm && a.form == "":
			return bare, nil, fmt.Errorf("%q has no form after its colon", written)
		case entry{attributes: attributes}.has(parsed):
			return bare, nil, fmt.Errorf("the attribute %q comes twice", strings.TrimSpace(name))
		}
		attributes = append(attributes, a)
	}
	return bare, attributes, nil
}

// key returns the key of the entry in [Lines].
func (e entry) key(t term) notice.ID {
	if len(e.attributes) == 0 {
		return t.key()
	}
	written := make([]string, len(e.attributes))
	for i, a := range e.attributes {
		if written[i] = strings.Join(a.names, "."); a.form != "" {
			written[i] += ": " + a.form
		}
	}
	return t.key() + notice.ID(" ["+strings.Join(written, ", ")+"]")
}

func (e entry) has(wanted names) bool {
	return slices.ContainsFunc(e.attributes, func(a attribute) bool { return slices.Equal(a.names, wanted) })
}

// form returns the form that fits best, or else the word itself. A form fits if each of its names is one that
// the placeholder asks for or that its phrase has inherited. The placeholder's own count for more.
func (e entry) form(asked, inherited names) string {
	text, best := e.text, 0
	for _, a := range e.attributes {
		if score := a.fit(asked, inherited); score > best && a.form != "" {
			text, best = a.form, score
		}
	}
	return text
}

func (a attribute) fit(asked, inherited names) (score int) {
	for _, name := range a.names {
		switch {
		case slices.Contains(asked, name):
			score += len(inherited) + 1
		case slices.Contains(inherited, name):
			score++
		default:
			return 0
		}
	}
	return score
}

// like returns e with the facts about another word, such as its gender, but not with its forms.
func (e entry) like(other entry) entry {
	for _, a := range other.attributes {
		if a.form == "" {
			e.attributes = append(slices.Clip(e.attributes), a)
		}
	}
	return e
}

// in returns the word as it is in a plural category, so that its form "genitive.few" is the result's "genitive".
// What e does not give comes from base.
func (e entry) in(c category, base entry) entry {
	if c != one && c != other {
		base = e.in(other, base)
	}
	for _, a := range e.attributes {
		switch rest, its := a.names.cutCategory(); {
		case its != c || a.form == "":
		case len(rest) == 0:
			base.text = a.form
		default:
			base.attributes = append([]attribute{{rest, a.form}}, base.attributes...)
		}
	}
	return base
}
