package name

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
)

// A rank is a sort of note after the noun, in the order in which a line has them.
type rank int

const (
	noNote    rank = iota
	asideNote      // anywhere, and of no interest: a weight or a remembered quote
	gaugeNote
	litNote
	slotNote
	priceNote
	endOfLine
)

// cutFirstNote splits text after its first bracket, or after a price that is set off by a comma.
func cutFirstNote(text string) (note, rest string) {
	if text[0] == ',' {
		if at := strings.IndexAny(text, "({"); at > 0 {
			return text[:at], text[at:]
		}
	} else if at := strings.IndexAny(text, ")}"); at >= 0 {
		return text[:at+1], text[at+1:]
	}
	return text, ""
}

// cutLastNotes reads the notes that follow a player's text, and returns that text. Since the text
// may itself end like a note, only what a game could have put there counts as one. The first whole
// bytes are known to be the player's.
func (p *parser) cutLastNotes(text string, whole int) string {
	stopless := text
	if len(text) > max(whole, 1) && !strings.HasSuffix(text, "..") {
		stopless = strings.TrimSuffix(strings.TrimSuffix(text, "."), " ")
	}
	if p.framed {
		text = stopless
	}
	for rest, last := stopless, endOfLine; ; rest = text {
		opening := byte(',')
		if at := strings.IndexByte(")}", rest[len(rest)-1]); at >= 0 {
			opening = "({"[at]
		}
		at := strings.LastIndexByte(rest, opening)
		if at < max(whole, 1) {
			return text
		}
		trial := *p
		next := trial.note(rest[at:])
		if next == noNote || next >= last || !trial.suits(next, rest[at:]) {
			return text
		}
		*p, text = trial, strings.TrimSuffix(rest[:at], " ")
		last = act.If(next == asideNote, last, next)
	}
}

// suits reports whether a note that has just been read belongs on this class of item.
func (p *parser) suits(sort rank, note string) bool {
	bareFigure := allDigits(strings.Trim(note, "( )"))
	switch {
	case sort == litNote:
		return p.Class == item.Lamp
	case sort != gaugeNote:
		return true
	case p.Gauge == ShowsCharges:
		charged := p.Class == item.Marker || p.Class == item.Book && p.rules.Books.Charged || p.isCharged()
		return charged && (p.wish || !bareFigure)
	}
	return p.Class == item.Lamp && !bareFigure
}

// note reads one note, with its brackets or its comma.
func (p *parser) note(text string) rank {
	if listed, found := strings.CutPrefix(text, ","); found {
		return act.If(p.price(strings.Trim(listed, " .!")), priceNote, noNote)
	}
	if len(text) < len("()") {
		return noNote
	}
	inside := strings.ToLower(strings.TrimSpace(text[1 : len(text)-1]))
	if at := strings.LastIndexByte(inside, ','); at > 0 && isWeight(inside[at+1:]) {
		inside = inside[:at]
	}
	switch opening, closing := text[0], text[len(text)-1]; {
	case inside == "":
	case opening == '{' && closing == '}':
		if _, quote := cutWord(inside, "buy", "sell"); quote || isDigit(inside[0]) {
			return asideNote
		}
	case opening != '(' || closing != ')':
	case inside == "lit":
		p.Lit = true
		return litNote
	case p.slot(inside):
		return slotNote
	case p.gauge(inside):
		return gaugeNote
	case p.price(inside):
		return priceNote
	case isWeight(inside), isDigit(inside[0]) && strings.HasSuffix(inside, " in total"):
		return asideNote
	}
	return noNote
}

// isWeight reports whether text is a weight such as "20 aum".
func isWeight(text string) bool {
	figure, found := cutSuffix(text, "aum")
	return found && allDigits(strings.TrimSpace(figure))
}

func (p *parser) slot(note string) bool {
	// The hand may be a claw, and the right or the left one.
	if _, found := cutWord(note, "wielded", "weapon in"); found {
		p.Slot = item.Wielded
	} else if _, found := cutPrefix(note, "alternate weapon"); found {
		p.Slot = item.Alternate
	} else if _, found := cutWord(note, "at the ready", "in quiver"); found {
		p.Slot = item.Quiver
	} else {
		return false
	}
	return true
}

func (p *parser) gauge(note string) bool {
	if note == "empty" {
		p.setGauge(ShowsEmpty)
		return true
	}
	note, fuel := cutWord(note, "fuel")
	first, second, pair := strings.Cut(note, ":")
	if charges, third, found := strings.Cut(second, ","); found && allDigits(strings.TrimSpace(third)) {
		second = charges // SLASH'EM adds a number, which is dropped
	}
	n, ok := number(first)
	switch charges, both := number(second); {
	case !ok, pair && (fuel || !both):
		return false
	case pair:
		p.setGauge(ShowsCharges)
		p.Recharged, p.Charges = n, charges
	case fuel || p.Class == item.Lamp:
		p.setGauge(ShowsFuel)
		p.Fuel = n
	default:
		p.setGauge(ShowsCharges)
		p.Charges = n
	}
	return true
}

// setGauge replaces any gauge that was read before.
func (p *parser) setGauge(g Gauge) { p.Gauge, p.Charges, p.Recharged, p.Fuel = g, 0, 0, 0 }

var tagWords = [...]struct {
	words string
	tag   Tag
}{{"unpaid", Unpaid}, {"for sale", ForSale}, {"no charge", NoCharge}, {"price", Listed}}

func (p *parser) price(note string) bool {
	var tag Tag
	for _, word := range tagWords {
		if rest, found := cutPrefix(note, word.words); found {
			tag, note = word.tag, strings.TrimLeft(rest, ",: ")
			break
		}
	}
	if note == "" && tag != "" && tag != Listed {
		p.Price = Price{Tag: tag}
		return true
	}
	note, _, _ = strings.Cut(note, ", ") // a shopkeeper may go on to praise the goods
	note, each := cutSuffix(note, " each")
	figure, currency, _ := strings.Cut(note, " ")
	// A hallucinating hero sees other currencies, so only a figure without a tag needs the zorkmid.
	_, zorkmids := cutPrefix(currency, "zorkmid")
	switch amount, ok := number(figure); {
	case !ok, tag == NoCharge, tag == "" && !zorkmids:
		return false
	case amount == 0:
		p.Price = Price{Tag: act.If(tag == Unpaid, Unpaid, NoCharge)}
	default:
		p.Price = Price{Tag: cmp.Or(tag, ForSale), Amount: amount, Each: each}
	}
	return true
}

// number reads a figure without a sign that fits an int on every platform.
func number(text string) (n int, ok bool) {
	if text = strings.TrimSpace(text); !allDigits(text) {
		return 0, false
	}
	figure, err := strconv.ParseInt(text, 10, 32)
	return int(figure), err == nil
}

func allDigits(text string) bool {
	for i := range len(text) {
		if !isDigit(text[i]) {
			return false
		}
	}
	return text != ""
}
