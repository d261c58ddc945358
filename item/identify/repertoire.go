package identify

import (
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/scroll"
)

// sways has the hero's conditions that can change the first words of an effect, under any rules. It says
// nothing of how they do: that comes of playing. A test holds it against readings by heroes of every sort.
var sways = map[rules.Effect]item.Conditions{
	rules.EffectAltar:          {item.Confused},
	rules.EffectAntimagic:      {item.Confused},
	rules.EffectCharging:       {item.Confused},
	rules.EffectConfuseMonster: {item.Blind, item.Confused, item.Invisible, item.Nonhuman},
	rules.EffectConsecration:   {item.Confused},
	rules.EffectCreateMonster:  {item.Blind},
	rules.EffectDestroyArmor:   {item.Blind, item.Confused, item.Novice},
	rules.EffectDetectMagic:    {item.Novice},
	rules.EffectEarth:          {item.Deaf, item.Intangible, item.Swallowed, item.WearsHardHelmet, item.WearsSoftHelmet},
	rules.EffectEnchantArmor:   {item.Blind, item.Confused, item.Novice},
	rules.EffectEnchantWeapon:  {item.Blind, item.Confused, item.Novice},
	rules.EffectFire:           {item.Blind, item.Confused, item.FireResistant, item.Underwater},
	rules.EffectFlood:          {item.Confused},
	rules.EffectFoodDetection:  {item.Confused, item.FoodSense, item.Novice},
	rules.EffectGoldDetection:  {item.Confused, item.GoldGolem, item.HasGold, item.Novice},
	rules.EffectIdentify:       {item.Confused},
	rules.EffectLight:          {item.Blind, item.Confused, item.Swallowed, item.Underwater},
	rules.EffectMagicDetection: {item.Novice},
	rules.EffectMagicMapping:   {item.Confused},
	rules.EffectMail:           {item.Illiterate},
	rules.EffectPunishment:     {item.Confused, item.Formless, item.Punished},
	rules.EffectRecall:         {item.Confused, item.HasAmulet},
	rules.EffectRemoveCurse:    {item.Confused},
	rules.EffectResistance:     {item.Confused},
	rules.EffectScareMonster:   {item.Confused, item.Deaf},
	rules.EffectTaming:         {item.Swallowed},
	rules.EffectTeleportation:  {item.Confused, item.HasAmulet, item.Stunned, item.TeleportControl},
	rules.EffectWard:           {item.Confused, item.Hallucinating},
	rules.EffectWarding:        {item.Confused, item.Hallucinating},
	rules.EffectWater:          {item.Confused},
}

// A repertoire is all that reading a scroll can tell.
type repertoire struct {
	parts []part // by kind

	// err is set if the rules cannot be played. They still serve for other evidence.
	err error
}

// A part is what one kind can tell.
type part struct {
	sways item.Conditions

	// beatitudes are those of a new scroll.
	beatitudes []path[item.Beatitude]

	// told is by a number with a bit for each of sways, and then by beatitude.
	told [][][]path[words]
}

// beatitudes are in the order of their signs.
var beatitudes = []item.Beatitude{item.Cursed, item.Uncursed, item.Blessed}

func newRepertoire(r *rules.Ruleset) repertoire {
	priors, err := Thing{}.beatitudes(r)
	if err != nil {
		return repertoire{err: err}
	}
	parts := make([]part, len(priors))
	for k, row := range r.Scrolls.Rows {
		p := part{sways: sways[row.Effect], beatitudes: priors[k]}
		p.told = make([][][]path[words], 1<<len(p.sways))
		for bits := range p.told {
			if p.told[bits], err = recite(r, row.Kind, chosen(p.sways, bits)); err != nil {
				return repertoire{err: err}
			}
		}
		parts[k] = p
	}
	return repertoire{parts: parts}
}

// chosen returns the conditions whose bits are set.
func chosen(conditions item.Conditions, bits int) (is item.Conditions) {
	for i, condition := range conditions {
		if bits&(1<<i) != 0 {
			is.Add(condition)
		}
	}
	return is
}

// beatitudes returns those that the thing may have, for each kind of scroll.
func (t Thing) beatitudes(r *rules.Ruleset) ([][]path[item.Beatitude], error) {
	return byKind(r, item.Scroll, literate(nil), func(s *item.Scene, kind item.Kind) (item.Beatitude, error) {
		c, err := t.scroll(s, kind)
		return c.Beatitude, err
	})
}

// recite returns what a kind can tell a hero with those conditions, by beatitude.
func recite(r *rules.Ruleset, kind item.Kind, is item.Conditions) ([][]path[words], error) {
	c, err := Thing{}.scroll(&item.Scene{Rules: r, Dice: rng.New(0), Memory: &item.Memory{}}, kind)
	if err != nil {
		return nil, err
	}
	var read scroll.Scroll
	world := newSurroundings(is)
	l := listener{answer: world.answer}
	return byKey(r, literate(is), beatitudes, func(s *item.Scene, beatitude item.Beatitude) (words, error) {
		read = c
		read.Beatitude = beatitude
		world.surround(s)
		return l.overhear(s, read.Read)
	})
}

// tellings returns, for each kind, what reading the thing can tell a hero with those conditions.
func (r repertoire) tellings(thing Thing, is item.Conditions) ([][]path[words], error) {
	kinds := make([][]path[words], len(r.parts))
	for k, p := range r.parts {
		bits := 0
		for i, condition := range p.sways {
			if is.Has(condition) {
				bits |= 1 << i
			}
		}
		if thing.HasBeatitude {
			p.beatitudes = []path[item.Beatitude]{{thing.Beatitude, 1}}
		}
		for _, beatitude := range p.beatitudes {
			for _, told := range p.told[bits][beatitude.outcome.Sign()+1] {
				kinds[k] = tally(kinds[k], told.outcome, beatitude.chance*told.chance)
			}
		}
	}
	return kinds, r.err
}
