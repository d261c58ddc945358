package main

import (
	"errors"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/name"
)

func nameActions() map[string]action {
	return map[string]action{
		"name.format": {perform: on(formatLine)},
		"name.wish":   {perform: readWish, omit: omitItem},
	}
}

func formatLine(s *stage, it item.Item) error {
	if err := name.See(&s.scene, it); err != nil {
		return err
	}
	line, err := name.Describe(&s.scene, it)
	if s.given.Item.Unpaid || s.given.Place.ShopFloor {
		line.Quote(s.scene.Rules, s.given.Item.Price)
	}
	s.then.Value = present(line.Format(s.scene.Rules))
	return err
}

// A wishRecord is what a wish asks for.
type wishRecord struct {
	Class     item.Class `json:"class"`
	Kind      item.Kind  `json:"kind,omitempty"`
	Count     int        `json:"count,omitempty"`
	Beatitude string     `json:"buc,omitempty"`
	Greased   bool       `json:"greased,omitempty"`
	Lit       bool       `json:"lit,omitempty"`
	Charges   int        `json:"charges,omitempty"`
	Name      string     `json:"name,omitempty"`
}

func readWish(s *stage) error {
	wish, err := name.ParseWish(&s.scene, s.given.Text)
	if errors.As(err, new(*name.ParseError)) {
		s.then.Value = present[*wishRecord](nil)
		return nil
	}
	r := wishRecord{Class: wish.Class, Kind: wish.Kind, Greased: wish.Greased, Lit: wish.Lit, Charges: wish.Charges, Name: wish.Name}
	if wish.Count > 1 {
		r.Count = wish.Count
	}
	if wish.HasBeatitude {
		r.Beatitude = wish.Beatitude.String()
	}
	s.then.Value = present(r)
	return err
}
