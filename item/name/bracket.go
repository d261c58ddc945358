package name

import (
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
)

// revealed reads a line in which square brackets hold what the hero did not know, as UnNetHack's dumps
// do: "a [blessed] scroll labeled KIRJE [of taming]", "an [uncursed magic] lamp".
func (p *parser) revealed(text string) *ParseError {
	known, secrets := p.cutSecrets(text)
	trial := *p
	err := trial.item(known)
	for _, secret := range secrets {
		if err == nil && !trial.secret(secret) {
			err = &ParseError{Err: ErrUnknown, Word: "[" + secret + "]"}
		}
	}
	if err == nil {
		*p = trial
		return nil
	}
	// The brackets may be part of a player's text, or of a game's own name for something.
	if p.item(text) == nil {
		return nil
	}
	return err
}

// cutSecrets returns a line without its square brackets, and what was in each. Once the player's own text
// has begun, only a kind or a gauge counts.
func (p *parser) cutSecrets(text string) (known string, secrets []string) {
	var outside strings.Builder
	for ownText := false; ; {
		before, rest, _ := strings.Cut(text, "[")
		secret, after, closed := strings.Cut(rest, "]")
		if !closed {
			return tidy(outside.String() + text), secrets
		}
		outside.WriteString(before)
		ownText = ownText || indexWord(before, "called") >= 0 || indexWord(before, "named") >= 0
		_, kind := cutWord(secret, "of", "scroll of", "scrolls of", "spellbook of", "magic marker")
		if ownText && !kind && p.rules.Lamps.Find(item.Kind(strings.ToLower(secret))) == nil && !strings.Contains(secret, ":") {
			outside.WriteString("[" + secret + "]")
		} else {
			secrets = append(secrets, strings.TrimSpace(secret))
		}
		text = after
	}
}

// secret reads what one pair of brackets holds: adjectives, the kind and its notes, or else a gauge.
func (p *parser) secret(text string) bool {
	if isWeight(text) || p.gauge(strings.Trim(text, "()")) {
		return true
	}
	if at := strings.IndexByte(text, '('); at > 0 && !p.trueKind(text) {
		return p.secret(strings.TrimSpace(text[:at])) && p.tail(text[at:]) == nil
	}
	for text += " "; text != ""; {
		if p.trueKind(strings.TrimSpace(text)) {
			return true
		}
		rest, found := p.adjective(text)
		if !found {
			word, after, _ := strings.Cut(text, " ")
			if rest = after; p.material(word) == "" {
				return false
			}
			p.Material = act.If(isTool(p.Class), p.material(word), "")
		}
		text = rest
	}
	return true
}

// trueKind reads "of taming", "scroll of taming" or "magic lamp", or the "magic" that goes before "lamp".
func (p *parser) trueKind(text string) bool {
	if h, shape, name := split(text); shape == OfKind && h.class == p.Class && !h.bare {
		text = name
	}
	text, _ = cutWord(text, "of")
	names := []string{text, text + " " + string(p.Look)}
	for _, row := range p.rules.Rows(p.Class) {
		if slices.ContainsFunc(names, func(name string) bool { return same(name, string(row.Kind)) }) {
			if p.Kind != "" {
				return p.Kind == row.Kind
			}
			p.Kind, p.Novel = row.Kind, p.Class == item.Book && p.novel() != nil && p.novel().Kind == row.Kind
			return true
		}
	}
	return false
}
