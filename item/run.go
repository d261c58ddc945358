package item

import (
	"errors"
	"fmt"
	"iter"
	"runtime/debug"
)

// A Run is an action that stops at each prompt, for an event loop that cannot block.
// Effects and queries still go straight to the scene's host; prompts do not.
//
// At a prompt, dice have been rolled and a scroll may be gone already. So a paused
// action can be neither saved nor harmlessly abandoned: save before it starts. While
// it is paused, any other action in the scene fails with [ErrPaused].
//
// A Run holds a goroutine until it ends, so resume it to its end or call [Run.Stop].
// Use it only from the goroutine that started it; if that one is locked to its thread,
// anything else is a fatal error.
type Run struct {
	scene  *Scene
	host   Host // the game's own, while the run stands in for it
	next   func() (Prompt, bool)
	prompt Prompt
	result Result
	err    error
}

// Start runs an action, such as book.Read, until its first prompt or its end. The action may
// be any function that calls the library, even a whole turn: picking a scroll up and watching a
// monster read one can prompt too, and [Scene.Ask] adds the game's own questions.
//
// Inside an event it fails with [ErrInvalid]. There the host calls an action directly, and
// that action's prompts pause the run that is under way.
//
// If the host panics, so does the call that was running the action, with an error
// that has the host's stack and wraps the value if that is an error.
func Start(s *Scene, action func(*Scene) (Result, error)) *Run {
	r := &Run{scene: s, err: s.Validate()}
	switch {
	case r.err != nil:
	case action == nil:
		r.err = fmt.Errorf("%w: nil action", ErrInvalid)
	case s.flow().Depth > 0:
		r.err = fmt.Errorf("%w: Start inside an event", ErrInvalid)
	}
	if r.err != nil {
		return r
	}
	r.next, _ = iter.Pull(func(pause func(Prompt) bool) {
		defer keepStack()
		var standIn HostFunc
		standIn = func(e Event) {
			if prompt, ok := e.(Prompt); ok {
				pause(prompt)
				s.Host = standIn
			} else if r.host != nil {
				r.host.Handle(e)
			}
		}
		s.Host = standIn
		r.err = errPanicked // unless the action returns
		r.result, r.err = action(s)
	})
	r.advance()
	return r
}

var errPanicked = errors.New("the action was cut short by a panic")

func (r *Run) advance() {
	r.host, r.prompt = r.scene.Host, nil
	r.scene.flow().Paused = false
	defer func() {
		r.scene.Host = r.host
		r.scene.flow().Paused = r.prompt != nil
	}()
	r.prompt, _ = r.next()
}

// keepStack adds the stack to a panic, which iter.Pull would raise anew without it.
func keepStack() {
	switch value := recover().(type) {
	case nil:
	case error:
		panic(fmt.Errorf("%w\n\n%s", value, debug.Stack()))
	default:
		panic(fmt.Errorf("%v\n\n%s", value, debug.Stack()))
	}
}

// Prompt returns the prompt at which the action waits, or nil once it has ended. Set
// the answer in it, then call [Run.Resume].
func (r *Run) Prompt() Prompt { return r.prompt }

// Resume runs the action on to its next prompt or its end. If the answer is impossible
// it returns [ErrAnswer] and stays paused. After the end it does nothing.
func (r *Run) Resume() error {
	if r.prompt == nil {
		return nil
	}
	if err := r.prompt.Validate(); err != nil {
		return err
	}
	r.advance()
	return nil
}

// Stop declines every remaining prompt and runs the action to its end. It may be
// called any number of times. Declining is not harmless: a blessed scroll of fire whose aim is
// cancelled goes off on the hero.
func (r *Run) Stop() {
	for r.prompt != nil {
		r.prompt.Decline()
		r.advance()
	}
}

// Result returns what the action returned, or [ErrPaused] if it has not ended.
func (r *Run) Result() (Result, error) {
	if r.prompt != nil {
		return Result{}, ErrPaused
	}
	return r.result, r.err
}
