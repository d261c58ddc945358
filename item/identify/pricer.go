package identify

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/pricing"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
)

// A pricer lists the tariffs that a price may have been set by, when some of the facts that a
// ruleset's price tables ask for are untold.
type pricer struct {
	rules  *rules.Ruleset
	tables bool // the ruleset has others than the standard ones

	// These have one value for each case that the tables tell apart. The empty name stands for all
	// names that the tables do not mention.
	keepers, races []rules.Race
	roles          []item.Role
	ints, chas     []int
	goods          []item.Type

	known map[meeting][][]option[shop.Tariff]
}

// A meeting is a tariff as it was told, with the type for sale if some rate names that.
type meeting struct {
	told  shop.Tariff
	goods item.Type
}

// An option is one of several possibilities, with its chance.
type option[T any] struct {
	value  T
	chance float64
}

func newPricer(r *rules.Ruleset) *pricer {
	const leastScore = 3
	keepers, races, roles := rules.Set[rules.Race]{""}, rules.Set[rules.Race]{""}, rules.Set[item.Role]{""}
	p := &pricer{
		rules: r, tables: !reflect.DeepEqual(&r.Prices, pricing.Standard()), known: map[meeting][][]option[shop.Tariff]{},
		ints: []int{leastScore}, chas: []int{leastScore, 6, 8, 11, 16, 18, 19}, // the bands of the standard table
	}
	edges := func(scores []int, band rules.Range) []int {
		scores = append(scores, max(band.From, leastScore), max(band.To+1, leastScore))
		slices.Sort(scores)
		return slices.Compact(scores)
	}
	keepers.Add(r.Prices.Unimpressed...)
	for _, row := range r.Prices.Charisma {
		p.chas = edges(p.chas, row.Cha)
	}
	for _, rate := range r.Prices.Rates {
		keepers.Add(rate.Keepers...)
		races.Add(slices.Concat(rate.Races, rate.ExceptRaces)...)
		roles.Add(rate.Roles...)
		p.ints, p.chas, p.goods = edges(p.ints, rate.Int), edges(p.chas, rate.Cha), append(p.goods, rate.Goods...)
	}
	p.keepers, p.races, p.roles = keepers, races, roles
	return p
}

// toldOr returns the value that is told, or else all that are possible.
func toldOr[T comparable](told T, possible []T) []T {
	if told == *new(T) {
		return possible
	}
	return []T{told}
}

// tariffs returns, for each race that the shopkeeper may be of, the tariffs that may apply to a type.
func (p *pricer) tariffs(told shop.Tariff, goods item.Type) [][]option[shop.Tariff] {
	m := meeting{told, item.Type{Class: goods.Class}}
	if slices.Contains(p.goods, goods) {
		m.goods = goods
	}
	if p.known[m] == nil {
		for _, keeper := range toldOr(told.Parties.Keeper, p.keepers) {
			p.known[m] = append(p.known[m], p.tariffsOf(keeper, m))
		}
	}
	return p.known[m]
}

func (p *pricer) tariffsOf(race rules.Race, m meeting) (all []option[shop.Tariff]) {
	parties := m.told.Parties
	keeper := shop.Keeper{Race: race, BlackMarket: parties.BlackMarket}
	heroes, index := p.heroes(m.told), map[shop.Tariff]int{}
	for _, hero := range heroes {
		t := p.rebuild(m.told, keeper, &hero.value)
		t.Terms = pricing.For(t.Terms, p.rules, t.Cha, pricing.Goods{Type: m.goods})
		t.Parties = pricing.Parties{} // so that equal terms are equal
		if _, met := index[t]; !met {
			index[t], all = len(all), append(all, option[shop.Tariff]{value: t})
		}
		all[index[t]].chance += hero.chance
	}
	// A tariff that these rules would not give is the game's own work, and may be meant as it stands.
	keeper.Race = parties.Keeper
	if m.told != p.rebuild(m.told, keeper, &item.Hero{Role: parties.Role, Race: parties.Race, Int: parties.Int, Cha: m.told.Cha}) {
		for i := range all {
			all[i].chance /= 2
		}
		all = append(all, option[shop.Tariff]{m.told, 0.5})
	}
	return all
}

// rebuild returns the tariff that a shopkeeper gives a hero, with the mood and the dupe of the told one.
func (p *pricer) rebuild(told shop.Tariff, keeper shop.Keeper, hero *item.Hero) shop.Tariff {
	t := keeper.Tariff(p.rules, hero)
	t.Dupe, t.DupeBuysOnly, t.Surcharge = told.Dupe, told.DupeBuysOnly, told.Surcharge
	return t
}

// heroes returns a hero for each case that fits what a tariff tells.
func (p *pricer) heroes(told shop.Tariff) (all []option[item.Hero]) {
	races, ints, chas := toldOr(told.Parties.Race, p.races), toldOr(told.Parties.Int, p.ints), toldOr(told.Cha, p.chas)
	roles := toldOr(told.Parties.Role, p.roles)
	others := max(len(p.rules.Roles)-len(roles)+1, 1)
	cases := float64(len(races) * len(ints) * len(chas) * (len(roles) - 1 + act.If(roles[0] == "", others, 1)))
	for _, role := range roles {
		chance := float64(act.If(role == "", others, 1)) / cases
		for _, race := range races {
			for _, wits := range ints {
				for _, cha := range chas {
					all = append(all, option[item.Hero]{item.Hero{Role: role, Race: race, Int: wits, Cha: cha}, chance})
				}
			}
		}
	}
	return all
}

// A quote is the terms for one item: a tariff, and the base price that it applies to.
type quote struct {
	shop.Tariff
	base int
}

// likelihoods are the chances of a price on fair terms and on steep ones.
type likelihoods struct{ fair, steep float64 }

func (l likelihoods) fits() terms {
	return act.If(l.fair > 0, fair, 0) | act.If(l.steep > 0, steep, 0)
}

// within returns the chance of the price together with terms that are in a set.
func (l likelihoods) within(set terms, odds steepness) float64 {
	return l.fair*odds.of(set&fair) + l.steep*odds.of(set&steep)
}

func fitsOfAny(byRace []likelihoods) (fits terms) {
	for _, l := range byRace {
		fits |= l.fits()
	}
	return fits
}

// weigh returns the likelihoods of a price for one kind of thing, for each race that the shopkeeper may be of.
func (p *pricer) weigh(told shop.Tariff, thing Thing, row *rules.Row, judge func(quote) likelihoods) (byRace []likelihoods) {
	if !p.tables {
		return []likelihoods{judge(quote{told, row.Price})}
	}
	goods := thing.Class.Of(row.Kind)
	makes := p.makes(thing, goods)
	for _, tariffs := range p.tariffs(told, goods) {
		var sum likelihoods
		for _, tariff := range tariffs {
			for _, made := range makes {
				q := quote{tariff.value, row.Price}
				q.Material, q.Wear = cmp.Or(q.Material, made.value.Material), cmp.Or(q.Wear, made.value.Wear)
				l, chance := judge(q), tariff.chance*made.chance
				sum.fair, sum.steep = sum.fair+chance*l.fair, sum.steep+chance*l.steep
			}
		}
		byRace = append(byRace, sum)
	}
	return byRace
}
