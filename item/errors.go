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

	// ErrUnsupported means that the ruleset does not have the feature that was called, such as one
	// that only a variant of NetHack has.
	ErrUnsupported = errors.ErrUnsupported

	// ErrAnswer means that the host gave a prompt an answer that the prompt did not offer.
	//
	// If an action returns it, the action has run to its end as if the player had backed out of the
	// prompt. Dice may have been rolled, events sent and the item used up, so do not repeat the
	// action. If [Run.Resume] returns it, the action is still paused and can take another answer.
	ErrAnswer = errors.New("impossible answer")

	// ErrNewerSave means that a later release of the library wrote the save, in a format that this
	// release cannot read.
	ErrNewerSave = errors.New("the save is from a later release")

	// ErrPaused means that another action in the scene has not ended, usually because it waits at a
	// prompt. See [Start].
	ErrPaused = errors.New("an action is paused at a prompt")
)
