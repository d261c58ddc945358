package itemtest_test

import (
	"flag"
	"fmt"
	"strings"

	"pgregory.net/rapid"
)

// check is rapid.Check for an example whose property fails: it prints the rolls and the failure of the
// shrunk case. It fixes the seed and leaves no file behind.
func check(property func(*rapid.T)) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		setting := flag.Lookup(name).Value
		defer func(was string) { _ = setting.Set(was) }(setting.String())
		_ = setting.Set(value)
	}
	rapid.Check(printer{}, property)
}

type printer struct{ rapid.TB }

func (printer) Helper()               {}
func (printer) Name() string          { return "Example" }
func (printer) Errorf(string, ...any) {}
func (printer) Failed() bool          { return false }

func (printer) Logf(format string, args ...any) {
	if line := fmt.Sprintf(format, args...); !strings.HasPrefix(line, "[rapid]") || strings.HasPrefix(line, "[rapid] draw d") {
		fmt.Println(line)
	}
}
