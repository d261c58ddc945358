package main

import "github.com/inkwick/inkwick/item"

// A monsterRecord is one of the level's monsters.
type monsterRecord struct {
	At              offset          `json:"at"`
	Level           int             `json:"level,omitempty"`
	MagicResistance int             `json:"mr,omitempty"`
	AC              int             `json:"ac,omitempty"`
	Tameness        int             `json:"tameness,omitempty"`
	HP              int             `json:"hp,omitempty"`
	MaxHP           int             `json:"maxHp,omitempty"`
	Helmet          helmet          `json:"helmet,omitempty"`
	Is              item.Conditions `json:"is,omitempty"`
	Pack            []*itemRecord   `json:"pack,omitempty"`
}

// build makes the monster at an index of the case's list. Its handle is the index plus one,
// which leaves 0 for a monster that is not listed.
func (r *monsterRecord) build(index int, pack list) item.Monster {
	return item.Monster{
		Ref: item.Ref(index + 1), At: r.At.point(), Is: r.Helmet.addTo(r.Is), Pack: pack.items,
		Level: r.Level, MagicResistance: r.MagicResistance, AC: r.AC, Tameness: r.Tameness, HP: r.HP, MaxHP: r.MaxHP,
	}
}

// target returns the index in the case's list of the monster that an event concerns, or nil.
func target(who item.Who) *int {
	if who.Ref == 0 {
		return nil
	}
	index := int(who.Ref - 1)
	return &index
}
