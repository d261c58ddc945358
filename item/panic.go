package item

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
)

// A caught is a panic on its way from a run's goroutine to the caller's.
type caught struct {
	value any
	stack string
}

// catch, when deferred, keeps a panic with its stack, which iter.Pull would lose.
func (c *caught) catch() {
	if c.value = recover(); c.value != nil {
		c.stack = callers()
	}
}

// raise panics anew, if there was a panic. Rapid knows its own panics by their type, and tells all panics
// apart by the line that raises them. If its skip shared a line with a failure, the failure would shrink to a skip.
func (c *caught) raise() {
	if c.value == nil {
		return
	}
	of := reflect.TypeOf(c.value)
	fromRapid := of.PkgPath() == "pgregory.net/rapid"
	switch err, isError := c.value.(error); {
	case fromRapid && of.Name() == "invalidData":
		panic(c.value)
	case fromRapid:
		panic(c.value)
	case isError:
		panic(fmt.Errorf("%w\n\n%s", err, c.stack))
	}
	panic(fmt.Errorf("%v\n\n%s", c.value, c.stack))
}

// callers describes the stack. It leaves out addresses and the goroutine's number, so that the same fault
// has the same text each time, which a property test needs in order to shrink it.
func callers() string {
	stack := make([]uintptr, 100)
	frames := runtime.CallersFrames(stack[:runtime.Callers(3, stack)])
	var text strings.Builder
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		fmt.Fprintf(&text, "%s\n\t%s:%d\n", frame.Function, frame.File, frame.Line)
	}
	return text.String()
}
