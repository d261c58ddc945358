// Package trial sets up scenes for the library's own tests.
package trial

import (
	"slices"
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng/rngtest"
)

// A Game is a scene whose host logs every event.
type Game struct {
	*item.Scene

	Events []item.Event

	// Reply, if set, sees each event after it is logged.
	Reply func(item.Event)

	// Carried, Level and Piles are what the scene lists as its pack, monsters and floor.
	Carried []item.Item
	Level   []item.Monster
	Piles   map[item.Point][]item.Item
}

// New returns a game under the rules, with the default hero and dice that give these draws. The test
// fails at its end unless the rules have asked for exactly that many, each of which fitted its die.
func New(tb testing.TB, r *rules.Ruleset, draws ...int) *Game {
	tb.Helper()
	script := rngtest.Script(draws...)
	tb.Cleanup(func() {
		if err := script.Err(); err != nil || script.Left() > 0 {
			tb.Errorf("of the draws %v, %d were not rolled; error: %v", draws, script.Left(), err)
		}
	})
	scene := item.NewScene(script)
	scene.Rules = r
	return Watch(scene)
}

// Watch makes a game of any scene, replacing its host and its lists.
func Watch(scene *item.Scene) *Game {
	g := &Game{Scene: scene}
	scene.Host = g
	scene.Pack = func([]item.Item) []item.Item { return g.Carried }
	scene.Monsters = func([]item.Monster) []item.Monster { return g.Level }
	scene.Floor = func(_ []item.Item, at item.Point) []item.Item { return g.Piles[at] }
	return g
}

// Handle logs an event and passes it to Reply.
func (g *Game) Handle(e item.Event) {
	g.Events = append(g.Events, e)
	if g.Reply != nil {
		g.Reply(e)
	}
}

// IDs returns the ids of the events so far, leaving out queries and silent changes to items.
func (g *Game) IDs() (sent []notice.ID) {
	for _, e := range g.Events {
		if id := e.Note().ID; id != ids.ItemChanged && id != ids.ItemUsedUp && id.Family() != notice.QueryFind.Family() {
			sent = append(sent, id)
		}
	}
	return sent
}

// Sent reports whether an event with that id has been sent.
func (g *Game) Sent(id notice.ID) bool {
	return slices.ContainsFunc(g.Events, func(e item.Event) bool { return e.Note().ID == id })
}

// Expect fails the test unless [Game.IDs] are exactly these.
func (g *Game) Expect(tb testing.TB, want ...notice.ID) {
	tb.Helper()
	if got := g.IDs(); !slices.Equal(got, want) {
		tb.Errorf("events are %v, want %v", got, want)
	}
}

// All returns the logged events of one type, as in All[*event.Damage](g).
func All[E item.Event](g *Game) (events []E) {
	for _, e := range g.Events {
		if e, ok := e.(E); ok {
			events = append(events, e)
		}
	}
	return events
}

// Only returns the one logged event of a type, and stops the test if there is not exactly one.
func Only[E item.Event](tb testing.TB, g *Game) E {
	tb.Helper()
	events := All[E](g)
	if len(events) != 1 {
		tb.Fatalf("%d events of type %T among %v, want 1", len(events), *new(E), g.IDs())
	}
	return events[0]
}

// Rulesets returns all the built-in games.
func Rulesets() []*rules.Ruleset {
	var all []*rules.Ruleset
	for _, name := range rules.Names() {
		r, _ := rules.Named(name) // the name is one that it has just listed
		all = append(all, r)
	}
	return all
}
