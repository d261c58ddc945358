package name

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/english"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// usualLength is room for most lines.
const usualLength = 96

// Format returns the line in English. The ruleset, which may be nil, decides only the words for a slot.
func (l *Line) Format(r *rules.Ruleset) string {
	return string(l.Append(make([]byte, 0, usualLength), r))
}

// Append is like [Line.Format], but appends the line to dst. It does not allocate if dst has room.
func (l *Line) Append(dst []byte, r *rules.Ruleset) []byte {
	if l.Letter != 0 {
		dst = append(utf8.AppendRune(dst, l.Letter), " - "...)
	}
	switch {
	case l.Count > 1:
		dst = l.appendPhrase(append(appendInt(dst, l.Count), ' '))
	case l.Definite:
		dst = l.appendPhrase(append(dst, "the "...))
	default:
		phrase := len(dst) + len("a ")
		dst = l.appendPhrase(append(dst, "a "...))
		if english.TakesAn(dst[phrase:]) {
			dst = slices.Insert(dst, phrase-1, 'n')
		}
	}
	switch l.Gauge {
	case ShowsCharges:
		dst = append(appendInt(append(dst, " ("...), l.Recharged), ':')
		dst = append(appendInt(dst, l.Charges), ')')
	case ShowsFuel:
		dst = append(appendInt(append(dst, " (fuel "...), l.Fuel), ')')
	}
	if l.Lit {
		dst = append(dst, " (lit)"...)
	}
	return l.Price.append(append(dst, l.slotNote(r)...))
}

// Noun returns the line's noun in English, such as "scrolls of fire named spare". It has the item's own
// name, but no article, adjective or note. It is plural for a stack.
func (l *Line) Noun() string { return string(l.appendNoun(make([]byte, 0, usualLength))) }

// degrees are the adverbs for the steps of erosion.
var degrees = [item.MaxErosion + 1]string{2: "very ", 3: "thoroughly "}

// appendPhrase adds the adjectives and the noun.
func (l *Line) appendPhrase(dst []byte) []byte {
	if l.Gauge == ShowsEmpty {
		dst = append(dst, "empty "...)
	}
	if l.HasBeatitude {
		dst = append(append(dst, l.Beatitude.String()...), ' ')
	}
	if l.Greased {
		dst = append(dst, "greased "...)
	}
	if l.Magical {
		dst = append(dst, "magical "...)
	}
	metal := l.Class == item.Lamp
	if step := min(l.Erosion.Burnt, item.MaxErosion); step > 0 {
		dst = appendAll(dst, degrees[step], "burnt ")
	}
	if step := min(l.Erosion.Corroded, item.MaxErosion); step > 0 {
		dst = appendAll(dst, degrees[step], act.If(metal, "corroded ", "rotted "))
	}
	if l.Erosion.Proof {
		dst = append(dst, act.If(metal, "corrodeproof ", "fireproof ")...)
	}
	if l.Plus != 0 {
		dst = append(appendInt(append(dst, act.If(l.Plus > 0, "+", "")...), l.Plus), ' ')
	}
	if l.Material != "" {
		dst = appendAll(dst, string(l.Material), " ")
	}
	return l.appendNoun(dst)
}

func (l *Line) appendNoun(dst []byte) []byte {
	head, plural := l.head(), act.If(l.Count > 1, "s", "")
	// A game chooses the words for its lights and classes, and those may need more than an s.
	gamesWords := l.Count > 1 && (l.Class == item.Lamp || isOwn(l.Class))
	if gamesWords {
		head, plural = english.Plural(head), ""
	}
	switch {
	case l.Form == ByKind && gamesWords:
		dst = append(dst, english.Plural(string(l.Kind))...)
	case l.Form == ByKind:
		at := len(l.Kind)
		if l.Count > 1 && afterScroll(l.Kind) > 0 {
			at = afterScroll(l.Kind)
		}
		dst = appendAll(dst, string(l.Kind[:at]), plural, string(l.Kind[at:]))
	case l.Form == OfKind:
		dst = appendAll(dst, head, plural, " of ", string(l.Kind))
	case l.Form == Labeled:
		dst = appendAll(dst, head, plural, " labeled ", string(l.Look))
	case l.Form == Called:
		dst = appendAll(dst, head, plural, " called ", l.Called)
	case l.Form == Described && !isTool(l.Class):
		dst = appendAll(dst, string(l.Look), " ", head, plural)
	default:
		dst = appendAll(dst, head, plural)
	}
	if l.Name != "" {
		dst = appendAll(dst, " named ", l.Name)
	}
	return dst
}

// head returns the word that the rest of the noun is built on.
func (l *Line) head() string {
	switch {
	case l.Novel:
		return act.If(l.Form == Called, "novel", "book")
	case l.Class == item.Book:
		return "spellbook"
	case isTool(l.Class) && l.Look != "":
		return string(l.Look)
	}
	return string(l.Class)
}

// afterScroll returns where the word "scroll" ends in a kind such as "Gold Scroll of Law", or 0.
func afterScroll(kind item.Kind) int {
	for rest := string(kind); rest != ""; {
		word, after, _ := strings.Cut(rest, " ")
		if word == "scroll" || word == "Scroll" {
			return len(kind) - len(rest) + len(word)
		}
		rest = after
	}
	return 0
}

func (l *Line) slotNote(r *rules.Ruleset) string {
	switch stack := l.Count > 1; l.Slot {
	case item.Wielded:
		return act.If(!stack && hasQuirk(r, quirk.WieldedAsWeapon), " (weapon in hand)", " (wielded)")
	case item.Alternate:
		plural := stack && !hasQuirk(r, quirk.SingularAlternate)
		return act.If(plural, " (alternate weapons; not wielded)", " (alternate weapon; not wielded)")
	case item.Quiver:
		return act.If(hasQuirk(r, quirk.InQuiver), " (in quiver)", " (at the ready)")
	}
	return ""
}

func (p Price) append(dst []byte) []byte {
	switch p.Tag {
	case Unpaid:
		return append(p.appendFigure(append(dst, " (unpaid"...), ", "), ')')
	case ForSale:
		return append(p.appendFigure(append(dst, " (for sale"...), ", "), ')')
	case NoCharge:
		return append(dst, " (no charge)"...)
	case Listed:
		return p.appendFigure(dst, ", price ")
	}
	return dst
}

func (p Price) appendFigure(dst []byte, lead string) []byte {
	if p.Amount <= 0 {
		return dst
	}
	dst = appendInt(append(dst, lead...), p.Amount)
	return appendAll(dst, act.If(p.Amount == 1, " zorkmid", " zorkmids"), act.If(p.Each, " each", ""))
}

func appendInt(dst []byte, n int) []byte { return strconv.AppendInt(dst, int64(n), 10) }

func appendAll(dst []byte, parts ...string) []byte {
	for _, part := range parts {
		dst = append(dst, part...)
	}
	return dst
}
