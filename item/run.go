package item

import (
	"errors"
	"fmt"
	"iter"
)

// A Run is an action that pauses at each prompt, for a game with an event loop, which cannot wait for the player
// inside its host. Other events still go straight to the host.
//
//	run := item.Start(scene, paper.Read)
//	if prompt, ok := run.Prompt().(*event.PickPoint); ok {
//		prompt.Point = &cursor // perhaps many frames later
//		err = run.Resume()
//	}
//
// A Run holds a goroutine, so resume it to its end or call [Run.Stop]. While it is paused, saving or any other
// action in the scene fails with [ErrPaused]. Questions that change nothing, such as a price, still work.
//
// Some graphics libraries use runtime.LockOSThread. Call [Start] and [Run.Resume] either from goroutines that are
// not locked, or from one that stays locked between the calls. Otherwise Go ends the program with a fatal error.
type Run struct {
	scene   *Scene
	next    func() (Prompt, bool)
	pause   func(Prompt) bool
	prompt  Prompt
	running bool
	caught  caught
	result  Result
	err     error
}

// Start runs an action until its first prompt or its end. The action may be any function that calls the library,
// even a whole turn. It may set the scene's Host, and may start a run of its own.
//
// Inside an event, Start fails with [ErrInvalid]. Call the action directly there, and its prompts pause the run
// that is under way.
//
// If the host panics, so does the call that was running the action, with an error that has the host's stack and
// wraps the old value if it can. The panics of pgregory.net/rapid pass through unchanged.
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
		defer r.caught.catch()
		r.pause, r.err = pause, errPanicked // unless the action returns
		r.result, r.err = action(s)
	})
	r.advance()
	return r
}

var errPanicked = errors.New("the action was cut short by a panic")

// advance lends the scene to the action, up to its next prompt or its end.
func (r *Run) advance() {
	s, state := r.scene, r.scene.flow()
	if r.prompt != nil {
		state.Paused--
	}
	outer := state.Pause
	state.Pause = func(prompt interface{ Decline() }) { r.pause(prompt.(Prompt)) }
	s.Host, r.prompt, r.running = &standIn{s, s.Host}, nil, true
	defer func() {
		state.Pause, r.running = outer, false
		if in, ok := s.Host.(*standIn); ok {
			s.Host = in.host
		}
		if r.prompt != nil {
			state.Paused++
		}
	}()
	r.prompt, _ = r.next()
	r.caught.raise()
}

// A standIn is the scene's host while a run is going, so that a prompt which the game hands straight to
// its host pauses the run too.
type standIn struct {
	scene *Scene
	host  Host
}

func (in *standIn) Handle(e Event) {
	if prompt, ok := e.(Prompt); ok && in.scene.flow().Pause != nil {
		in.scene.flow().Pause(prompt)
	} else if in.host != nil {
		in.host.Handle(e)
	}
}

// Prompt returns the prompt at which the action waits, or nil once it has ended.
func (r *Run) Prompt() Prompt {
	if r == nil {
		return nil
	}
	return r.prompt
}

// Resume continues the action, if it has not ended, until its next prompt or its end. If the answer is impossible,
// it returns [ErrAnswer] and the action stays paused.
func (r *Run) Resume() error {
	if r.Prompt() == nil {
		return nil
	}
	if err := r.prompt.Validate(); err != nil {
		return err
	}
	r.advance()
	return nil
}

// Stop declines any remaining prompts and runs the action to its end. Declining can do harm: a blessed scroll of
// fire that is not aimed explodes on the hero.
func (r *Run) Stop() {
	for r.Prompt() != nil {
		r.prompt.Decline()
		r.advance()
	}
}

// Result returns what the action returned, or [ErrPaused] if it has not ended.
func (r *Run) Result() (Result, error) {
	switch {
	case r == nil:
		return Result{}, fmt.Errorf("%w: nil run", ErrInvalid)
	case r.prompt != nil || r.running:
		return Result{}, ErrPaused
	}
	return r.result, r.err
}
