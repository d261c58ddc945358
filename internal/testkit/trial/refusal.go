package trial

import (
	"errors"
	"strings"
	"testing"
)

// ExpectError fails the test unless err has that cause and mentions text, and no event has been sent.
func (g *Game) ExpectError(tb testing.TB, err, cause error, text string) {
	tb.Helper()
	if !errors.Is(err, cause) || !strings.Contains(err.Error(), text) || len(g.Events) > 0 {
		tb.Errorf("error is %q after %d events, want %q about %q and no event", err, len(g.Events), cause, text)
	}
}
