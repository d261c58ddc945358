package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
	"github.com/inkwick/inkwick/rng/odds"
)

// maxPaths is more than any rule of the report has.
const maxPaths = 100_000

// A survey measures one ruleset, and keeps the first error.
type survey struct {
	ctx   context.Context
	rules *rules.Ruleset
	err   error
}

// A report is all that the program prints.
type report struct {
	game, heading string
	tables        []table
	footnote      string
}

// balanceReport measures a built-in ruleset.
func balanceReport(ctx context.Context, name string) (report, error) {
	r, err := rules.Named(name)
	if err != nil {
		return report{}, err
	}
	v := &survey{ctx: ctx, rules: r}
	v.rules.Books.DullCovers, v.rules.Books.DustyCovers = false, false // the figures are for an ordinary cover
	backfires, costs := v.failures()
	tables := []table{
		v.readingByInt(), v.readingByLevel(), backfires, costs,
		v.castingByRole(), v.castingByLevel(), v.castingByArmor(),
		v.fire(), v.ink(), v.writingByLuck(), v.lampLife(), v.lampLuck(),
	}
	return report{game: r.Name, heading: "Balance report for " + r.Name, tables: tables}, v.err
}

func (v *survey) note(err error) { v.err = cmp.Or(v.err, err) }

// walk plays something out in a fresh scene, once for every way that its dice can fall.
func walk[T comparable](v *survey, hero item.Hero, play func(*item.Scene) (T, error)) odds.Distribution[T] {
	d, err := odds.Of(v.ctx, maxPaths, func(dice rng.Source) T {
		outcome, err := play(&item.Scene{Rules: v.rules, Dice: dice, Hero: hero, Memory: &item.Memory{}})
		v.note(err)
		return outcome
	})
	v.note(err)
	if !d.Exact() {
		v.note(fmt.Errorf("a rule of %s has over %d paths", v.rules.Name, maxPaths))
	}
	return d
}

// chance returns how often a play reports true.
func (v *survey) chance(hero item.Hero, play func(*item.Scene) (bool, error)) float64 {
	return share(walk(v, hero, play), true)
}

func share[T comparable](d odds.Distribution[T], outcome T) float64 {
	return decimal(d.ChanceOf(outcome).Low)
}

// spread returns the least, the mean and the greatest outcome.
func spread(d odds.Distribution[int]) (least, mean, most float64) {
	least = math.Inf(+1)
	for n := range d.All() {
		least, most = min(least, float64(n)), float64(n)
	}
	average, _ := odds.Mean(d)
	return least, decimal(average), most
}

func decimal(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}

var beatitudes = []item.Beatitude{item.Cursed, item.Uncursed, item.Blessed}
