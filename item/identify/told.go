package identify

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

// Told is the messages and questions that the player was shown during one action, in order. An event
// without words, or one that the hero did not perceive, must not be in it; [Told.Hear] sees to that.
// Ids that have the same words in English count as the same.
type Told []Message

// A Message is one thing that the player was told.
type Message struct {
	ID notice.ID `json:"id"`

	// Armor is set if the words name a piece of armor. That tells the two scrolls of enchantment apart.
	Armor bool `json:"armor,omitempty"`
}

// Hear adds an event's message, if it has any words for the player. A host calls it with each event
// of the action.
func (t *Told) Hear(s *item.Scene, e item.Event) {
	if message.English.Text(s, e) != "" {
		gear := item.GearOf(e.Note().Item)
		*t = append(*t, Message{e.Note().ID, gear != nil && gear.Class == item.Armor})
	}
}

func (t Told) has(id notice.ID) bool {
	return slices.ContainsFunc(t, func(m Message) bool { return m.ID == id })
}

var english = message.English.Lines()

// words is the telling part of what was told: any warning, and the first message about what came of
// the action. Later ones depend on too much that the tracker does not know.
type words struct {
	warning notice.ID
	line    string // as English has it before it is filled in
	armor   bool
}

// alike joins messages that differ only by something about the hero, which says nothing of the kind.
var alike = map[notice.ID]notice.ID{
	notice.BookBackfirePoisonResisted:  notice.BookBackfirePoison,
	notice.BookBackfireExplodeResisted: notice.BookBackfireExplode,
	notice.BookBackfireFreezeResisted:  notice.BookBackfireFreeze,
	notice.BookTakeGoldNone:            notice.BookTakeGold,
	notice.LampSmokeSmelled:            notice.LampSmoke,
}

// preambles come before an action's outcome, and say no more than it does.
var preambles = []notice.ID{
	notice.ScrollConfused, notice.ScrollUnbind, notice.BookConfounds, notice.AskPart, notice.AskLongStudy,
	notice.BookBaffled, notice.BookGlows, notice.LampWield, notice.ShopFee,
}

// telling reports whether a message with that id would say anything of the kind.
func telling(id notice.ID) bool {
	return english[id] != "" && id.Family() != notice.ScrollRead && !slices.Contains(preambles, id)
}

func (t Told) words() (w words) {
	for _, m := range t {
		switch id := cmp.Or(alike[m.ID], m.ID); {
		case id == notice.AskDifficult || id == notice.AskVeryDifficult:
			w.warning = id
		case telling(id):
			w.line, w.armor = english[id], m.Armor
			return w
		}
	}
	return w
}

// overhear plays an action and returns its words. Until they have been said, events also go to
// answer, if there is one; from then on, nobody listens and the dice no longer branch.
func overhear(s *item.Scene, action func(*item.Scene) (item.Result, error), answer func(item.Event)) (words, error) {
	var told Told
	s.Host = item.HostFunc(func(e item.Event) {
		if telling(e.Note().ID) {
			told.Hear(s, e)
		}
		if told.words().line != "" {
			s.Host, s.Dice = nil, rng.New(0)
		} else if answer != nil {
			answer(e)
		}
	})
	_, err := action(s)
	return told.words(), err
}

// heed weighs what was told. Words that no kind was heard to give teach nothing: the game may have
// added them, or they come of circumstances that were not played.
func (q *inquiry) heed(chances []float64) {
	if slices.Max(chances) > 0 {
		q.multiply(chances)
	}
}
