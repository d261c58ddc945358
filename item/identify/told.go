package identify

import (
	"cmp"
	"slices"
	"strings"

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
// of the action. Under [item.Start] prompts bypass the host, so call it with each [item.Run.Prompt] too,
// or a wizard's warning and the offer to name a scroll are missed.
func (t *Told) Hear(s *item.Scene, e item.Event) {
	if worded(s, e) {
		*t = append(*t, messageOf(e.Note()))
	}
}

func worded(s *item.Scene, e item.Event) bool { return message.English.Text(s, e) != "" }

func messageOf(n *item.Notice) Message {
	gear := item.GearOf(n.Item)
	return Message{n.ID, gear != nil && gear.Class == item.Armor}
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

// telling has the line of each message that says anything of the kind.
var telling = func() map[notice.ID]string {
	lines := map[notice.ID]string{}
	for id := range english {
		if line := english[cmp.Or(alike[id], id)]; line != "" && id.Family() != notice.ScrollRead && !slices.Contains(preambles, id) {
			lines[id] = line
		}
	}
	return lines
}()

// with returns the words after one more message. They are complete once they have a line.
func (w words) with(m Message) words {
	if m.ID == notice.AskDifficult || m.ID == notice.AskVeryDifficult {
		w.warning = m.ID
	} else if line, ok := telling[m.ID]; ok {
		w.line, w.armor = line, m.Armor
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

// overhear plays an action and returns its words.
func (l *listener) overhear(s *item.Scene, action func(*item.Scene) (item.Result, error)) (words, error) {
	*l, s.Host = listener{answer: l.answer, scene: s}, l
	_, err := action(s)
	return l.heard, err
}

func (l *listener) Handle(e item.Event) {
	if with := l.heard.with(messageOf(e.Note())); with != l.heard && l.perceives(e) {
		l.heard = with
	}
	if s := l.scene; l.heard.line != "" {
		s.Host, s.Dice, s.Pack, s.Monsters = nil, &l.settled, nil, nil
	} else if l.answer != nil {
		l.answer(e)
	}
}

// perceives is [worded], but seldom has to fill a line in, which is slow: one with text outside
// its placeholders cannot come out empty.
func (l *listener) perceives(e item.Event) bool {
	line := english[e.Note().ID]
	if line == "" || strings.HasPrefix(line, "{") && strings.HasSuffix(line, "}") {
		return worded(l.scene, e)
	}
	return !e.Note().Unnoticed
}

// heed weighs what was told. Words that no kind was heard to give teach nothing: the game may have
// added them, or they come of circumstances that were not played.
func (q *inquiry) heed(chances []float64) {
	if slices.Max(chances) > 0 {
		q.multiply(chances)
	}
}
