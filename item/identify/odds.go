package identify

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify/internal/deal"
)

// Odds says which kinds a thing may be, and how likely each is.
type Odds struct {
	// Kinds has every kind that is possible, and no other.
	Kinds Candidates

	// Spare is the chance that no kind has this label or cover in this game. It is 0 once there is any evidence
	// about the look. Spare and the chances of Kinds add up to 1.
	Spare float64

	Method Method
}

// Certain returns the kind and true, if nothing else is possible.
func (o Odds) Certain() (kind item.Kind, ok bool) {
	if len(o.Kinds) != 1 || o.Spare > 0 {
		return "", false
	}
	return o.Kinds[0].Kind, true
}

// A Method says how chances were worked out. It does not affect which kinds are possible.
type Method string

// The methods.
const (
	// Exact adds up every possible shuffle of the looks. The tracker uses it while at most 12 looks compete for
	// the same kinds.
	Exact Method = "exact"

	// Sampled weighs 4,000 random shuffles. The same evidence always gives the same chances, and they are
	// seldom off by more than 0.03. Odds also count as sampled if more than three shopkeepers have
	// each bid for several looks without showing whether their offers are low, or if several shopkeepers'
	// races are still in doubt.
	Sampled Method = "sampled"
)

// A Candidate is a kind that a thing may be. Its chance is above 0 and at most 1.
type Candidate struct {
	Kind   item.Kind
	Chance float64
}

// Candidates lists kinds, the likeliest first. Kinds with equal chances are in the ruleset's order.
type Candidates []Candidate

// Of returns the chance of a kind, which is 0 only if it is impossible.
func (c Candidates) Of(kind item.Kind) float64 {
	if i := slices.IndexFunc(c, func(c Candidate) bool { return c.Kind == kind }); i >= 0 {
		return c[i].Chance
	}
	return 0
}

// String returns a list such as "oil lamp 75.0%, magic lamp 25.0%". It writes "<0.1%" or ">99.9%" where
// rounding would make a kind look impossible or certain.
func (c Candidates) String() string {
	parts := make([]string, len(c))
	for i, candidate := range c {
		percent := fmt.Sprintf("%.1f%%", 100*candidate.Chance)
		switch {
		case percent == "0.0%":
			percent = "<0.1%"
		case percent == "100.0%" && len(c) > 1:
			percent = ">99.9%"
		}
		parts[i] = string(candidate.Kind) + " " + percent
	}
	return strings.Join(parts, ", ")
}

// rank scales the chances so that they add up to a total, and sorts them.
func (c Candidates) rank(total float64) Candidates {
	all := 0.0
	for _, candidate := range c {
		all += candidate.Chance
	}
	for i := range c {
		c[i].Chance = c[i].Chance / all * total
	}
	// Chances that differ by rounding alone count as equal.
	slices.SortStableFunc(c, func(a, b Candidate) int { return cmp.Compare(rounded(b.Chance), rounded(a.Chance)) })
	return c
}

// rounded drops the last bits of a chance, however small it is.
func rounded(chance float64) float64 {
	fraction, exponent := math.Frexp(chance)
	return math.Ldexp(float64(float32(fraction)), exponent)
}

// Odds returns what a thing may be. The first call after new evidence works out the odds of everything.
// Later calls only look them up. The errors are those of [Tracker.Add], except for [ErrContradiction].
func (t *Tracker) Odds(thing Thing) (Odds, error) {
	c, s, err := t.subjectOf(thing)
	if err != nil {
		return Odds{}, err
	}
	if thing.Kind != "" {
		return Odds{Kinds: Candidates{{thing.Kind, 1}}, Method: Exact}, nil
	}
	if t.solution == nil {
		t.solution = t.solveAll()
	}
	guess, spare := estimate{chances: c.prior(s)}, 0.0
	if i, ok := t.filed[s]; ok {
		guess = t.solution.subjects[i]
	} else if !s.alone {
		guess, spare = t.unmet(c, guess.chances)
	}
	odds := Odds{Spare: spare, Method: act.If(guess.sampled, Sampled, Exact)}
	for k, chance := range guess.chances {
		if chance > 0 {
			odds.Kinds = append(odds.Kinds, Candidate{c.rows[k].Kind, chance})
		}
	}
	odds.Kinds.rank(1 - spare)
	return odds, nil
}

// unmet returns the odds of a look without evidence. All such looks share alike in the kinds that
// the others leave, and in being spare. dealt has a 1 for each kind that takes a look of the pool.
func (t *Tracker) unmet(c *catalogue, dealt []float64) (guess estimate, spare float64) {
	unmet := len(c.dealt)
	for _, d := range t.records {
		if d.class == c.class && !d.alone {
			unmet--
		}
	}
	spare = float64(len(c.dealt)-c.takers()) / float64(unmet)
	left := t.solution.left[c.class]
	for k, chance := range left.chances {
		dealt[k] *= chance
	}
	return estimate{dealt, left.sampled}, spare
}

// An estimate is a figure for each kind, in proportion to its chance.
type estimate struct {
	chances []float64
	sampled bool
}

func (v *estimate) add(chances []float64, share float64, sampled bool) {
	if v.chances == nil {
		v.chances = make([]float64, len(chances))
	}
	for k, chance := range chances {
		if chance > 0 {
			v.chances[k] += max(share*chance, deal.Least)
		}
	}
	v.sampled = v.sampled || sampled
}

// A solution has an estimate for each record, and one on the kinds that each deal has left.
type solution struct {
	subjects []estimate
	left     map[item.Class]estimate
}

// An outcome is a scenario, solved.
type outcome struct {
	competitions []competition
	deals        []deal.Odds
	logWeight    float64
}

func (t *Tracker) solveAll() *solution {
	all, exact := scenarios(t.records, lowOffers(t.rules))
	all = slices.DeleteFunc(all, func(s scenario) bool { return !s.possible(t.records) })
	outcomes, best := make([]outcome, len(all)), math.Inf(-1)
	for i, s := range all {
		o := outcome{competitions: s.competitions(t.records), logWeight: math.Log(s.chance)}
		o.deals = make([]deal.Odds, len(o.competitions))
		for j, c := range o.competitions {
			o.deals[j] = deal.Solve(c.logWeights)
			o.logWeight += o.deals[j].LogTotal
			// The scenarios' shares rest on every deal, so one that is sampled touches all.
			exact = exact && (len(all) == 1 || !slices.Contains(o.deals[j].Sampled, true))
		}
		outcomes[i], best = o, max(best, o.logWeight)
	}
	mixed := &solution{subjects: make([]estimate, len(t.records)), left: map[item.Class]estimate{}}
	for _, o := range outcomes {
		mixed.add(o, math.Exp(o.logWeight-best), !exact)
	}
	return mixed
}

func (s *solution) add(o outcome, share float64, sampled bool) {
	for j, d := range o.deals {
		for look, member := range o.competitions[j].members {
			s.subjects[member].add(d.Chances[look], share, sampled || d.Sampled[look])
		}
		if class := o.competitions[j].class; class != "" && d.Left != nil {
			left := s.left[class]
			left.add(d.Left, share, sampled || slices.Contains(d.Sampled, true))
			s.left[class] = left
		}
	}
}
