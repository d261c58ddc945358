package trial

import "testing"

// Slow marks a test that takes about half a second or more, which "go test -short" skips.
func Slow(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("it is slow")
	}
}
