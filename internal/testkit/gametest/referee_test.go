package gametest_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/lamp"
	"github.com/inkwick/inkwick/rng"
)

// A move that gets this far is taken to go on for ever.
const (
	mostRolls  = 3_000_000
	mostEvents = 20_000
)

type failer interface {
	Fatalf(format string, args ...any)
}

// A referee stands between a world's scene and its dice and host, and fails the test when a move
// breaks one of the library's promises.
type referee struct {
	*play.World
	t    failer
	dice rng.Source
	host item.Host

	ledger

	// These last for an outermost move.
	under         []string // the actions under way
	rolls, events int
	dead          []item.Who
	timePassed    bool
}

func newReferee(t failer, w *play.World, host item.Host) *referee {
	r := &referee{World: w, t: t, dice: w.Scene.Dice, host: host}
	w.Scene.Dice, w.Scene.Host = r, r
	chart(w)
	return r
}

func (r *referee) fail(format string, args ...any) {
	r.t.Fatalf("%s, %s: "+format, append([]any{r.Scene.Rules.Name, strings.Join(r.under, " > ")}, args...)...)
}

// enroll starts to watch any item that is new to the world.
func (r *referee) enroll() {
	for _, it := range r.Items() {
		r.entry(it)
	}
}

func (r *referee) IntN(n int) int {
	if r.rolls++; r.rolls > mostRolls || n < 1 {
		r.fail("roll %d has %d sides", r.rolls, n)
	}
	return r.dice.IntN(n)
}

func (r *referee) Handle(e item.Event) {
	n := *e.Note()
	if r.events++; r.events > mostEvents || n.ID == "" {
		r.fail("event %d is %+v", r.events, e)
	}
	if slices.ContainsFunc(r.dead, func(who item.Who) bool { return who.Ref == n.Who.Ref }) && troubles(e) {
		r.fail("the dead get %T %+v", e, e)
	}
	if prompt, ok := e.(item.Prompt); ok && prompt.Validate() != nil {
		r.fail("the preset of %s is impossible", n.ID)
	}
	switch e := e.(type) {
	case *event.Lose:
		known := r.entry(n.Item)
		if e.Count < 1 || known.left-e.Count != n.Item.Common().Quantity() {
			r.fail("%s loses %d of %d, which leaves %+v", n.ID, e.Count, known.left, n.Item)
		}
		known.left -= e.Count
		known.tell()
	case *event.Change, *event.Handle:
		if n.Item == nil {
			break
		}
		known := r.entry(n.Item)
		known.tell()
		if _, handled := e.(*event.Handle); handled {
			known.left = n.Item.Common().Quantity() // a stack that is transformed fuses into one
		} else if known.left == 0 {
			r.fail("%s changes what is gone: %+v", n.ID, n.Item)
		}
	}
	if n.Item != nil {
		if err := n.Item.Validate(r.Scene.Rules); err != nil {
			r.fail("at %s: %v", n.ID, err)
		}
	}
	if r.host != nil {
		r.host.Handle(e)
	}
	if kills(e) {
		r.dead = append(r.dead, n.Who)
	}
}

// kills reports whether a creature has died of an event.
func kills(e item.Event) bool {
	switch e := e.(type) {
	case *event.Damage:
		return e.Killed
	case *event.Affect:
		return e.Killed
	case *event.Kill:
		return true
	}
	return false
}

// troubles reports whether an event is a prompt for its creature, or an effect on it.
func troubles(e item.Event) bool {
	switch e.(type) {
	case item.Prompt, *event.Damage, *event.Heal, *event.Afflict, *event.Cure, *event.Adjust, *event.Energy,
		*event.Exercise, *event.Teleport, *event.Sway, *event.Die, *event.Kill, *event.Affect, *event.Protect:
		return true
	}
	return false
}

// play makes a move, which may be inside another.
func (r *referee) play(name string, move play.Move) (item.Result, error) {
	outermost := len(r.under) == 0
	if outermost {
		r.rolls, r.events, r.dead, r.timePassed = 0, 0, nil, false
		r.reopen()
	}
	r.under = append(r.under, name)
	defer func() { r.under = r.under[:len(r.under)-1] }()
	r.timePassed = r.timePassed || name == "lamp.Lamp.Burn" || name == "loot.Tick"

	changed, rolls, events := r.watch(!outermost), r.rolls, r.events
	result, err := move.Run(r.Scene)
	if err != nil && !errors.Is(err, item.ErrAnswer) {
		r.checkCause(err)
		if r.rolls != rolls || r.events != events || changed() {
			r.fail("%d rolls, %d events or a change came before the error: %v", r.rolls-rolls, r.events-events, err)
		}
	}
	if err == nil && result.Made != nil && result.Made.Validate(r.Scene.Rules) != nil {
		r.fail("made the invalid %+v", result.Made)
	}
	if outermost {
		r.audit()
	}
	return result, err
}

func (r *referee) checkCause(err error) {
	causes := []error{item.ErrUnsupported, item.ErrGone, item.ErrInvalid, item.ErrUnknownKind}
	if !slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) }) {
		r.fail("an error has no known cause: %v", err)
	}
}

// watch enrolls the world's items, and returns a test of whether anything has changed since.
// Inside another move, the host may not have been told of the latest change yet.
func (r *referee) watch(nested bool) (changed func() bool) {
	memory, looks, items := r.copyOfMemory(r.Scene.Memory), r.Scene.Looks, r.Items()
	for i, it := range items {
		if items[i] = r.entry(it).told; nested && !equal(it, items[i]) {
			items[i] = copyOf(it)
		}
	}
	return func() bool {
		return !equalMemory(memory, r.Scene.Memory) || !r.keepsLooks(looks) || !slices.EqualFunc(items, r.Items(), equal)
	}
}

// keepsLooks reports whether the scene has those looks. Any call may record them under new rules.
func (r *referee) keepsLooks(looks item.Looks) bool {
	if reflect.DeepEqual(looks, r.Scene.Looks) {
		return true
	}
	recorded := item.Scene{Rules: r.Scene.Rules, Looks: looks}
	recorded.RecordLooks()
	return reflect.DeepEqual(recorded.Looks, r.Scene.Looks)
}

func (r *referee) audit() {
	for _, known := range r.entries {
		if l, ok := known.told.(*lamp.Lamp); ok && r.timePassed && l.Fuel > known.live.(*lamp.Lamp).Fuel {
			l.Fuel, known.valid = known.live.(*lamp.Lamp).Fuel, false
		}
		same := equal(known.live, known.told)
		if known.left > 0 && !same || known.left != known.live.Common().Quantity() {
			r.fail("with no event, %d of\n%+v became\n%+v", known.left, known.told, known.live)
		}
		if same && known.valid {
			continue
		}
		if err := known.live.Validate(r.Scene.Rules); err != nil {
			r.fail("%v", err)
		}
		known.valid = same
	}
	if memory := r.copyOfMemory(r.Scene.Memory); memory != r.validMemory {
		if err := memory.Validate(r.Scene.Rules); err != nil {
			r.fail("%v", err)
		}
		r.validMemory = memory
	}
}

// A snapshot is a copy of all that the library can change.
type snapshot struct {
	Items  []item.Item
	Memory *item.Memory
	Looks  item.Looks
}

func snap(w *play.World) snapshot {
	s := snapshot{w.Items(), w.Scene.Memory.Clone(), w.Scene.Looks}
	for i, it := range s.Items {
		s.Items[i] = copyOf(it)
	}
	return s
}
