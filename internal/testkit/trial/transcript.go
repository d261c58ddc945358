package trial

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
)

// ExpectTranscript is [Game.Expect] with the events' values, for all but the ids to ignore. Each
// event is its id; its monster, or else its square if that is not the hero's; and, unless it is a
// prompt, those of its own fields that are not zero:
//
//	fire.terrain@1,0 Change=scorch; damage(jackal) HP=3 Type=fire
func (g *Game) ExpectTranscript(tb testing.TB, want string, ignore ...notice.ID) {
	tb.Helper()
	var lines []string
	ids := g.IDs()
	for _, e := range g.Events {
		if id := e.Note().ID; slices.Contains(ids, id) && !slices.Contains(ignore, id) {
			lines = append(lines, g.describe(e))
		}
	}
	if got := strings.Join(lines, "; "); got != want {
		tb.Errorf("events are\n\t%s\nwant\n\t%s", got, want)
	}
}

func (g *Game) describe(e item.Event) string {
	n := e.Note()
	line := string(n.ID)
	if n.Who.Monster {
		line += "(" + n.Who.Noun + ")"
	} else if n.At != g.Hero.At {
		line += fmt.Sprintf("@%d,%d", n.At.X, n.At.Y)
	}
	switch e.(type) {
	case item.Prompt, *item.Notice:
		return line
	}
	v := reflect.ValueOf(e).Elem()
	for i := range v.NumField() {
		if field, value := v.Type().Field(i), v.Field(i); !field.Anonymous && !value.IsZero() {
			line += fmt.Sprintf(" %s=%v", field.Name, value)
		}
	}
	return line
}

// On returns a [Game.Reply] that sees only the events of one type.
func On[E item.Event](reply func(E)) func(item.Event) {
	return func(e item.Event) {
		if e, ok := e.(E); ok {
			reply(e)
		}
	}
}
