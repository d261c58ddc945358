package identify

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Evidence is something that the player has seen. The package comment lists its types.
type Evidence interface {
	// describe says in English what was seen, for an error.
	describe() string

	// entry returns what the evidence is about, and the form in which it is saved.
	entry() (Thing, entry)

	// apply brings the evidence to bear on its subject's record.
	apply(q *weighing) error
}

// Discovered says that the hero has identified a kind, and that the game has said so. It settles what a
// label or cover is. It says nothing about any one lamp, since lamps share a look. For a lamp, set
// [Thing.Kind].
type Discovered struct {
	Type item.Type  `json:"type"`
	Look rules.Look `json:"look,omitempty"`
}

func (e Discovered) describe() string { return fmt.Sprintf("%q is the look of %v", e.Look, e.Type) }

func (e Discovered) entry() (Thing, entry) {
	return Thing{Class: e.Type.Class, Look: e.Look}, entry{Discovered: &e}
}

func (e Discovered) apply(q *weighing) error {
	row := q.rules.Find(e.Type)
	switch {
	case row == nil:
		return act.UnknownKind(q.rules, e.Type)
	case q.look == "" && len(q.dealt) > 0 && row.Look == "" && slices.Contains(q.rows, row):
		return fmt.Errorf("%w: the discovery of %v lacks its look", item.ErrInvalid, e.Type)
	case !q.alone:
		q.narrow(row.Kind)
	case q.look != "" && q.look != fold(row.Look):
		q.narrow()
	}
	return nil
}

// Narrowed says that a thing is one of some kinds. Use it for a clue that only your game has.
type Narrowed struct {
	Thing Thing       `json:"thing"`
	Kinds []item.Kind `json:"kinds"`
}

func (e Narrowed) describe() string { return fmt.Sprintf("%v is one of %q", e.Thing, e.Kinds) }

func (e Narrowed) entry() (Thing, entry) { return e.Thing, entry{Narrowed: &e} }

func (e Narrowed) apply(q *weighing) error {
	for _, kind := range e.Kinds {
		if t := e.Thing.Class.Of(kind); q.rules.Find(t) == nil {
			return act.UnknownKind(q.rules, t)
		}
	}
	q.narrow(e.Kinds...)
	return nil
}
