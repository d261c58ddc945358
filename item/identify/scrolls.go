package identify

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify/internal/simulate"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// Read says what the player noticed on reading a scroll. The tracker counts the first message about the
// effect, or the fact that there was none. If the reading identified the scroll, add [Discovered] as well.
//
// The tracker does not know the hero's pack, the monsters or the level. It assumes that they are probably
// ordinary, but rules nothing out. A scroll that has a spell, or whose effect your game carries out, may give
// any message.
type Read struct {
	Thing Thing `json:"thing"`

	// Is has the hero's conditions before the reading. item.Novice and item.TeleportControl may
	// be left out if the player cannot know them.
	Is item.Conditions `json:"is,omitempty"`

	Told Told `json:"told,omitempty"`
}

func (e Read) describe() string { return fmt.Sprintf("reading %v told %v", e.Thing, e.Told) }

func (e Read) entry() (Thing, entry) { return e.Thing, entry{Read: &e} }

func (e Read) apply(q *weighing) error {
	if err := e.Thing.need(item.Scroll); err != nil || e.Thing.Kind != "" {
		return err
	}
	is := e.Is
	if e.Told.has(ids.ScrollConfused) {
		is.Add(item.Confused)
	}
	kinds, err := q.tellings(e.Thing, is)
	if err != nil {
		return err
	}
	told := e.Told.words()
	chances := simulate.Likelihoods(kinds, func(w words) bool {
		// The offer to name a scroll does not come if it has a name already.
		return w == told || told.line == "" && w.line == notice.Call
	})
	q.weighWords(allowForOwn(q.rules, chances))
	return nil
}

// allowForOwn makes room for what was not played. A game's own scroll may give any words. If only such scrolls
// were heard to give them, one of the others may still do so in rare circumstances.
func allowForOwn(r *rules.Ruleset, chances []float64) []float64 {
	const unplayed = 0.01
	if slices.Max(chances) == 0 {
		return chances
	}
	usual := false
	for k := range chances {
		usual = usual || chances[k] > 0 && !simulate.HasSpell(r, r.Scrolls.Rows[k].Kind)
	}
	for k := range chances {
		if !usual || r.Scrolls.Rows[k].Effect == rules.EffectCustom {
			chances[k] = max(chances[k], unplayed)
		}
	}
	return chances
}

// scroll returns the scroll that the thing would be if it were of that kind.
func (t Thing) scroll(s *item.Scene, kind item.Kind) (scroll.Scroll, error) {
	c, err := scroll.New(s, kind)
	t.reveal(&c.State)
	return c, err
}

// PickedUp says what happened when the hero picked up a scroll. Picking up can harm only a scroll of scare
// monster.
type PickedUp struct {
	// Thing is the scroll as it was before.
	Thing Thing `json:"thing"`
	Fate  Fate  `json:"fate,omitempty"`
}

// A Fate is what the player saw become of a scroll that was picked up.
type Fate string

// The fates.
const (
	Unharmed  Fate = ""
	Unblessed Fate = "unblessed" // it was known to be blessed, and now is not
	Dust      Fate = "dust"
)

func (e PickedUp) describe() string {
	return fmt.Sprintf("%v was picked up and is %s", e.Thing, act.If(e.Fate == Unharmed, "unharmed", e.Fate))
}

func (e PickedUp) entry() (Thing, entry) { return e.Thing, entry{PickedUp: &e} }

func (e PickedUp) apply(q *weighing) error {
	switch e.Fate {
	case Unharmed, Dust:
	case Unblessed:
		e.Thing.Beatitude, e.Thing.HasBeatitude = item.Blessed, true
	default:
		return fmt.Errorf("%w: fate %q", item.ErrInvalid, e.Fate)
	}
	e.Thing = Thing{Beatitude: e.Thing.Beatitude, HasBeatitude: e.Thing.HasBeatitude}
	return q.weighPlay(item.Scroll, e, func(s *item.Scene, kind item.Kind) (bool, error) {
		fate, err := e.Thing.pickUp(s, kind)
		return fate == e.Fate, err
	})
}

func (t Thing) pickUp(s *item.Scene, kind item.Kind) (Fate, error) {
	c, err := t.scroll(s, kind)
	if err != nil {
		return "", err
	}
	c.Handled = c.Beatitude == item.Uncursed && simulate.Unusual(s.Dice)
	switch err := c.PickUp(s); {
	case c.Gone:
		return Dust, err
	case t.HasBeatitude && c.Beatitude != t.Beatitude:
		return Unblessed, err
	default:
		return Unharmed, err
	}
}

// StoodOn says what a hostile monster next to the hero did while the hero stood on a scroll. Monsters flee
// from a scroll of scare monster.
type StoodOn struct {
	Thing Thing `json:"thing"`

	// Fled reports that the monster fled, and that nothing else can have been the cause. If it did not flee,
	// the tracker allows that one monster in ten is item.Fearless.
	Fled bool `json:"fled,omitempty"`
}

func (e StoodOn) describe() string {
	return fmt.Sprintf("a monster %s from %v", act.If(e.Fled, "fled", "did not flee"), e.Thing)
}

func (e StoodOn) entry() (Thing, entry) { return e.Thing, entry{StoodOn: &e} }

func (e StoodOn) apply(q *weighing) error {
	return q.weighPlay(item.Scroll, StoodOn{Fled: e.Fled}, func(s *item.Scene, kind item.Kind) (bool, error) {
		m := simulate.Neighbor()
		if rng.OneIn(s.Dice, 10) {
			m.Is.Add(item.Fearless)
		}
		s.Dice = rng.New(0) // how long it flees is of no account
		fled, err := (&scroll.Scroll{Kind: kind}).Scare(s, &m)
		return fled == e.Fled, err
	})
}

// MonsterRead says that the hero saw or heard a monster read a scroll. Monsters read only a few of
// NetHack's kinds, and any kind that has a spell.
type MonsterRead struct {
	Thing Thing `json:"thing"`
}

func (e MonsterRead) describe() string { return fmt.Sprintf("a monster read %v", e.Thing) }

func (e MonsterRead) entry() (Thing, entry) { return e.Thing, entry{MonsterRead: &e} }

func (e MonsterRead) apply(q *weighing) error {
	return q.weighPlay(item.Scroll, MonsterRead{}, func(s *item.Scene, kind item.Kind) (bool, error) {
		if simulate.HasSpell(s.Rules, kind) {
			return true, nil
		}
		c, m, slimed := &scroll.Scroll{Kind: kind}, simulate.Neighbor(item.WearsHardHelmet), simulate.Unusual(s.Dice)
		m.HP, s.Dice = 1, rng.New(0)
		if slimed {
			// The rule refuses any kind that would not save the monster.
			return c.MonsterUnslime(s, &m, false) == nil, nil
		}
		_, err := c.MonsterRead(s, &m)
		return c.Gone, err
	})
}
