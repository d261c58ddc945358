package message

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/inkwick/inkwick/item/notice"
)

// New builds a language. Lines must word every event that [English] words, and have the
// phrases @noun and @line. Events that are silent in English may be left out, and so may terms,
// which then stay English.
//
// Later releases may add events. So that your language goes on working, pass a fallback, such as
// English: it then words whatever lines lacks. Pass nil in a test, to learn what that is.
//
// The error lists every fault, each an [ErrMissing] or an [ErrLine].
func New(tag string, lines Lines, fallback *Catalogue) (*Catalogue, error) {
	c := &Catalogue{tag: tag, fallback: fallback}
	if err := errors.Join(c.build(lines, model), c.complete()); err != nil {
		return nil, err
	}
	return c, nil
}

// With returns a copy of c in which lines replace or add to its own. An empty line silences
// an event. The error lists every fault, each an [ErrLine]. The receiver does not change.
func (c *Catalogue) With(lines Lines) (*Catalogue, error) {
	changed := *c
	if err := changed.build(lines, model); err != nil {
		return nil, err
	}
	return &changed, nil
}

// Lines returns a copy of the catalogue's own lines, with keys in lower case. Those of [English]
// are where a translation starts.
func (c *Catalogue) Lines() Lines { return maps.Clone(c.lines) }

// build adds lines to c, in maps of its own. The model has the keys that are known.
func (c *Catalogue) build(lines, model Lines) error {
	c.lines, c.templates, c.terms = cloned(c.lines), cloned(c.templates), cloned(c.terms)
	var faults []error
	fault := func(key notice.ID, err error) {
		if err != nil {
			faults = append(faults, fmt.Errorf("%w %q: %w", ErrLine, key, err))
		}
	}
	added := map[notice.ID]bool{}
	for _, written := range slices.Sorted(maps.Keys(lines)) {
		key := fold(written)
		if added[key] {
			fault(written, errors.New("it comes twice"))
		}
		added[key] = true
		fault(written, c.add(key, lines[written], model))
	}
	used := map[notice.ID]bool{nounPhrase: true, linePhrase: true}
	keys := slices.Sorted(maps.Keys(c.templates))
	for _, key := range keys {
		walk := expansion{templates: c.templates, id: key, used: used}
		fault(key, walk.check(c.templates[key]))
	}
	for _, key := range keys {
		if _, known := model[key]; added[key] && isPhrase(key) && !used[key] && !known {
			fault(key, errors.New("no line uses this phrase"))
		}
	}
	return errors.Join(faults...)
}

func cloned[M ~map[K]V, K comparable, V string | template](m M) M {
	clone := make(M, len(m))
	maps.Copy(clone, m)
	return clone
}

func (c *Catalogue) add(key notice.ID, line string, model Lines) (err error) {
	c.lines[key] = line
	_, known := model[key]
	switch t, isTerm := asTerm(key); {
	case len(line) > maxLine:
		return fmt.Errorf("%d bytes, over the limit of %d", len(line), maxLine)
	case isTerm && line == "":
		return errors.New("a term cannot be empty")
	case isTerm:
		c.terms[t] = line
	case known || isPhrase(key):
		c.templates[key], err = parse(line)
	default:
		return errors.New("no such event, and not a phrase or a term")
	}
	return err
}

// complete reports what neither c nor a fallback can word.
func (c *Catalogue) complete() error {
	var faults []error
	for _, key := range slices.Sorted(maps.Keys(model)) {
		_, isTerm := asTerm(key)
		optional := model[key] == "" || isTerm || isPhrase(key) && key != nounPhrase && key != linePhrase
		if _, ok := c.lines[key]; !ok && !optional && c.fallback == nil {
			faults = append(faults, fmt.Errorf("%w %q", ErrMissing, key))
		}
	}
	return errors.Join(faults...)
}

// An expansion follows one line through all its branches and phrases.
type expansion struct {
	templates map[notice.ID]template
	id        notice.ID
	used      map[notice.ID]bool
	within    []notice.ID
	pieces    int
}

// maxPieces stops phrases that multiply each other from making a line that never ends.
const maxPieces = 10_000

func (x *expansion) check(t template) error {
	for i := range t {
		p := &t[i]
		if x.pieces++; x.pieces > maxPieces {
			return fmt.Errorf("its phrases expand to over %d pieces", maxPieces)
		}
		if ids, limited := carriers[p.name]; limited && !isPhrase(x.id) && !slices.Contains(ids, x.id) && !slices.Contains(ids, x.id.Family()) {
			return fmt.Errorf("this event has no {%s}", p.name)
		}
		if key, ok := p.phrase(); ok {
			if err := x.enter(key); err != nil {
				return err
			}
		}
		for _, branch := range [...]template{p.yes, p.no} {
			if err := x.check(branch); err != nil {
				return err
			}
		}
	}
	return nil
}

func (x *expansion) enter(phrase notice.ID) error {
	t, ok := x.templates[phrase]
	switch {
	case !ok:
		return fmt.Errorf("unknown phrase {%s}", phrase)
	case slices.Contains(x.within, phrase):
		return fmt.Errorf("{%s} contains itself", phrase)
	}
	x.used[phrase] = true
	x.within = append(x.within, phrase)
	err := x.check(t)
	x.within = x.within[:len(x.within)-1]
	return err
}
