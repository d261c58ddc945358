package table

import (
	"github.com/inkwick/inkwick/item"
)

// Speech is how much a message tells the player about the item that caused it.
type Speech int

// The sorts of speech.
const (
	Telling  Speech = iota // it may say something of the item's kind
	Preamble               // it comes before the outcome of an action, and says no more than that does
	Wordless               // the event has no message
)

// Worded reports whether the player is told anything of one of the library's events, in any language.
func Worded(n *item.Notice, hero *item.Hero) bool {
	row := Find(n.ID)
	return row != nil && row.Speech != Wordless && !n.Unnoticed && (row.Quiet == nil || !row.Quiet(n, hero))
}

func ifBlind(_ *item.Notice, hero *item.Hero) bool { return hero.Is.Has(item.Blind) }

func ifDeaf(_ *item.Notice, hero *item.Hero) bool { return hero.Is.Has(item.Deaf) }

func ifBlindAndDeaf(n *item.Notice, hero *item.Hero) bool { return ifBlind(n, hero) && ifDeaf(n, hero) }

func ifUnseenAndDeaf(n *item.Notice, hero *item.Hero) bool { return !n.Who.Noticed && ifDeaf(n, hero) }

func ifBlindAndOnFloor(n *item.Notice, hero *item.Hero) bool {
	return ifBlind(n, hero) && n.Where == item.Floor
}

// ifUnfelt is for a change that a blind hero feels only in armor or a ring.
func ifUnfelt(n *item.Notice, hero *item.Hero) bool {
	return ifBlind(n, hero) && (n.Item == nil || n.Item.Type().Class != item.Armor && n.Item.Type().Class != item.Ring)
}

func ifHero(n *item.Notice, _ *item.Hero) bool { return !n.Who.Monster }
