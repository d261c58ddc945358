package identify

import (
	"fmt"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify/internal/simulate"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/lamp"
)

// Flickered says that a lamp ran low on fuel or burned out. A magic lamp never does.
type Flickered struct {
	Thing Thing `json:"thing"`
}

func (e Flickered) describe() string { return fmt.Sprintf("%v ran low", e.Thing) }

func (e Flickered) entry() (Thing, entry) { return e.Thing, entry{Flickered: &e} }

func (e Flickered) apply(q *weighing) error {
	return q.weighPlay(item.Lamp, Flickered{}, func(s *item.Scene, kind item.Kind) (bool, error) {
		l := lamp.Lamp{Kind: kind, Fuel: 1, Lit: true}
		err := l.Burn(s, item.InPack(), 1)
		return !l.Lit, err
	})
}

// Rubbed says what happened when the hero rubbed a lamp once. Smoke shows that the lamp is magic. Each rub
// that does nothing makes that less likely. Once the djinni has come out, the tracker knows that the lamp
// has become an oil lamp.
type Rubbed struct {
	// Thing is the lamp as it was before the rub.
	Thing Thing `json:"thing"`

	// Is has the hero's conditions, such as blindness.
	Is item.Conditions `json:"is,omitempty"`

	Told Told `json:"told,omitempty"`
}

func (e Rubbed) describe() string { return fmt.Sprintf("rubbing %v told %v", e.Thing, e.Told) }

func (e Rubbed) entry() (Thing, entry) { return e.Thing, entry{Rubbed: &e} }

func (e Rubbed) apply(q *weighing) error {
	if err := e.Thing.need(item.Lamp); err != nil {
		return err
	}
	if e.released() {
		oil := q.rules.Lamps.Powered(rules.PowerOil)
		q.record = newRecord(q.subject, q.weigh(func(row *rules.Row) float64 { return weightIf(row.Kind == oil) }))
		q.found[e.Thing.Ref] = true
		return nil
	}
	kinds, err := simulate.ByKind(plain(q.rules), item.Lamp, item.Hero{Is: e.Is}, func(s *item.Scene, kind item.Kind) (words, error) {
		l := lamp.Lamp{Kind: kind, Spent: simulate.Unusual(s.Dice), State: item.State{Slot: item.Wielded}}
		return new(listener).firstWordsOf(s, l.Rub)
	})
	if told := e.Told.words(); err == nil {
		q.weighWords(simulate.Likelihoods(kinds, func(w words) bool { return w == told }))
	}
	return err
}

func (e Rubbed) released() bool {
	for _, m := range e.Told {
		if m.ID == notice.LampNoDjinni || m.ID.Family() == notice.LampDjinniWish.Family() {
			return true
		}
	}
	return false
}
