package message

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// New builds a catalogue for a language from its lines. The tag names the language, as "fr" does, and
// so decides its plural categories.
//
// Pass a fallback, such as [English], to use a partial translation. A fallback also keeps your
// language working when a later release adds events. For an event that you have no line for, the
// catalogue uses the fallback's line with your terms. Your lines may use the fallback's phrases.
//
// If fallback is nil, lines must have a line for every event that has text in English, and the
// phrases @noun and @line. Terms may be left out, and those words then stay English. Pass nil in a
// test to list what a translation still lacks.
//
// The error lists every fault. Each is an [ErrMissing] or an [ErrLine].
func New(tag string, lines Lines, fallback *Catalogue) (*Catalogue, error) {
	empty := &tables{grammar: grammarOf(tag)}
	c := &Catalogue{tag: tag, load: func() *tables { return empty }, fallback: fallback}
	if err := errors.Join(c.build(lines), c.complete()); err != nil {
		return nil, err
	}
	return c, nil
}

// With returns a copy of c with the given lines added or replaced. It does not change c. An empty
// line makes an event silent. The error lists every fault, and each is an [ErrLine].
//
// A key such as "book.learned/*" replaces all of c's lines for that family of events. A new term
// also replaces the old term's attributes and plural.
func (c *Catalogue) With(lines Lines) (*Catalogue, error) {
	changed := *c.orEnglish()
	if err := changed.build(lines); err != nil {
		return nil, err
	}
	return &changed, nil
}

// Lines returns a copy of the catalogue's own lines, without those of its fallback. The keys are in
// lower case, except for the forms among a term's attributes. To start a translation, print the
// lines of [English].
func (c *Catalogue) Lines() Lines { return maps.Clone(c.orEnglish().own().lines) }

// build adds lines to c, in tables of its own.
func (c *Catalogue) build(lines Lines) error {
	own := c.own().clone()
	c.load = func() *tables { return own }
	var faults []error
	fault := func(key notice.ID, err error) {
		if err != nil {
			faults = append(faults, lineError(key, err))
		}
	}
	for written := range lines {
		own.makeWay(storedKey(written))
	}
	added := map[notice.ID]bool{}
	for _, written := range slices.Sorted(maps.Keys(lines)) {
		key := storedKey(written)
		if added[key] {
			fault(written, errors.New("it comes twice"))
		}
		added[key] = true
		if err := validate(written, lines[written]); err != nil {
			fault(written, err)
		} else {
			fault(written, own.add(written, lines[written]))
		}
	}
	faults = append(faults, c.checkClasses()...)
	used := map[notice.ID]bool{nounPhrase: true, linePhrase: true}
	keys := slices.Sorted(maps.Keys(own.templates))
	for _, key := range keys {
		walk := expansion{catalogue: c, ids: asPattern(key).ids(), used: used}
		fault(key, walk.check(own.templates[key]))
	}
	for _, key := range [...]notice.ID{nounPhrase, linePhrase} {
		if inherited, ok := c.fallback.phrase(key); ok && !slices.Contains(keys, key) {
			walk := expansion{catalogue: c, used: used}
			fault(key, walk.check(inherited))
		}
	}
	for _, key := range keys {
		if _, known := model().lines[key]; added[key] && isPhrase(key) && !used[key] && !known {
			fault(key, errors.New("no line uses this phrase"))
		}
	}
	return errors.Join(faults...)
}

// validate reports what is wrong with a line before it is parsed.
func validate(written notice.ID, line string) error {
	key := storedKey(written)
	switch _, isTerm := asTerm(key); {
	case len(line) > maxLine:
		return fmt.Errorf("%d bytes, over the limit of %d", len(line), maxLine)
	case !utf8.ValidString(line) || !utf8.ValidString(string(written)):
		return errEncoding
	case isTerm && line == "":
		return errors.New("a term cannot be empty")
	case isTerm || isPhrase(key):
		return nil
	}
	return asPattern(key).validate()
}

// complete reports what neither c nor a fallback can word.
func (c *Catalogue) complete() error {
	if c.fallback != nil {
		return nil
	}
	var faults []error
	english := model().templates
	for _, key := range slices.Sorted(maps.Keys(english)) {
		optional := len(english[key]) == 0 || isPhrase(key) && key != nounPhrase && key != linePhrase
		if _, ok := c.own().line(&item.Notice{ID: key}); !ok && !optional {
			faults = append(faults, fmt.Errorf("%w %q", ErrMissing, key))
		}
	}
	return errors.Join(faults...)
}

// An expansion follows one line through all its branches and phrases.
type expansion struct {
	catalogue *Catalogue
	ids       []notice.ID // the library's events that the line is for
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
		if err := x.carry(p.base); err != nil {
			return err
		}
		if isPhrase(notice.ID(p.name)) {
			if err := x.enter(p); err != nil {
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

// carry reports a placeholder that one of the line's events cannot fill.
func (x *expansion) carry(name string) error {
	ids, limited := carriers[name]
	for _, id := range x.ids {
		covers := func(carrier notice.ID) bool {
			return carrier == id || carrier == id.Family() || (carrier == anySpell || carrier == anyEffect) && strings.HasPrefix(string(id), string(carrier))
		}
		if limited && !slices.ContainsFunc(ids, covers) {
			return fmt.Errorf("%s has no {%s}", act.If(len(x.ids) == 1, "this event", string(id)), name)
		}
	}
	return nil
}

func (x *expansion) enter(p *piece) error {
	phrase, t, ok := p.phrase(x.catalogue)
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
