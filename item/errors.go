package item

import (
	"errors"

	"github.com/inkwick/inkwick/item/rules"
)

// The causes of errors, for [errors.Is].
var (
	// ErrUnknownKind means that an item's kind is not in the scene's ruleset.
	ErrUnknownKind = rules.ErrUnknownKind

	// ErrInvalid means that a value is impossible, such as negative fuel or nil dice.
	ErrInvalid = errors.New("invalid value")

	// ErrGone means that an item has been used up or destroyed.
	ErrGone = errors.New("item is gone")

	// ErrUnsupported means that the ruleset lacks the mechanic that was asked for.
	ErrUnsupported = errors.ErrUnsupported

	// ErrAnswer means that the host answered a prompt with something it did not offer.
	ErrAnswer = errors.New("impossible answer")

	// ErrNewerSave means that a save is in a format of a later release.
	ErrNewerSave = errors.New("the save is from a later release")

	// ErrPaused means that another action of the scene is waiting at a prompt.
	ErrPaused = errors.New("an action is paused at a prompt")
)
