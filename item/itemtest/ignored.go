package itemtest

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/grid"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/testkit/play"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

const (
	// usesPerRow is how many times the hero uses an item, for each kind that the ruleset has.
	usesPerRow = 40

	// mostComparisons is how often an effect may change nothing before the host is taken to ignore it.
	mostComparisons = 60
)

// A use is one action in a new game. It can be played many times.
type use struct {
	rules   *rules.Ruleset
	newGame func(*item.Scene) any
	seed    uint64
	prepare func(rng.Source, *rules.Ruleset) (w *play.World, action string, move play.Move)
}

// A verdict is what the uses so far have shown of one effect.
type verdict struct {
	effect
	where       string
	comparisons int
	carriedOut  bool
}

// ignoredEffects returns an error for each effect that the host never carries out.
func ignoredEffects(r *rules.Ruleset, newGame func(*item.Scene) any, excused []item.Event) (errs []error) {
	var verdicts []*verdict
	for seed := range usesPerRow * countKinds(r) {
		u := use{r, newGame, uint64(seed), play.Everyday}
		first := u.play(effect{}, false)
		for _, sent := range first.effects {
			i := slices.IndexFunc(verdicts, func(v *verdict) bool { return v.effect == sent })
			if i < 0 {
				i, verdicts = len(verdicts), append(verdicts, &verdict{effect: sent, where: first.where, carriedOut: sent.among(excused)})
			}
			if err := verdicts[i].weigh(u, first); err != nil {
				return []error{err}
			}
		}
	}
	open := slices.DeleteFunc(verdicts, func(v *verdict) bool { return v.carriedOut })
	if err := weighByMonsters(r, newGame, open); err != nil {
		return []error{err}
	}
	for _, v := range open {
		if !v.carriedOut {
			errs = append(errs, fmt.Errorf("%s: the host ignores %v", v.where, v.effect))
		}
	}
	return errs
}

// weighByMonsters gives effects a second chance with a monster as the caster, since some matter only when they
// strike the hero. It looks for no new ones, because a game's monsters need not cast.
func weighByMonsters(r *rules.Ruleset, newGame func(*item.Scene) any, open []*verdict) error {
	if len(open) == 0 {
		return nil
	}
	for _, v := range open {
		v.comparisons = 0
	}
	for seed := range usesPerRow * countKinds(r) {
		u := use{r, newGame, uint64(seed), play.EverydayByMonster}
		first := u.play(effect{}, false)
		for _, v := range open {
			if !slices.Contains(first.effects, v.effect) {
				continue
			}
			if err := v.weigh(u, first); err != nil {
				return err
			}
		}
	}
	return nil
}

func countKinds(r *rules.Ruleset) (n int) {
	for _, class := range r.AllClasses() {
		n += len(r.Rows(class))
	}
	return n
}

// weigh plays a use with and without the effect, and notes whether that makes a difference.
func (v *verdict) weigh(u use, first *showing) error {
	if v.event == reflect.TypeFor[event.Find]() {
		v.carriedOut = v.carriedOut || first.found
		return nil
	}
	if v.carriedOut || v.comparisons == mostComparisons {
		return nil
	}
	v.comparisons++
	with, without := u.play(v.effect, false), u.play(v.effect, true)
	if reflect.ValueOf(with.game).Kind() != reflect.Pointer || act.IsNil(with.game) {
		return fmt.Errorf("%w: newGame returns a %T, and must return a pointer to the game", item.ErrInvalid, with.game)
	}
	if with.game == without.game {
		return fmt.Errorf("%w: newGame returns the same game each time, and must build a new one", item.ErrInvalid)
	}
	if v.carriedOut = difference(with.game, without.game) != ""; !v.carriedOut {
		return nil
	}
	if path := difference(without.game, u.play(v.effect, true).game); path != "" {
		return fmt.Errorf("%w: two games with the same scene and events differ in %s; take random numbers from the scene's Dice",
			item.ErrInvalid, path)
	}
	return nil
}

// A showing is one playing of a use. It stands between the library and the game's host.
type showing struct {
	scene *item.Scene
	host  item.Host
	game  any
	where string
	seed  uint64

	// If withheld is set, the host gets only the notices of the tested effect.
	tested   effect
	withheld bool

	effects []effect
	found   bool
}

func (u use) play(tested effect, withheld bool) *showing {
	w, action, move := u.prepare(rng.New(u.seed), u.rules)
	t := trial{report: new(report), world: w, action: action, move: move}
	show := &showing{scene: w.Scene, where: t.where(), seed: u.seed, tested: tested, withheld: withheld}
	t.run(func(s *item.Scene) {
		if show.game = u.newGame(s); !act.IsNil(s.Host) {
			show.host, s.Host = s.Host, show
		}
	})
	return show
}

// Handle implements [item.Host].
func (show *showing) Handle(e item.Event) {
	sort, ok := effectOf(e)
	if ok && !slices.Contains(show.effects, sort) {
		show.effects = append(show.effects, sort)
	}
	if !ok || sort != show.tested {
		show.host.Handle(e)
		show.noteReply(e)
		return
	}
	for _, before := range groundwork(show.scene, e) {
		show.host.Handle(before)
	}
	// The host gets a copy, since a reply alone carries nothing out.
	if e = table.Copy(e); show.withheld {
		e = e.Note()
	}
	show.host.Handle(e)
}

// noteReply also aims for a player who does not, so that the effects behind that prompt are sent.
func (show *showing) noteReply(e item.Event) {
	switch e := e.(type) {
	case *event.Find:
		show.found = show.found || e.Found != event.Nowhere
	case *event.PickDirection:
		if monsters := monstersOf(show.scene); e.Direction == nil && e.Slope == "" && len(monsters) > 0 {
			way := monsters[0].At.Sub(show.scene.Hero.At)
			e.Direction = &item.Point{X: cmp.Compare(way.X, 0), Y: cmp.Compare(way.Y, 0)}
		}
	case *event.PickPoint:
		if e.Point == nil {
			e.Point = show.aim()
		}
	}
}

// aim returns an open square beside the hero, or nil. The uses take the squares in turn, so that some aim
// at a monster and some at a free square.
func (show *showing) aim() *item.Point {
	s := show.scene
	open := slices.DeleteFunc(slices.Collect(item.Circle(s.Hero.At, 1)), func(at item.Point) bool {
		return at == s.Hero.At || s.Square != nil && !grid.Open(s.Square(at))
	})
	if len(open) == 0 {
		return nil
	}
	return &open[show.seed%uint64(len(open))]
}
