package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

var errNoAnswer = errors.New("the case has no fitting answer")

// An answer is what the player replied to a prompt: text, a number or a list of numbers.
type answer struct {
	text    *string
	numbers []int
}

// UnmarshalJSON reads any of the three forms.
func (a *answer) UnmarshalJSON(data []byte) error {
	var (
		text    string
		number  int
		numbers []int
	)
	switch {
	case json.Unmarshal(data, &text) == nil:
		a.text = &text
	case json.Unmarshal(data, &number) == nil:
		a.numbers = []int{number}
	case json.Unmarshal(data, &numbers) == nil:
		a.numbers = numbers
	default:
		return fmt.Errorf("%w: answer %s: want text, a number or a list of numbers", item.ErrInvalid, data)
	}
	return nil
}

func (a answer) says(word string) bool { return a.text != nil && *a.text == word }

// answer gives a prompt the next of the case's answers.
func (s *stage) answer(prompt item.Prompt) {
	prompt.Decline()
	if len(s.answers) > 0 && s.fill(prompt, s.answers[0]) {
		s.answers = s.answers[1:]
	} else if s.unanswered == nil {
		s.unanswered = fmt.Errorf("%w to %s", errNoAnswer, prompt.Note().ID)
	}
}

// fill puts an answer into a declined prompt, and reports whether it has the right form.
func (s *stage) fill(prompt item.Prompt, a answer) bool {
	cancels := a.says("cancel")
	switch e := prompt.(type) {
	case *event.Confirm:
		e.Yes = a.says("yes")
		return e.Yes || a.says("no") || cancels
	case *event.Text:
		if cancels && e.ID != notice.AskWrite {
			e.Answer, e.Escaped = "", true
		} else if a.text != nil {
			e.Answer = *a.text
		}
		return a.text != nil
	case *event.PickOne:
		if a.text != nil && !cancels {
			e.Choice = event.Option(*a.text)
		}
		return a.text != nil
	case *event.PickLevel:
		if len(a.numbers) == 1 {
			e.Level = &a.numbers[0]
		}
		return e.Level != nil || cancels
	case *event.PickPoint:
		if len(a.numbers) == 2 {
			e.Point = &item.Point{X: a.numbers[0], Y: a.numbers[1]}
		}
		return e.Point != nil || cancels
	case *event.PickDirection:
		if len(a.numbers) == 2 {
			e.Direction = &item.Point{X: a.numbers[0], Y: a.numbers[1]}
		} else if a.text != nil && !cancels {
			e.Slope = event.Slope(*a.text)
		}
		return e.Direction != nil || a.text != nil
	case *event.PickItems:
		e.Picked = s.pick(e.Candidates, a.numbers)
		return a.text == nil || cancels
	}
	return false
}

// pick returns the candidates at those indices. The recorded player could also name an item
// that a menu would not offer, which picks nothing.
func (s *stage) pick(candidates []item.Item, indices []int) []item.Item {
	var picked []item.Item
	for _, index := range indices {
		if i := slices.IndexFunc(candidates, func(it item.Item) bool {
			at := s.packIndex(it)
			return at != nil && *at == index
		}); i >= 0 {
			picked = append(picked, candidates[i])
		}
	}
	return picked
}

// packIndex returns the place of an item in the hero's pack, or nil. The rest of the stack
// that was read has the index -1.
func (s *stage) packIndex(it item.Item) *int {
	if same(it, s.item) && it.Type().Class == item.Scroll {
		rest := -1
		return &rest
	}
	return s.pack.index(it)
}
