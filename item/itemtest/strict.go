package itemtest

import (
	"errors"
	"fmt"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// Strict checks for two mistakes that the library itself accepts in silence: an effect that the host
// does not carry out, and a misspelt word. Its fields list what the game does on purpose. The zero value
// makes no exceptions.
type Strict struct {
	// Ignored lists the effects that the game leaves out. &event.Noise{} stands for every event of that
	// type. &event.Reveal{What: event.Food} stands for one sort of it. An error of Strict.TestHost
	// shows each effect in the form to list here.
	Ignored []item.Event

	// Words lists the game's own roles, races, schools, regions, conditions, traits and features of a
	// place. Those that the library or the ruleset has, in its OwnWords too, need not be listed.
	Words []string
}

// TestHost makes every check of the function [TestHost], and two more. Here newGame also returns a
// pointer to the game that it has built:
//
//	err := itemtest.Strict{}.TestHost(myRules, func(s *item.Scene) any { return joinMyGame(s) })
//
// First, it calls [Strict.CheckScene] on each scene, both when newGame returns and after the action.
//
// Second, it reports each effect that the host ignores. The hero reads the ruleset's scrolls and books,
// casts its spells and uses its other items. For each effect that follows, TestHost plays the same action in two
// games. One gets the event, and the other gets only its [item.Notice], which has the same message. If the
// two games always end up equal, the host ignores that effect. So a host that prints the line of magic
// mapping and shows no map is at fault. An [event.Find] is ignored if the host never finds anything.
// An effect is also carried out if it makes a difference only when a monster casts it.
//
// The host need not answer prompts. Nor need it count practice, or act on an [event.Change],
// [event.Conduct], [event.Exercise] or [event.Trail].
//
// TestHost compares all that the pointer leads to, unexported fields included, but it cannot see into a
// function or an atomic pointer. Two games built from equal scenes must be equal, so newGame must take its random
// numbers from the scene's Dice or from a fixed seed.
func (c Strict) TestHost(r *rules.Ruleset, newGame func(s *item.Scene) (game any)) error {
	if err := r.Validate(); err != nil {
		return err
	}
	if newGame == nil {
		return fmt.Errorf("%w: nil newGame", item.ErrInvalid)
	}
	found := tryActions(r, func(s *item.Scene) { newGame(s) }, c.dictionary(r))
	return errors.Join(append(found, ignoredEffects(r, newGame, c.Ignored)...)...)
}

// CheckScene reports each word in a scene that neither the library, the ruleset nor c.Words has. The
// library takes such a word for one of the game's own, so a hero who is "confuzed" is not confused.
// Call CheckScene in a test, on scenes that your game has really made.
//
// It looks at the hero, the place, the monsters, and the items in their packs and under the hero. It
// accepts any role if the ruleset has none, and any race that is not a respelling of one of the ruleset's.
// It also reports an invalid scene, and looks that were dealt for another game.
//
// Each error wraps [item.ErrInvalid], and suggests a known word if one is close.
func (c Strict) CheckScene(s *item.Scene) error {
	if err := checkSetup(s); err != nil {
		return err
	}
	return errors.Join(c.dictionary(s.Rules).misspelt(s)...)
}
