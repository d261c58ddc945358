package message

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// fold gives the one spelling of a key by which it is stored.
func fold(key notice.ID) notice.ID {
	return notice.ID(strings.ToLower(tidy(string(key))))
}

func isPhrase(key notice.ID) bool { return strings.HasPrefix(string(key), "@") }

// isGames reports whether an id is one of a game's own.
func isGames(id notice.ID) bool { return strings.HasPrefix(string(id), "game.") }

// A pattern is the key of an event's line, taken apart.
type pattern struct {
	id notice.ID

	// family is set by "/*", which also covers the ids that add qualifiers to id.
	family bool

	// kind follows a colon, and limits the line to events about that kind, or from the step of that name.
	kind string
}

func asPattern(key notice.ID) pattern {
	id, kind, _ := strings.Cut(string(key), ":")
	id, family := strings.CutSuffix(strings.TrimSpace(id), "/*")
	return pattern{notice.ID(id), family, strings.TrimSpace(kind)}
}

func (p pattern) key() notice.ID {
	key := p.id
	if p.family {
		key += "/*"
	}
	if p.kind != "" {
		key += ":" + notice.ID(p.kind)
	}
	return key
}

func (p pattern) covers(id notice.ID) bool {
	rest, found := strings.CutPrefix(string(id), string(p.id))
	return found && (rest == "" || p.family && rest[0] == '/')
}

// ids returns the library's events that p covers, in order.
func (p pattern) ids() (ids []notice.ID) {
	if bare, word := cutWord(p.id); word != "" && !p.family {
		return []notice.ID{bare}
	}
	known := model().templates
	if !p.family {
		if _, ok := known[p.id]; ok && !isPhrase(p.id) {
			return []notice.ID{p.id}
		}
		return nil
	}
	for id := range known {
		if p.covers(id) && !isPhrase(id) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// validate reports a pattern that no event can match.
func (p pattern) validate() error {
	const unknown = "no such event, and not a phrase or a term"
	family, qualifier, _ := strings.Cut(string(p.id), "/")
	switch {
	case strings.Contains(string(p.id), "*"):
		return errors.New(`a * can only end an id, as in "book.learned/*"`)
	case isGames(p.id) || len(p.ids()) > 0:
		return nil
	case strings.HasSuffix(family, ".custom"):
		return fmt.Errorf("%s: the key for one kind is %q", unknown, family+":"+qualifier)
	}
	return errors.New(unknown + `: the id of a game's own event starts with "game."`)
}

// line returns the most exact line for an event: first one for its step, and then for its kind. Within
// each, the one for its word comes before that for its id, and that before the one for the smallest family.
func (t *tables) line(n *item.Notice) (template, bool) {
	id := n.ID
	if isGames(id) {
		id = fold(id)
	}
	if !t.patterns {
		line, ok := t.templates[id]
		return line, ok
	}
	kinds := []item.Kind{item.Kind(n.StepName), n.About.Kind, "", ""}
	if !act.IsNil(n.Item) {
		kinds[2] = n.Item.Type().Kind
	}
	for i, kind := range kinds {
		if kind == "" && i < len(kinds)-1 {
			continue
		}
		p := pattern{id: id, kind: strings.ToLower(norm.NFC.String(string(kind)))}
		if wordsOf[id] != "" {
			if line, ok := t.templates[pattern{id: id + "/" + fold(notice.ID(n.Word)), kind: p.kind}.key()]; ok {
				return line, true
			}
		}
		for more := true; more; p, more = p.wider() {
			if line, ok := t.templates[p.key()]; ok {
				return line, true
			}
		}
	}
	return nil, false
}

// wider returns the next pattern that covers all that p does, if there is one.
func (p pattern) wider() (pattern, bool) {
	if !p.family {
		p.family = true
		return p, true
	}
	slash := strings.LastIndexByte(string(p.id), '/')
	p.id = p.id[:max(slash, 0)]
	return p, slash >= 0
}
