package act

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

// Ask sends a prompt and returns it answered. An impossible answer counts as declined, and
// becomes the action's error.
func Ask[E any, P interface {
	*E
	item.Prompt
}](a Act, e E) E {
	if a.Host == nil {
		return e
	}
	sent := e
	a.ask(P(&sent))
	return sent
}

func (a Act) ask(prompt item.Prompt) {
	a.deliver(prompt)
	if a.Refuse(prompt.Validate()) {
		prompt.Decline()
	}
}

// Confirm asks yes or no.
func (a Act) Confirm(id notice.ID) bool {
	return Ask(a, event.Confirm{Notice: a.Notice(id), Yes: true}).Yes
}

// PickPoint asks for a square at a distance of less than within, or anywhere for 0. It does
// not check the distance.
func (a Act) PickPoint(id notice.ID, within int) (item.Point, bool) {
	if p := Ask(a, event.PickPoint{Notice: a.At(a.Hero.At).Notice(id), RangeSquared: within}).Point; p != nil {
		return *p, true
	}
	return item.Point{}, false
}

// PickOne asks for one of the options, of which there is at least one. "" is a refusal.
func (a Act) PickOne(id notice.ID, options []event.Option) event.Option {
	if a.Host == nil {
		return options[0]
	}
	// The host may keep the event, so it gets a list of its own, in the same allocation.
	ask := &struct {
		event.PickOne
		room [16]event.Option
	}{}
	ask.PickOne = event.PickOne{Notice: a.Notice(id), Options: append(ask.room[:0], options...), Choice: options[0]}
	a.ask(&ask.PickOne)
	return ask.Choice
}

// PickItems asks for up to n of the candidates. With no candidates it asks all the same.
func (a Act) PickItems(id notice.ID, candidates []item.Item, n int) []item.Item {
	preset := candidates[:min(n, len(candidates))]
	if a.Host == nil {
		return preset
	}
	// The host may keep the event, so it gets lists of its own, in the same allocation.
	ask := &struct {
		event.PickItems
		room [64]item.Item
	}{}
	lists := append(append(ask.room[:0], candidates...), preset...)
	ask.PickItems = event.PickItems{
		Notice: a.Counted(id, n), Max: n,
		Candidates: slices.Clip(lists[:len(candidates)]), Picked: lists[len(candidates):],
	}
	a.ask(&ask.PickItems)
	return a.Select(ask.Picked[:min(n, len(ask.Picked))], func(it item.Item) bool { return slices.Contains(candidates, it) })
}

// Text asks the player to type something, and returns it with its spacing tidied.
func (a Act) Text(id notice.ID) (answer string, escaped bool) {
	e := event.Text{Notice: a.Notice(id)}
	e.Decline()
	e = Ask(a, e)
	return Tidy(e.Answer), e.Escaped
}

// Tidy trims text, reduces each run of white space to one space, and replaces bytes that are
// not UTF-8, which would not survive a save. Plain text that is tidy already is not copied.
func Tidy(text string) string {
	text = strings.TrimSpace(text)
	for i := range len(text) {
		if c := text[i]; c < ' ' || c >= utf8.RuneSelf || c == ' ' && text[i+1] == ' ' {
			return strings.Join(strings.Fields(strings.ToValidUTF8(text, "\uFFFD")), " ")
		}
	}
	return text
}

// Fits asks the game whether a square suits a purpose.
func (a Act) Fits(purpose notice.ID, at item.Point) bool {
	return Send(a, event.Fits{Notice: a.At(at).Notice(purpose), OK: true}).OK
}

// Find asks the game whether the level has any of something.
func (a Act) Find(what event.Subject) event.Finding {
	switch found := Send(a, event.Find{Notice: a.Notice(notice.QueryFind), What: what}).Found; found {
	case event.Elsewhere, event.Here, event.Stale, event.Nowhere:
		return found
	default:
		a.Report(fmt.Errorf("%w to %s: %q", item.ErrAnswer, notice.QueryFind, found))
		return event.Nowhere
	}
}

// Species asks the game's bestiary. The list is the game's own, which any later event may change.
func (a Act) Species(query notice.ID, text string) []event.Breed {
	return Send(a, event.Species{Notice: a.Worded(query, text)}).Matches
}
