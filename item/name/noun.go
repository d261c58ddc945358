package name

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/english"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// A head is the word of a noun that gives the class of a scroll or book.
type head struct {
	word   string
	class  item.Class
	bare   bool // "book", which may be a novel
	plural bool
}

var heads = [...]head{
	{word: "scroll", class: item.Scroll}, {word: "spellbook", class: item.Book}, {word: "spell book", class: item.Book},
	{word: "spell-book", class: item.Book}, {word: "book", class: item.Book, bare: true},
	{word: "?", class: item.Scroll}, {word: "+", class: item.Book},
}

// split takes a noun apart into its head, its shape, and the kind or look that goes with them. The
// head is zero if there is none.
func split(noun string) (h head, shape Form, name string) {
	for _, h := range heads {
		rest, found := cutPrefix(noun, h.word)
		if !found {
			continue
		}
		if rest, h.plural = cutPrefix(rest, "s"); rest == "" {
			return h, Unseen, ""
		}
		if name, found := cutPrefix(rest, " of "); found {
			return h, OfKind, name
		}
		if name, found := cutPrefix(rest, " labeled ", " labelled "); found {
			return h, Labeled, strings.Trim(name, `"`)
		}
	}
	singular, plural := cutSuffix(noun, "s")
	for _, h := range heads {
		if rest, found := cutSuffix(singular, h.word); found && strings.HasSuffix(rest, " ") {
			h.plural = plural
			return h, Described, rest[:len(rest)-1]
		}
	}
	return head{}, Unseen, ""
}

// noun reads a whole noun. It changes nothing if it fails.
func (p *parser) noun(text string) bool {
	if p.tool(text) {
		return true
	}
	if h, shape, name := split(text); h.class != "" && p.headed(h, shape, name) {
		p.plural = h.plural
		return true
	}
	if p.ownNoun(text) {
		return true
	}
	if p.bareKind(text) {
		p.bare = p.Form == OfKind
		return true
	}
	return p.pluralKind(text) || p.shortTool(text) || p.paperback(text) || p.ofMaterial(text) || p.artifact(text)
}

func (p *parser) headed(h head, shape Form, name string) bool {
	switch shape {
	case Unseen:
		return p.headAlone(h)
	case OfKind:
		return inAnySpelling(name, func(name string) bool { return p.kind(h.class, name) }) || p.ward(h.class, name)
	case Labeled:
		return inAnySpelling(name, func(name string) bool { return p.look(h, name) })
	}
	return inAnySpelling(name, func(name string) bool { return p.look(h, name) || p.kind(h.class, name) })
}

func inAnySpelling(name string, try func(string) bool) bool {
	return try(name) || slices.ContainsFunc(synonyms(name), try)
}

func (p *parser) headAlone(h head) bool {
	switch {
	case h.bare:
		// A wish for a "book" does not say enough, but a blind hero's novel is listed so.
		if p.wish || p.blank || p.novel() == nil {
			return false
		}
	case p.blank:
		// A game calls only a blank scroll that is not identified "unlabeled".
		return p.unlabeled && p.look(h, "unlabeled") ||
			p.kind(h.class, string(act.If(h.class == item.Book, p.rules.Books.Blank(), p.rules.Scrolls.Blank())))
	}
	p.Class, p.Novel = h.class, h.bare
	return true
}

func (p *parser) novel() *rules.BookRow {
	for i := range p.rules.Books.Rows {
		if row := &p.rules.Books.Rows[i]; row.Use == rules.NovelBook {
			return row
		}
	}
	return nil
}

// A matcher finds the name that typed text means. Names may differ in hyphens and spaces alone, so
// the first that is spelt as typed wins over any that only has the same letters.
type matcher struct {
	typed        string
	found, exact bool
}

// better reports whether a name fits better than any that it has been shown before.
func (m *matcher) better(name string) bool {
	if m.exact || !same(m.typed, name) {
		return false
	}
	first := !m.found
	m.found, m.exact = true, strings.EqualFold(m.typed, name)
	return first || m.exact
}

// findKind returns the scroll or book of that name, or "".
func findKind(r *rules.Ruleset, class item.Class, name string) (kind item.Kind, use rules.Use) {
	match, first := matcher{typed: name}, initialOf(name)
	if class == item.Scroll {
		for i := 0; i < len(r.Scrolls.Rows) && !match.exact; i++ {
			if row := &r.Scrolls.Rows[i]; initialOf(string(row.Kind)) == first && match.better(string(row.Kind)) {
				kind = row.Kind
			}
		}
		return kind, ""
	}
	for i := 0; i < len(r.Books.Rows) && !match.exact; i++ {
		if row := &r.Books.Rows[i]; initialOf(string(row.Kind)) == first && match.better(string(row.Kind)) {
			kind, use = row.Kind, row.Use
		}
	}
	return kind, use
}

func (p *parser) kind(class item.Class, name string) bool {
	kind, use := findKind(p.rules, class, name)
	if kind != "" {
		p.Class, p.Kind, p.Form, p.Novel = class, kind, kindForm(class.Of(kind), use), use == rules.NovelBook
	}
	return kind != ""
}

func (p *parser) look(h head, name string) bool {
	match, first := matcher{typed: name}, initialOf(name)
	try := func(form Form, look rules.Look) bool {
		better := initialOf(string(look)) == first && match.better(string(look))
		if better {
			p.Class, p.Form, p.Look = h.class, form, look
		}
		return better
	}
	if h.class == item.Scroll {
		for _, label := range p.rules.Scrolls.Labels {
			try(Labeled, label)
		}
		for i := range p.rules.Scrolls.Rows {
			try(Described, p.rules.Scrolls.Rows[i].Look)
		}
		return match.found
	}
	books := &p.rules.Books
	for i := range books.Covers {
		if try(Described, books.Covers[i].Look) {
			// A cover may be called what a novel's is; the head tells them apart.
			p.Novel = h.bare && p.novel() != nil && p.novel().Look == p.Look
		}
	}
	for i := range books.Rows {
		if try(Described, books.Rows[i].Look) {
			p.Novel = books.Rows[i].Use == rules.NovelBook
		}
	}
	return match.found
}

// bareKind reads a kind without a head, if only one class has it.
func (p *parser) bareKind(text string) bool {
	shared := false
	return inAnySpelling(text, func(name string) bool {
		shared = shared || p.isShared(name)
		return !shared && (p.kind(item.Book, name) || p.kind(item.Scroll, name) || p.ownBareKind(name))
	})
}

// pluralKind reads the plural of a kind that is its own noun: "novels", "Gold Scrolls of Law".
func (p *parser) pluralKind(text string) bool {
	singular, plural := cutSuffix(text, "s")
	class := item.Book
	if at := indexWord(text, "scrolls") + 1; at > 0 || len(text) > len("scrolls") && same(text[:len("scrolls")], "scrolls") {
		class, singular, plural = item.Scroll, text[:at+len("scroll")]+text[at+len("scrolls"):], true
	}
	if !plural {
		return false
	}
	kind, use := findKind(p.rules, class, singular)
	p.plural = kind != "" && kindForm(class.Of(kind), use) == ByKind && p.kind(class, singular)
	return p.plural
}

func (p *parser) tool(text string) bool {
	singular, plural := cutSuffix(text, "s")
	means := func(row *rules.Row, name string) bool {
		return same(text, name) || plural && same(singular, name) || row.Traits.Has(rules.Stacks) && name != "" && same(text, english.Plural(name))
	}
	for class, row := range p.tools {
		switch {
		case means(row, string(row.Look)):
			p.Form, p.Look = Described, row.Look
		case means(row, string(row.Kind)):
			p.Form, p.Kind = ByKind, row.Kind
		default:
			continue
		}
		p.Class, p.plural = class, !same(text, string(row.Look)) && !same(text, string(row.Kind))
		return true
	}
	return false
}

// shortTool reads the other names that players have for a lamp or marker.
func (p *parser) shortTool(text string) bool {
	switch name, _ := cutSuffix(text, "s"); {
	case same(name, "lantern"), same(name, "brass lantern"):
		return p.tool(string(p.rules.Lamps.Powered(rules.PowerBattery)))
	case same(name, "lamp of oil"):
		return p.tool(string(p.rules.Lamps.Powered(rules.PowerOil)))
	case same(name, "marker"):
		return p.tool(string(p.rules.Writing.Marker.Kind))
	}
	return false
}

// paperback reads a player's word for a novel.
func (p *parser) paperback(text string) bool {
	name, _ := cutSuffix(text, "s")
	return same(name, "paperback") && p.novel() != nil && p.look(head{class: item.Book, bare: true}, string(p.novel().Look))
}
