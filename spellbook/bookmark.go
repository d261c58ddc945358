package spellbook

import (
	"encoding/binary"
	"hash/fnv"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

// Bookmarked reports whether the hero's latest study is in this very book.
func (b *Book) Bookmarked(m *item.Memory) bool {
	return b != nil && m != nil && b.Ticket != 0 && b.Ticket == m.Study.Ticket
}

func (h handling) bookmarked() bool { return h.book.Bookmarked(h.Memory) }

func (h handling) dropBookmark() {
	if h.bookmarked() {
		h.Memory.Study = item.Study{}
	}
}

// placeBookmark makes a study the hero's latest, and marks the book as the one that it is in.
func (r reading) placeBookmark(study item.Study) {
	r.Memory.LastTicket += r.ticketStride()
	study.Ticket = r.Memory.LastTicket
	r.book.Ticket, r.Memory.Study = study.Ticket, study
	r.Changed(event.AspectBookmark)
}

// ticketStride returns the distance from the hero's last ticket to the next. If it were 1, two heroes would
// give their books the same tickets. A ticket may not cost a die, so it is a hash of the hero and the book.
func (r reading) ticketStride() item.Ticket {
	hero, facts := &r.Hero, make([]byte, 0, 256)
	for _, number := range [...]int64{
		int64(r.Memory.LastTicket), int64(r.book.Ref), int64(hero.At.X), int64(hero.At.Y),
		int64(hero.Level), int64(hero.Int), int64(hero.Wis), int64(hero.MaxHP),
	} {
		facts = binary.AppendVarint(facts, number)
	}
	for _, word := range [...]string{string(hero.Role), string(hero.Race), string(r.book.Kind), string(r.book.Beatitude), r.book.Name} {
		facts = append(append(facts, word...), 0)
	}
	hash := fnv.New32a()
	_, _ = hash.Write(facts) // it never fails
	return 1 + item.Ticket(hash.Sum32())
}

// interrupted reports whether a study of this book has steps left.
func (r reading) interrupted() bool {
	return r.bookmarked() && r.Memory.Study.Left != r.Memory.Study.Extra
}

func (r reading) resumes() bool {
	return r.interrupted() && r.row.Use != rules.BlankBook && !r.confused()
}

// setLeft sets the steps that remain of the hero's study, in whichever book that is.
func (r reading) setLeft(steps int) {
	if study := &r.Memory.Study; study.Ticket != 0 {
		study.Left = steps + study.Extra
	}
}
