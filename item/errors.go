package item

import (
	"errors"

	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/item/rules"
)

// The library's errors wrap these. Test for them with [errors.Is].
var (
	// ErrUnknownKind means that an item's kind is not in the scene's ruleset.
	ErrUnknownKind = rules.ErrUnknownKind

	// ErrInvalid means that a value is impossible, such as negative fuel or nil dice.
	ErrInvalid = flow.ErrInvalid

	// ErrGone means that an item has been used up or destroyed.
	ErrGone = errors.New("item is gone")

	// ErrUnsupported means that the ruleset lacks the feature that was called.
	ErrUnsupported = errors.ErrUnsupported

	// ErrAnswer means that the host gave an answer that the prompt did not offer. An action that returns it has run
	// to its end as if the player had backed out, so do not repeat it. If Run.Resume returns it, the action is
	// still paused.
	ErrAnswer = errors.New("impossible answer")

	// ErrNewerSave means that a later release wrote the save, in a format that this one cannot read.
	ErrNewerSave = errors.New("the save is from a later release")

	// ErrPaused means that another action in the scene has not ended; see Start.
	ErrPaused = errors.New("an action is paused at a prompt")
)
