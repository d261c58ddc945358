package identify

import (
	"cmp"
	"slices"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify/internal/simulate"
	"github.com/inkwick/inkwick/item/rules"
)

// Advice says what to think of before reading a scroll. Each list has the likeliest entry first.
type Advice struct {
	// Risks lists the possible harms to a hero who takes no precaution. Each chance is that of the scroll's
	// having a kind and beatitude that can do the harm.
	Risks []Risk

	// Precautions lessen the risks. Gains are ways to get the most out of the scroll.
	Precautions, Gains []Tip

	// Method says how the scroll's Odds were worked out.
	Method Method
}

// A Tip is a step to take, with the chance that it matters for this scroll. Two tips may conflict, because
// they are for different kinds.
type Tip struct {
	Step   Step
	Chance float64
}

var (
	allPrecautions = []Step{
		testBeatitude, clearSenses, avoidConfusion, beConfused, takeOffArmor, unwieldWeapon, dropBelongings, wearHardHelmet,
		avoidPeacefuls, carryNoUnpaid, beReadyToFight, beReadyToSwim, planForBall, pickUpWithCare,
	}
	allGains = []Step{
		wearArmorToImprove, wieldWeaponToImprove, carryCursed, carryUnidentified, carryChargeable, standByMonsters, goSomewhereNew,
	}
	remedies = map[Harm]Step{
		ArmorHarmed: takeOffArmor, WeaponHarmed: unwieldWeapon, PackHarmed: dropBelongings, Offense: avoidPeacefuls,
		Displacement: carryNoUnpaid, LevelChange: carryNoUnpaid, Enemies: beReadyToFight, Flooding: beReadyToSwim, Punishment: planForBall,
	}
)

// Advice returns a scroll's risks, the precautions, and how to gain most from it. It covers every kind that
// the scroll may be. To ask about one kind, set [Thing.Kind]. The is argument has the hero's conditions.
//
// The advice comes from trial readings of each kind and beatitude, both confused and not. The trial hero
// has armor, a weapon and a full pack, and stands among peaceful and hostile monsters. A spell is aimed at the
// hostile one. Advice cannot know what your game's code does for a scroll, and it takes any condition of your
// game's own for an [Affliction].
func (t *Tracker) Advice(scroll Thing, is item.Conditions) (Advice, error) {
	odds, err := t.oddsInHand(scroll, item.Scroll)
	if err != nil {
		return Advice{}, err
	}
	hero := literate(is)
	forecasts, err := t.plays.forecasts.get(circumstancesOf(scroll, hero), func() ([]forecast, error) {
		return forecastAll(simulate.Unfailing(t.rules), scroll, hero)
	})
	if err != nil {
		return Advice{}, err
	}
	risks, steps := risks{}, map[Step]float64{}
	for _, p := range forecasts {
		chance := odds.Kinds.Of(p.kind) * p.chance
		risks.add(p.harms, chance)
		for _, step := range p.steps {
			steps[step] += chance
		}
	}
	if _, certain := odds.Certain(); !certain && slices.ContainsFunc(item.Conditions{item.Blind, item.Hallucinating, item.Novice}, is.Has) {
		steps[clearSenses] = 1
	}
	return Advice{risks.list(), tips(allPrecautions, steps), tips(allGains, steps), odds.Method}, nil
}

func tips(steps []Step, chances map[Step]float64) (list []Tip) {
	for _, step := range steps {
		if chances[step] > 0 {
			list = append(list, Tip{step, min(chances[step], 1)})
		}
	}
	slices.SortStableFunc(list, func(a, b Tip) int { return cmp.Compare(float32(b.Chance), float32(a.Chance)) })
	return list
}

// A forecast is what can come of a scroll of one kind and beatitude. chance is that of the beatitude.
type forecast struct {
	kind   item.Kind
	chance float64
	harms  harms
	peril  int
	steps  rules.Set[Step]
}

func forecastAll(r *rules.Ruleset, thing Thing, hero item.Hero) (all []forecast, err error) {
	kinds, err := thing.beatitudes(r)
	if err != nil {
		return nil, err
	}
	for k, possible := range kinds {
		var forecasts []forecast
		for _, beatitude := range possible {
			thing.Beatitude, thing.HasBeatitude = beatitude.Outcome, true
			p, err := forecastOne(r, thing, r.Scrolls.Rows[k].Kind, hero)
			if err != nil {
				return nil, err
			}
			p.chance = beatitude.Chance
			forecasts = append(forecasts, p)
		}
		if slices.ContainsFunc(forecasts, func(p forecast) bool { return p.harms != forecasts[0].harms }) {
			for i := range forecasts {
				forecasts[i].steps.Add(testBeatitude)
			}
		}
		all = append(all, forecasts...)
	}
	return all, nil
}

func forecastOne(r *rules.Ruleset, thing Thing, kind item.Kind, hero item.Hero) (forecast, error) {
	clearHeaded, muddled := hero, hero
	clearHeaded.Is.Remove(item.Confused)
	muddled.Is.Add(item.Confused)
	sober, err1 := simulateReading(r, thing, kind, clearHeaded)
	confused, err2 := simulateReading(r, thing, kind, muddled)
	fates, err3 := simulate.ByKey(r, hero, []item.Kind{kind}, thing.pickUp)

	p := sober
	if hero.Is.Has(item.Confused) {
		p = confused
	}
	for _, harm := range p.harms.list() {
		if step, ok := remedies[harm]; ok {
			p.steps.Add(step)
		}
	}
	switch cmp.Or(cmp.Compare(confused.harms.gravity(), sober.harms.gravity()), cmp.Compare(confused.peril, sober.peril)) {
	case +1:
		p.steps.Add(avoidConfusion)
	case -1:
		p.steps.Add(beConfused)
	}
	if simulate.ChanceOf(slices.Concat(fates...), func(fate Fate) bool { return fate != Unharmed }) > 0 {
		p.steps.Add(pickUpWithCare)
	}
	return p, cmp.Or(err1, err2, err3)
}
