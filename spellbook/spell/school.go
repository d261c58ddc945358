package spell

import (
	"fmt"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/spelling"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/rules"
)

// A Standing says whether the hero can rise to the next skill in a school of magic.
type Standing string

// The standings. The first one that fits applies.
const (
	Closed  Standing = "closed"   // the hero's skill in the school is restricted
	Unready Standing = "unready"  // the hero needs more practice
	Peaked  Standing = "peaked"   // the hero's role can rise no higher
	NoSlots Standing = "no-slots" // the hero has too few slots to pay for the rise
	Ready   Standing = "ready"    // the hero can rise
)

// ladder has the skills by their rank.
var ladder = [...]item.Skill{item.Unskilled, item.Basic, item.Skilled, item.Expert}

// StandingIn returns whether the hero can rise in a school. It works while an action is paused.
//
// A successful casting earns a point of practice for each level of the spell. A rise needs enough practice and uses
// up some of the hero's SkillSlots; see [rules.Casting.Practice]. The game hands out slots, as NetHack does with
// each experience level.
func StandingIn(s *item.Scene, school item.School) (standing Standing, err error) {
	err = act.Consult(s, func(a act.Act) {
		if !a.Refuse(checkSchool(s.Rules, school)) {
			standing = standingWith(a, school, spelling.Lookup(s.Hero.Practice, school))
		}
	})
	return standing, err
}

// Rise raises the hero's skill in a school by one step if the hero is [Ready], and returns the standing that the
// hero had. It takes no time and no practice. The game stores the new skill and pays the slots when it gets the
// [event.Advance]. A role with the trait [rules.Recognizes] then identifies more books.
func Rise(s *item.Scene, school item.School) (was Standing, err error) {
	err = act.Alone(s, func(a act.Act) {
		if a.Refuse(checkSchool(s.Rules, school)) {
			return
		}
		if was = standingWith(a, school, spelling.Lookup(s.Hero.Practice, school)); was != Ready {
			return
		}
		rank := spelling.Lookup(s.Hero.Skills, school).Rank()
		e := act.New[event.Advance](ids.SpellAdvance)
		e.Word, e.School, e.Skill, e.Slots = string(school), school, ladder[rank+1], nth(s.Rules.Casting.Slots, rank)
		act.Send(a, e)
		shared.RecognizeBooks(a, func(of item.School) item.Skill {
			return act.If(of == school, e.Skill, spelling.Lookup(s.Hero.Skills, of))
		})
	})
	return was, err
}

// Training returns the Skills and Practice of a new hero, from the Schools and Trained of the [rules.RoleRow]. A
// role without a row starts unskilled in every school.
func Training(r *rules.Ruleset, role item.Role) (skills map[item.School]item.Skill, practice map[item.School]int) {
	skills, practice = map[item.School]item.Skill{}, map[item.School]int{}
	if r == nil || r.Role(role) == nil {
		return skills, practice
	}
	row := r.Role(role)
	for i := range r.Books.Rows {
		switch school := r.Books.Rows[i].School; {
		case row.Trained.Has(school):
			skills[school], practice[school] = item.Basic, nth(r.Casting.Practice, 0)
		case school != "" && !row.Schools.Has(school):
			skills[school] = item.Restricted
		}
	}
	return skills, practice
}

func checkSchool(r *rules.Ruleset, school item.School) error {
	caster := func(c rules.Caster) bool {
		return slices.ContainsFunc(c.Claims, func(claim rules.Claim) bool { return claim.School == school })
	}
	taught := slices.ContainsFunc(r.Books.Rows, func(row rules.BookRow) bool { return row.School == school })
	if school == "" || !taught && !caster(r.Casting.Default) && !slices.ContainsFunc(r.Casting.Roles, caster) {
		return fmt.Errorf("%w: %s has no spell of the school %q", item.ErrInvalid, r.Name, school)
	}
	return nil
}

func standingWith(a act.Act, school item.School, practice int) Standing {
	opts, skill := &a.Rules.Casting, spelling.Lookup(a.Hero.Skills, school)
	switch {
	case skill == item.Restricted:
		return Closed
	case practice < nth(opts.Practice, skill.Rank()):
		return Unready
	case skill.Rank() >= peak(opts.Caster(a.Hero.Role), school):
		return Peaked
	case a.Hero.SkillSlots < nth(opts.Slots, skill.Rank()):
		return NoSlots
	}
	return Ready
}

// peak returns the highest rank that a role can reach.
func peak(caster *rules.Caster, school item.School) int {
	switch {
	case caster.Expert.Has(school):
		return item.Expert.Rank()
	case caster.Skilled.Has(school):
		return item.Skilled.Rank()
	}
	return max(caster.Peak.Rank(), item.Basic.Rank())
}

// nth returns 0 for a number that the list leaves out.
func nth(numbers []int, i int) int {
	if i < len(numbers) {
		return numbers[i]
	}
	return 0
}

// practice rewards a successful casting.
func (c casting) practice() {
	if c.school == "" || c.skill() == item.Restricted {
		return
	}
	had := min(spelling.Lookup(c.Hero.Practice, c.school), act.MaxFigure)
	c.Practice(c.school, c.row.Level)
	if standingWith(c.Act, c.school, had) != Ready && standingWith(c.Act, c.school, had+c.row.Level) == Ready && !c.Dead() {
		c.TellWord(ids.SpellReady, string(c.school))
	}
}
