package identify

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/dump"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
)

// AddDump adds all the evidence in a text that [dump.Read] has read. The tariff is the terms on which the
// text's prices were quoted. AddDump returns a thing for each of the text's entries, to pass to [Tracker.Odds].
//
// These count as evidence:
//
//   - A line that shows both a kind and its look, as the discoveries do.
//   - Each unidentified item, as [Found]. A label or cover that shows at several moments counts at only one.
//   - A price on a line, and the prices that the hero remembers.
//   - The word "magical".
//   - An identified kind. An unidentified item of the same or a later [dump.Entry.Moment] is not of that kind,
//     so a "lamp" beside an "oil lamp" is a magic lamp. That does not hold for [dump.Messages].
//
// Evidence that cannot be true is left out, and the rest is still added. The problems that AddDump returns
// are the text's own and one for each entry with such evidence, in the order of their rows.
//
// Each thing gets a negative [Thing.Ref] that depends on the whole text. Adding the same text again therefore
// changes nothing.
func (t *Tracker) AddDump(text dump.Text, tariff shop.Tariff) (things []Thing, problems []dump.Problem) {
	if t == nil || t.rules == nil {
		return nil, []dump.Problem{{Err: errUnmade}}
	}
	a := newAppraisal(t, text.Entries, tariff)
	faults := make([]error, len(text.Entries))
	// What is surest goes first, so that a contradiction is blamed on a price.
	for _, step := range []func(*dump.Entry, Thing) error{a.discover, a.find, a.narrow, a.price} {
		for i := range text.Entries {
			if faults[i] == nil && t.rules.Class(text.Entries[i].Class) == nil { // a game's own classes are not tracked
				faults[i] = step(&text.Entries[i], a.things[i])
			}
		}
	}
	problems = slices.Clone(text.Problems)
	for i, fault := range faults {
		if fault != nil {
			problems = append(problems, dump.Problem{LineNumber: text.Entries[i].LineNumber, Err: fault})
		}
	}
	slices.SortStableFunc(problems, func(a, b dump.Problem) int { return cmp.Compare(a.LineNumber, b.LineNumber) })
	return a.things, problems
}

// An appraisal turns the entries of one text into evidence.
type appraisal struct {
	tracker *Tracker
	tariff  shop.Tariff
	things  []Thing
	lastRef item.Ref

	// identifiedAt has the first moment at which each kind shows as identified.
	identifiedAt map[item.Type]int
	// discovered has the labels and covers whose kind the text gives.
	discovered map[subject]bool
	// fullest has, for each look, the moment at which the most items show it.
	fullest map[subject]int
	// priced has what came of each price, since a text may show one price many times.
	priced map[shownPrice]error
}

func newAppraisal(t *Tracker, entries []dump.Entry, tariff shop.Tariff) *appraisal {
	a := &appraisal{
		tracker: t, tariff: tariff, lastRef: firstRef(entries),
		identifiedAt: map[item.Type]int{}, discovered: map[subject]bool{},
		fullest: map[subject]int{}, priced: map[shownPrice]error{},
	}
	type sighting struct {
		subject
		moment int
	}
	counts := map[sighting]int{}
	for i := range entries {
		e := &entries[i]
		thing := Thing{
			Class: e.Class, Look: e.Look, Kind: e.Kind, Ref: a.nextRef(), Count: e.Count,
			Beatitude: e.Beatitude, HasBeatitude: e.HasBeatitude, Material: e.Material, Erosion: e.Erosion,
		}
		a.things = append(a.things, thing)
		kind := e.Class.Of(e.Kind)
		if _, known := a.identifiedAt[kind]; !known && (e.Form == name.OfKind || e.Form == name.ByKind) && e.Section != dump.Messages {
			a.identifiedAt[kind] = e.Moment
		}
		if look, dealt := a.lookOf(thing); dealt && e.Section != dump.Discoveries {
			now := sighting{look, e.Moment}
			if counts[now] += e.Count; counts[now] >= counts[sighting{look, a.fullest[look]}] {
				a.fullest[look] = e.Moment
			}
		}
	}
	return a
}

// firstRef returns a negative number that is far from 0, and from the number for any other text.
func firstRef(entries []dump.Entry) item.Ref {
	sum := fnv.New64a()
	for _, e := range entries {
		_, _ = sum.Write(fmt.Append(e.Append(nil, nil), e.Kind, e.Look, e.Buy, e.Sell)) // a hash's Write never fails
	}
	return math.MinInt64 + item.Ref(sum.Sum64()>>2)
}

func (a *appraisal) nextRef() item.Ref {
	a.lastRef++
	return a.lastRef
}

// lookOf returns the subject of a thing, and reports whether that is a label or cover.
func (a *appraisal) lookOf(thing Thing) (subject, bool) {
	_, s, err := a.tracker.subjectOf(thing)
	return s, err == nil && !s.alone
}

func (a *appraisal) discover(e *dump.Entry, thing Thing) error {
	if e.Kind == "" || e.Look == "" {
		return nil
	}
	if look, dealt := a.lookOf(thing); dealt {
		a.discovered[look] = true
	}
	return a.tracker.Add(Discovered{Type: thing.Class.Of(thing.Kind), Look: thing.Look})
}

func (a *appraisal) find(e *dump.Entry, thing Thing) error {
	if e.Kind != "" {
		return nil
	}
	look, dealt := a.lookOf(thing)
	switch moment, shown := a.fullest[look]; {
	case dealt && !shown:
		a.fullest[look] = -1 // only the discoveries have it, so one was seen at some time
	case dealt && (moment != e.Moment || e.Section == dump.Discoveries):
		return nil
	}
	return a.tracker.Add(Found{Thing: thing})
}

// narrow adds what the wording of an unidentified item's line says about its kind.
func (a *appraisal) narrow(e *dump.Entry, thing Thing) error {
	look, dealt := a.lookOf(thing)
	if e.Kind != "" || a.discovered[look] {
		return nil
	}
	r := a.tracker.rules
	var fitting, unidentified []item.Kind
	for _, row := range r.Rows(e.Class) {
		novel := e.Class == item.Book && r.Books.Find(row.Kind).Use == rules.NovelBook
		otherLook := row.Look != e.Look && (e.Class == item.Lamp || row.Look != "" && e.Look != "")
		if novel != e.Novel || otherLook || e.Magical && !row.Traits.Has(rules.Magical) {
			continue
		}
		fitting = append(fitting, row.Kind)
		if moment, known := a.identifiedAt[e.Class.Of(row.Kind)]; !known || moment > e.Moment {
			unidentified = append(unidentified, row.Kind)
		}
	}
	// An item that the hero has not seen shows no kind even if that is identified. Such a lamp is still "a lamp".
	unseen := e.Form == name.Unseen || e.Form == name.Described && len(unidentified) == 0
	if unseen || e.Section == dump.Messages {
		unidentified = fitting
	}
	if dealt {
		thing = Thing{Class: thing.Class, Look: thing.Look} // so that equal lines are one piece of evidence
	}
	return a.tracker.Add(Narrowed{Thing: thing, Kinds: unidentified})
}

// A shownPrice is a price for one item.
type shownPrice struct {
	subject
	amount  int
	offered bool
}

func (a *appraisal) price(e *dump.Entry, thing Thing) error {
	if e.Form == name.Unseen && e.Kind != "" && e.Name != "" {
		return nil // an artifact has a price of its own
	}
	if !e.Price.Each && e.Price.Amount%max(e.Count, 1) != 0 {
		return fmt.Errorf("%w: %d zorkmids is not the price of %d like items", ErrContradiction, e.Price.Amount, e.Count)
	}
	err := a.quote(thing, shownPrice{amount: e.PriceOfOne()})
	// A remembered price was for one item of the kind, which may have been any, in any shop.
	_, dealt := a.lookOf(thing)
	thing.Count, thing.Material, thing.Erosion = 1, "", item.Erosion{}
	for _, amounts := range [...][2]int{{e.Buy.Low, e.Sell.Low}, {e.Buy.High, e.Sell.High}} {
		if dealt {
			thing.Ref = a.nextRef()
		}
		err = cmp.Or(err, a.quote(thing, shownPrice{amount: amounts[0]}), a.quote(thing, shownPrice{amount: amounts[1], offered: true}))
	}
	return err
}

// quote adds one price of an entry.
func (a *appraisal) quote(thing Thing, q shownPrice) error {
	q.subject, _ = a.lookOf(thing)
	if err, seen := a.priced[q]; seen || q.amount == 0 {
		return err
	}
	var evidence Evidence = Asked{Thing: thing, Price: q.amount, Tariff: a.tariff}
	if q.offered {
		// Each offer may be another shopkeeper's.
		evidence = Offered{Thing: thing, Keeper: a.nextRef(), Amount: q.amount, Tariff: a.tariff}
	}
	err := a.tracker.Add(evidence)
	if err != nil {
		err = fmt.Errorf("the price is left out: %w", err)
	}
	a.priced[q] = err
	return err
}
