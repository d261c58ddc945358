package flow

import "errors"

// ErrInvalid is item.ErrInvalid. It is here so that package rules can wrap it too.
var ErrInvalid = errors.New("invalid value")
