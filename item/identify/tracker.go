package identify

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify/internal/deal"
	"github.com/inkwick/inkwick/item/rules"
)

// The causes of errors, besides [item.ErrInvalid] and [item.ErrUnknownKind].
var (
	// ErrContradiction means that a piece of evidence cannot be true together with the earlier ones, however
	// the labels and covers were shuffled.
	ErrContradiction = errors.New("contradictory evidence")

	// ErrUnknownLook means that the ruleset has no such label, cover or other look.
	ErrUnknownLook = errors.New("unknown look")
)

// A Tracker gathers the evidence of one game, and says what each unidentified item may be. Make one with
// [New]. Only one goroutine may use it at a time, even to ask questions.
type Tracker struct {
	rules      *rules.Ruleset
	catalogues map[item.Class]*catalogue

	// records are in the order of their first evidence, and filed has the index of each.
	records []*record
	filed   map[subject]int
	bidders map[item.Ref]bidder

	log []json.RawMessage

	solution *solution // nil after new evidence
	plays    plays
	pricer   *pricer
}

// New returns a tracker that has no evidence yet. The rules must be valid. The tracker keeps its own copy
// of them.
func New(r *rules.Ruleset) (*Tracker, error) {
	if r == nil {
		return nil, act.ErrNilRules
	}
	if err := r.Validate(); err != nil {
		return nil, fmt.Errorf("%w: %w", item.ErrInvalid, err)
	}
	t := &Tracker{rules: r.Clone(), catalogues: map[item.Class]*catalogue{}, filed: map[subject]int{}, bidders: map[item.Ref]bidder{}}
	t.pricer = newPricer(t.rules)
	for _, class := range [...]item.Class{item.Book, item.Scroll, item.Lamp, item.Marker} {
		t.catalogues[class] = newCatalogue(t.rules, class)
	}
	for i := range t.rules.Classes {
		class := t.rules.Classes[i].Class
		t.catalogues[class] = newCatalogue(t.rules, class)
	}
	return t, nil
}

var errUnmade = fmt.Errorf("%w: a tracker that New has not made", item.ErrInvalid)

// Add adds one piece of evidence. If the tracker has the same piece already, Add ignores it. [Rubbed] is
// the exception, since each rub counts.
//
// After an error, the tracker is unchanged. The cause is [ErrContradiction], [ErrUnknownLook],
// [item.ErrUnknownKind] or [item.ErrInvalid]. The last is for a value that makes no sense, such as a lamp
// without a [Thing.Ref].
func (t *Tracker) Add(e Evidence) error {
	if act.IsNil(e) {
		return fmt.Errorf("%w: nil evidence", item.ErrInvalid)
	}
	thing, entry := e.entry()
	q, err := t.startWeighing(thing)
	if err != nil {
		return err
	}
	if q.alone && q.ref == 0 && entry.Discovered == nil {
		return fmt.Errorf("%w: %v cannot be told from others like it: set its Ref", item.ErrInvalid, thing)
	}
	text, err := json.Marshal(entry)
	if err != nil {
		return fmt.Errorf("%w: %w", item.ErrInvalid, err)
	}
	if entry.Rubbed == nil && q.taken[string(text)] {
		return nil
	}
	put(q, q.taken, string(text), true)
	if err = e.apply(q); err == nil && !t.file(q) {
		err = fmt.Errorf("%w: %s, but %s", ErrContradiction, e.describe(), t.objection(q))
	}
	if err != nil {
		for _, undo := range slices.Backward(q.undo) {
			undo()
		}
		return err
	}
	t.log, t.solution = append(t.log, text), nil
	return nil
}

// Things returns everything that the tracker has evidence about, in the order in which it first got some.
// There is one Thing for each label or cover, with its class and look. There is also one for each item that
// stands alone, with its Ref too. To show a screen of discoveries, ask for the [Tracker.Odds] of each.
func (t *Tracker) Things() []Thing {
	if t == nil {
		return nil
	}
	var things []Thing
	for i := range t.records {
		// The discovery of a kind with a look of its own is about no one item.
		if s := t.records[i].subject; !s.alone || s.ref != 0 {
			things = append(things, Thing{Class: s.class, Look: t.catalogues[s.class].spelling(s.look), Ref: s.ref})
		}
	}
	return things
}

// A weighing is the weighing of one piece of evidence, on a copy of its subject's record.
type weighing struct {
	*Tracker
	*catalogue
	record
	thing Thing
	// retied means that the evidence has changed how a shopkeeper's prices tie subjects together.
	retied bool
	// undo takes back the changes to the maps, which the copy shares with the tracker.
	undo []func()
}

// put sets a key of a map in a way that the weighing can take back.
func put[K comparable, V any](q *weighing, m map[K]V, key K, value V) {
	old, had := m[key]
	m[key] = value
	q.undo = append(q.undo, func() {
		if m[key] = old; !had {
			delete(m, key)
		}
	})
}

func (t *Tracker) startWeighing(thing Thing) (*weighing, error) {
	c, s, err := t.subjectOf(thing)
	if err != nil {
		return nil, err
	}
	q := &weighing{Tracker: t, catalogue: c, thing: thing}
	if i, ok := t.filed[s]; ok {
		q.record = *t.records[i]
	} else {
		q.record = newRecord(s, c.prior(s))
	}
	if thing.Kind != "" {
		q.narrow(thing.Kind)
	}
	return q, nil
}

func (q *weighing) narrow(kinds ...item.Kind) {
	q.multiply(q.weigh(func(row *rules.Row) float64 { return weightIf(slices.Contains(kinds, row.Kind)) }))
}

// subjectOf checks a thing, and finds where its evidence is filed.
func (t *Tracker) subjectOf(thing Thing) (*catalogue, subject, error) {
	if t == nil || t.rules == nil {
		return nil, subject{}, errUnmade
	}
	c, s := t.catalogues[thing.Class], subject{class: thing.Class, look: fold(thing.Look)}
	switch {
	case c == nil:
		return nil, s, fmt.Errorf("%w: a thing of class %q", item.ErrInvalid, thing.Class)
	case thing.Count < 0 || thing.Count > item.MaxCount:
		return nil, s, fmt.Errorf("%w: %v with count %d", item.ErrInvalid, thing, thing.Count)
	case thing.Kind != "" && t.rules.Find(thing.Class.Of(thing.Kind)) == nil:
		return nil, s, act.UnknownKind(t.rules, thing.Class.Of(thing.Kind))
	case c.dealt[s.look] != "":
	case s.look == "" || slices.Contains(c.fixed, s.look):
		s.alone, s.ref = true, thing.Ref
	default:
		return nil, s, fmt.Errorf("%w: %s has no %v", ErrUnknownLook, t.rules.Name, thing)
	}
	return c, s, thing.Beatitude.Validate()
}

func (t Thing) need(class item.Class) error {
	if t.Class != class {
		return fmt.Errorf("%w: %v is no %s", item.ErrInvalid, t, class)
	}
	return nil
}

// file keeps a weighing's record if some deal fits it along with the others, and reports whether it did.
func (t *Tracker) file(q *weighing) bool {
	d := q.record
	i, known := t.filed[d.subject]
	sameKinds := known && slices.EqualFunc(d.logWeights, t.records[i].logWeights, func(a, b float64) bool {
		return deal.Possible(a) == deal.Possible(b)
	})
	if !slices.ContainsFunc(d.logWeights, deal.Possible) {
		return false
	}
	if (!sameKinds || q.retied) && !consistent(t.tiedTo(&d), lowOffers(t.rules)) {
		return false
	}
	if known {
		t.records[i] = &d
	} else {
		t.filed[d.subject], t.records = len(t.records), append(t.records, &d)
	}
	return true
}

// tiedTo returns a record and the others that it can bear on.
func (t *Tracker) tiedTo(d *record) []*record {
	tied := []*record{d}
	if !t.tied(d) {
		return tied
	}
	for _, other := range t.records {
		if t.tied(other) && other.subject != d.subject {
			tied = append(tied, other)
		}
	}
	return tied
}

// tied reports whether a record can bear on any other: through the deal of looks, or through a
// shopkeeper whose race is in doubt or who has bid for something else too.
func (t *Tracker) tied(d *record) bool {
	if !d.alone || len(d.races) > 0 {
		return true
	}
	for keeper := range d.offers {
		if t.bidders[keeper].several {
			return true
		}
	}
	return false
}

// objection says what stands against the evidence that a weighing has weighed.
func (t *Tracker) objection(q *weighing) string {
	var left []item.Kind
	for k, weight := range q.logWeights {
		if deal.Possible(weight) {
			left = append(left, q.rows[k].Kind)
		}
	}
	switch {
	case len(left) == 0:
		return "no kind that it can be fits that"
	case len(q.offers) > 0:
		return "no kind that is left for it fits that and the shopkeeper's other offers"
	case len(q.races) > 0:
		return "no kind that is left for it fits that and the shopkeeper's other prices"
	case len(left) > 4:
		return fmt.Sprintf("other looks need all %d kinds that fit", len(left))
	}
	return fmt.Sprintf("other looks need all the kinds that fit: %q", left)
}
