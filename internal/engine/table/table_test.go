package table_test

import (
	"cmp"
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/rng"
)

func TestEveryIDHasOneRow(t *testing.T) {
	all := trial.AllIDs(t, "../../..")
	for _, id := range all {
		if table.Find(id) == nil {
			t.Errorf("%s has no row", id)
		}
	}
	if rows := len(table.All()); rows != len(all) {
		t.Errorf("%d rows for %d ids", rows, len(all))
	}
}

// departure returns how an event differs from its row, or "".
func departure(e item.Event) string {
	n := e.Note()
	row := table.Find(n.ID)
	_, bare := e.(*item.Notice)
	switch {
	case row == nil:
		return "it has no row"
	case bare && (row.Event == nil || n.ID == ids.ScrollBarred && !n.Who.Monster):
		return ""
	case reflect.TypeOf(e) != reflect.TypeOf(row.Event):
		return "it has another type"
	}
	sent, fixed := reflect.ValueOf(e).Elem(), reflect.ValueOf(row.Event).Elem()
	for i := 1; i < fixed.NumField(); i++ {
		if !fixed.Field(i).IsZero() && !fixed.Field(i).Equal(sent.Field(i)) {
			return "it has another " + fixed.Type().Field(i).Name
		}
	}
	return ""
}

func TestPlayedGamesSendWhatTheTableDeclares(t *testing.T) {
	trial.Slow(t)
	for seed, r := range trial.Rulesets() {
		dice := rng.New(uint64(seed))
		for range 100 {
			w := play.New(dice, r)
			w.Scene.Host = item.HostFunc(func(e item.Event) {
				if text := message.English.Text(w.Scene, e); (text != "") != table.Worded(e.Note(), &w.Scene.Hero) {
					t.Fatalf("%s reads %q to a hero who is %v, which its row does not say", e.Note().ID, text, w.Scene.Hero.Is)
				}
				if how := departure(e); how != "" {
					t.Fatalf("in %s, %s arrives as %#v: %s", r.Name, e.Note().ID, e, how)
				}
			})
			for range 20 {
				_, _ = play.Pick(dice).Prepare(w).Run(w.Scene) // a move that the ruleset lacks sends nothing
				w.Sweep()
			}
		}
	}
}

// The tracker goes by the table, and a player by the words, so the two must agree on what reads alike.
func TestIDsThatReadTheSameAreAlike(t *testing.T) {
	lines, first := message.English.Lines(), map[string]notice.ID{}
	for _, row := range table.All() {
		line, likeness := lines[row.ID], cmp.Or(row.Like, row.ID)
		if row.Like != "" && table.Find(row.Like).Like != "" {
			t.Errorf("%s is like %s, which is like another", row.ID, row.Like)
		}
		if (line == "") != (row.Speech == table.Wordless) {
			t.Errorf("%s has the line %q", row.ID, line)
		}
		if first[line] = cmp.Or(first[line], likeness); row.Speech == table.Telling && first[line] != likeness {
			t.Errorf("%s reads the same as %s", row.ID, first[line])
		}
	}
}
