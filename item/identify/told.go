package identify

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// Told lists the messages and questions that the player saw during one action, in order. It must not hold
// an event that has no message, or one that the hero did not notice. Fill it with [Told.Hear], which leaves
// those out.
//
// Ids that a player cannot tell apart count as the same, whatever words your game gives them.
type Told []Message

// A Message is one thing that the player was told.
type Message struct {
	ID notice.ID `json:"id"`

	// Armor reports that the message names a piece of armor. That tells enchant armor from enchant weapon.
	Armor bool `json:"armor,omitempty"`
}

// Hear adds an event's message, if the player would see one. Call it from your host with each event of the
// action.
//
// With [item.Start], prompts do not go to the host, so call Hear with each [item.Run.Prompt] too. Otherwise
// the tracker misses a wizard's warning about a hard book, and the offer to name a scroll.
func (t *Told) Hear(s *item.Scene, e item.Event) {
	if t == nil || s == nil || act.IsNil(e) {
		return
	}
	if hero := act.HeroNow(s); table.Worded(e.Note(), &hero) {
		*t = append(*t, messageOf(e.Note()))
	}
}

func messageOf(n *item.Notice) Message {
	gear := item.GearOf(n.Item)
	return Message{n.ID, gear != nil && gear.Class == item.Armor}
}

func (t Told) has(id notice.ID) bool {
	return slices.ContainsFunc(t, func(m Message) bool { return m.ID == id })
}

// words is the telling part of what was told: any warning, and the first message about what came of
// the action. Later ones depend on too much that the tracker does not know.
type words struct {
	warning notice.ID
	line    notice.ID // the one that stands for all that are like it
	armor   bool
}

// with returns the words after one more message. They are complete once they have a line.
func (w words) with(m Message) words {
	if m.ID == notice.AskDifficult || m.ID == notice.AskVeryDifficult {
		w.warning = m.ID
	} else if row := table.Find(m.ID); row != nil && row.Speech == table.Telling {
		w.line, w.armor = cmp.Or(row.Like, row.ID), m.Armor
	}
	return w
}

func (t Told) words() (w words) {
	for _, m := range t {
		if w = w.with(m); w.line != "" {
			break
		}
	}
	return w
}

// A listener is a host that waits for the words of an action. Until they have been said, events also go
// to answer, if there is one; from then on nobody listens, the world is empty and the dice no longer branch.
type listener struct {
	answer func(item.Event)

	scene   *item.Scene
	heard   words
	settled rng.Seeded
}

// firstWordsOf plays an action and returns its words.
func (l *listener) firstWordsOf(s *item.Scene, action func(*item.Scene) (item.Result, error)) (words, error) {
	*l, s.Host = listener{answer: l.answer, scene: s}, l
	_, err := action(s)
	return l.heard, err
}

func (l *listener) Handle(e item.Event) {
	if with := l.heard.with(messageOf(e.Note())); with != l.heard && table.Worded(e.Note(), &l.scene.Hero) {
		l.heard = with
	}
	if s := l.scene; l.heard.line != "" {
		s.Host, s.Dice, s.Pack, s.Monsters = nil, &l.settled, nil, nil
	} else if l.answer != nil {
		l.answer(e)
	}
}

// weighWords weighs what was told. Words that no kind was heard to give teach nothing: the game may have
// added them, or they come of circumstances that were not played.
func (q *weighing) weighWords(chances []float64) {
	if slices.Max(chances) > 0 {
		q.multiply(chances)
	}
}
