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
	if !a.Attended() {
		return e
	}
	sent := e
	prompt := P(&sent)
	a.deliver(prompt)
	if a.Refuse(prompt.Validate()) {
		prompt.Decline()
	}
	return sent
}

// Confirm asks yes or no.
func (a Act) Confirm(id notice.ID) bool {
	return Ask(a, New[event.Confirm](id)).Yes
}

// PickPoint asks for a square at a distance of less than within, or anywhere for 0. It does
// not check the distance.
func (a Act) PickPoint(id notice.ID, within int) (item.Point, bool) {
	ask := New[event.PickPoint](id)
	ask.RangeSquared = within
	if p := Ask(a.At(a.Hero.At), ask).Point; p != nil {
		return *p, true
	}
	return item.Point{}, false
}

// PickOne asks for one of the options, of which there is at least one. "" is a refusal.
func (a Act) PickOne(id notice.ID, options []event.Option) event.Option {
	if !a.Attended() {
		return options[0]
	}
	ask := New[event.PickOne](id)
	ask.Options, ask.Choice = append(ask.Options, options...), options[0] // a copy, since the host may keep the event
	return Ask(a, ask).Choice
}

// PickItems asks for up to n of the candidates. With no candidates it asks all the same.
func (a Act) PickItems(id notice.ID, candidates []item.Item, n int) []item.Item {
	preset := candidates[:min(n, len(candidates))]
	if !a.Attended() {
		return preset
	}
	ask := New[event.PickItems](id)
	ask.N, ask.Max = n, n
	ask.Candidates, ask.Picked = append([]item.Item{}, candidates...), append([]item.Item{}, preset...) // the host may keep these
	picked := Ask(a, ask).Picked
	return a.Select(picked[:min(n, len(picked))], func(it item.Item) bool { return slices.Contains(candidates, it) })
}

// Text asks the player to type something, and returns it with its spacing tidied.
func (a Act) Text(id notice.ID) (answer string, escaped bool) {
	e := New[event.Text](id)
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

// Find asks the game whether the level has any of something.
func (a Act) Find(what event.Subject) event.Finding {
	query := New[event.Find](notice.QueryFind)
	query.What = what
	switch found := Send(a, query).Found; found {
	case event.Elsewhere, event.Here, event.Stale, event.Nowhere:
		return found
	default:
		a.Report(fmt.Errorf("%w to %s: %q", item.ErrAnswer, notice.QueryFind, found))
		return event.Nowhere
	}
}

// Species asks the game's bestiary. The list is the game's own, which any later event may change.
func (a Act) Species(query notice.ID, text string) []event.Breed {
	e := New[event.Species](query)
	e.Word = text
	return Send(a, e).Matches
}
