package name

import (
	"strings"

	"github.com/inkwick/inkwick/item"
)

// adjectives are the ones that are suggested for a misspelt word.
var adjectives = []string{
	"blessed", "uncursed", "cursed", "holy", "unholy", "greased", "burning", "unlit", "empty", "blank", "unlabeled",
	"thoroughly", "burnt", "rusty", "corroded", "rotted", "fireproof", "rustproof", "corrodeproof", "erodeproof",
}

// adjective reads one count, article or adjective, if the text starts with one and goes on.
func (p *parser) adjective(text string) (rest string, found bool) {
	word, rest, found := strings.Cut(text, " ")
	if !found || word == "" {
		return text, false
	}
	switch word = strings.ToLower(word); word {
	case "a", "an", "your":
	case "invisible": // as some variants' items can be
	case "stolen", "hazy", "tiny", "small", "large", "huge", "gigantic":
		// These variants' words say nothing of the kind. Alone before the class, one would be a look.
		if after, alone := cutPrefix(rest, "scroll", "spellbook", "book"); p.wish || alone && endsNoun(after) {
			return text, false
		}
	case "the":
		p.Definite = true
	case "blessed", "holy":
		p.Beatitude, p.HasBeatitude = item.Blessed, true
	case "uncursed":
		p.Beatitude, p.HasBeatitude = item.Uncursed, true
	case "cursed", "unholy":
		p.Beatitude, p.HasBeatitude = item.Cursed, true
	case "magical":
		if p.wish {
			return text, false
		}
		p.Magical = true
	case "greased":
		p.Greased = true
	case "lit", "burning", "unlit":
		p.Lit = word != "unlit"
	case "empty":
		p.Gauge = ShowsEmpty
	case "blank", "unlabeled", "unlabelled":
		if _, paper := cutPrefix(rest, "paper"); paper {
			return text, false
		}
		p.blank, p.unlabeled = true, word != "blank"
	case "fireproof", "rustproof", "corrodeproof", "rotproof", "fixed", "erodeproof", "indestructible", "tempered", "crackproof",
		"shatterproof", "waterproof":
		p.Erosion.Proof = true
	case "very":
		return p.erosion(rest, 2)
	case "thoroughly":
		return p.erosion(rest, item.MaxErosion)
	default:
		switch {
		case allDigits(word):
			p.digits = word
		case (word[0] == '+' || word[0] == '-') && allDigits(word[1:]):
			p.plus = word
		default:
			return p.erosion(text, 1)
		}
	}
	return rest, true
}

func (p *parser) erosion(text string, step int) (rest string, found bool) {
	if rest, found = cutPrefix(text, "burnt ", "rusty ", "cracked ", "fractured "); found {
		p.Erosion.Burnt = step
	} else if rest, found = cutPrefix(text, "corroded ", "rotted ", "deteriorated "); found {
		p.Erosion.Corroded = step
	}
	return rest, found
}
