package act

import (
	"github.com/inkwick/inkwick/internal/engine/flow"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
)

type pointer[E any] interface {
	*E
	item.Event
}

// New returns the event that the table declares for an id. The rule sets the fields that vary, and
// then passes it to [Send] or [Ask]. New panics unless the table gives the id the type E, which is a
// fault in the library and not in a game.
func New[E any, P pointer[E]](id notice.ID) E { return *table.Find(id).Event.(P) }

// Send gives the host an event about the act's item, creature and square. It returns the event with
// the host's reply. Without a host it allocates nothing.
func Send[E any, P pointer[E]](a Act, e E) E {
	if a.Host == nil {
		return e
	}
	sent := e
	a.deliver(P(&sent))
	return sent
}

// Tell sends a bare notice, and returns its id for use as an outcome.
func (a Act) Tell(id notice.ID) notice.ID { return Send(a, item.Notice{ID: id}).ID }

// TellCount is [Act.Tell] for an id that has a number.
func (a Act) TellCount(id notice.ID, n int) notice.ID { return Send(a, item.Notice{ID: id, N: n}).ID }

// TellAbout is [Act.Tell] for an id that is about a kind or a spell.
func (a Act) TellAbout(id notice.ID, t item.Type) notice.ID {
	return Send(a, item.Notice{ID: id, About: t}).ID
}

// TellWord is [Act.Tell] for an id that has a species, a ward or other text.
func (a Act) TellWord(id notice.ID, word string) notice.ID {
	return Send(a, item.Notice{ID: id, Word: word}).ID
}

// deliver fills in the act's view and hands an event over, unless it is [moot] or would trouble a
// creature that is dead.
func (a Act) deliver(e item.Event) {
	n := e.Note()
	a.Stamp(n)
	a.checkOn(n.Who)
	if who := n.Who; a.Dead() {
		switch e := e.(type) {
		case item.Prompt:
			e.Decline()
			return
		case *event.Damage, *event.Heal, *event.Afflict, *event.Cure, *event.Adjust, *event.Energy,
			*event.Exercise, *event.Teleport, *event.Sway, *event.Die, *event.Kill, *event.Affect, *event.Protect:
			return
		case *event.Handle:
			if e.Op == event.Breathe {
				return
			}
		case *item.Notice:
			if who.Monster {
				return
			}
		}
	}
	prompt, asks := e.(item.Prompt)
	switch pause := progress(a.Scene).Pause; {
	case asks && pause != nil:
		pause(prompt)
	case a.Host != nil && !moot(e):
		a.Host.Handle(e)
	}
	a.noteEffects(e)
	if a.ReadHero != nil {
		a.Hero = a.ReadHero()
	}
	if spent := &progress(a.Scene).Energy; spent.From != a.Hero.Energy {
		*spent = flow.Change{} // the game keeps the energy up to date itself
	}
}

// Attended reports whether anybody gets a prompt: a host, or the caller of [item.Start].
func (a Act) Attended() bool { return a.Host != nil || progress(a.Scene).Pause != nil }

// moot reports whether an event would have the game work on an item that it has already dropped,
// which happens when the host does away with one in the middle of an action.
func moot(e item.Event) bool {
	switch e := e.(type) {
	case *event.Change:
		return e.Item != nil && e.Item.Common().Gone
	case *event.Handle:
		switch e.Op {
		case event.Wield, event.Drop, event.Upgrade, event.Downgrade, event.Hallow:
			return e.Item != nil && e.Item.Common().Gone
		}
	}
	return false
}
