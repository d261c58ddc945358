package apitest_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/loot"
	"github.com/inkwick/inkwick/item/marker"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
	"github.com/inkwick/inkwick/spellbook"
)

// These are slips that are easy to make on a first day with the library.
func TestSlipsAreNamed(t *testing.T) {
	read := func(s *item.Scene) error {
		_, err := (&scroll.Scroll{Kind: scroll.Light}).Read(s)
		return err
	}
	for _, c := range []struct {
		slip  func(*item.Scene) error
		cause error
		says  string
	}{
		{func(s *item.Scene) error { _, err := scroll.New(s, " Fire"); return err }, item.ErrUnknownKind, `but has "fire"`},
		{func(s *item.Scene) error { s.Hero.Alignment = "Lawful"; return read(s) }, item.ErrInvalid, `"Lawful"`},
		{func(s *item.Scene) error {
			s.Hero.Skills = map[item.School]item.Skill{item.Attack: "Expert"}
			return read(s)
		}, item.ErrInvalid, `"Expert"`},
		{func(s *item.Scene) error {
			_, err := (&lamp.Lamp{Kind: lamp.Oil}).Refill(s, &item.Gear{Class: item.Potion, Kind: item.PotionOfOil})
			return err
		}, item.ErrInvalid, "FreshOil"},
		{func(s *item.Scene) error { _, err := loot.New(s, item.Potion.Of(item.PotionOfOil)); return err }, item.ErrUnknownKind, "makes no potion/oil"},
		{func(*item.Scene) error { return (&spellbook.Book{}).Validate(nil) }, item.ErrInvalid, "nil rules"},
		{func(*item.Scene) error { return (&scroll.Scroll{}).Validate(nil) }, item.ErrInvalid, "nil rules"},
		{func(*item.Scene) error { return (&lamp.Lamp{}).Validate(nil) }, item.ErrInvalid, "nil rules"},
		{func(*item.Scene) error { return (&marker.Marker{}).Validate(nil) }, item.ErrInvalid, "nil rules"},
		{func(s *item.Scene) error { return s.Ask(nil) }, item.ErrInvalid, "nil prompt"},
	} {
		if err := c.slip(item.NewScene(rng.New(1))); !errors.Is(err, c.cause) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("error is %v, want %v that says %s", err, c.cause, c.says)
		}
	}
}
