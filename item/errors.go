package item

import (
	"errors"

	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/item/rules"
)

// The library's errors wrap these. Test for them with [errors.Is].
var (
	ErrUnknownKind = rules.ErrUnknownKind       // the ruleset lacks the item's kind
	ErrInvalid     = flow.ErrInvalid            // a value is impossible, such as negative fuel
	ErrGone        = errors.New("item is gone") // the item has been used up or destroyed
	ErrUnsupported = errors.ErrUnsupported      // the ruleset lacks the feature

	// ErrAnswer means that the prompt did not offer the host's answer. The action has run to its end as if the
	// player had backed out, so do not repeat it. Run.Resume instead leaves it paused.
	ErrAnswer = errors.New("impossible answer")

	ErrNewerSave = errors.New("the save is from a later release") // this one cannot read its format
	ErrPaused    = errors.New("an action is paused at a prompt")  // see Run
)
