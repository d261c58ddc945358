package item

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
)

// keepStack, when deferred, adds the stack to a panic, which iter.Pull would raise anew without it.
func keepStack() {
	value := recover()
	err, isError := value.(error)
	switch {
	case value == nil:
	case reflect.TypeOf(value).PkgPath() == "pgregory.net/rapid":
		panic(value) // rapid knows its own by their type
	case isError:
		panic(fmt.Errorf("%w\n\n%s", err, callers()))
	default:
		panic(fmt.Errorf("%v\n\n%s", value, callers()))
	}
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
