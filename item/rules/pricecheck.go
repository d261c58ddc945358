package rules

import (
	"cmp"
	"slices"
)

// This file validates [Prices].

func (r *Ruleset) checkPrices() *fault {
	p := &r.Prices
	return every(
		p.checkCharisma(), each("rates", p.Rates, r.checkRate), p.checkMeetings(), p.checkMaterials(),
		p.OfferCap.check("offerCap"),
		count("lowOffersOneIn", p.LowOffersOneIn), need(p.LowOffersOneIn != 1, "lowOffersOneIn", "it is 2 or more"),
	)
}

func (p *Prices) checkCharisma() *fault {
	earlier := 0
	return each("charisma", p.Charisma, func(row *CharismaRow) *fault {
		f := cmp.Or(row.Cha.check("cha"), need(!covered(row.Cha, p.Charisma[:earlier]), "cha", "earlier rows take all of it"))
		earlier++
		return every(f, row.Asking.check("asking"), row.Offering.check("offering"))
	})
}

// covered reports whether the rows hold every number of a range between them.
func covered(r Range, rows []CharismaRow) bool {
	for n := r.From; r.Has(n); {
		i := slices.IndexFunc(rows, func(row CharismaRow) bool { return row.Cha.Has(n) })
		switch {
		case i < 0:
			return false
		case rows[i].Cha.To == 0 || rows[i].Cha.To >= maxFigure:
			return true
		}
		n = rows[i].Cha.To + 1
	}
	return true
}

func (r *Ruleset) checkRate(rate *Rate) *fault {
	admitted := func(race Race) bool { return !rate.ExceptRaces.Has(race) }
	return every(
		need(rate.Asking != Factor{} || rate.Offering != Factor{}, "", `it has no effect without "asking" or "offering"`),
		need(len(rate.Races) == 0 || slices.ContainsFunc(rate.Races, admitted), "exceptRaces", `it leaves none of "races"`),
		each("roles", rate.Roles, r.checkRoleNamed), noneOr("stage", rate.Stage),
		each("goods", rate.Goods, func(t *Type) *fault { return every(r.checkType(t), r.checkSupply(t.Class)) }),
		rate.Int.check("int"), rate.Cha.check("cha"), rate.Asking.check("asking"), rate.Offering.check("offering"))
}

// checkMeetings limits the meetings of a shopkeeper and a hero that the rates tell apart, because package
// identify tries every one.
func (p *Prices) checkMeetings() *fault {
	const maxMeetings = 20_000
	keepers, races, roles, wits := map[Race]bool{}, map[Race]bool{}, map[Role]bool{}, map[Range]bool{{}: true}
	mark(keepers, p.Unimpressed)
	for i := range p.Rates {
		rate := &p.Rates[i]
		mark(keepers, rate.Keepers)
		mark(races, rate.Races)
		mark(races, rate.ExceptRaces)
		mark(roles, rate.Roles)
		wits[rate.Int] = true
		if float64(len(keepers)+1)*float64(len(races)+1)*float64(len(roles)+1)*float64(len(wits)) > maxMeetings {
			return faultf("the rates name too many combinations of shopkeeper, race, role and intelligence").at("", i).in("rates")
		}
	}
	return nil
}

func mark[T ~string](seen map[T]bool, names []T) {
	for _, name := range names {
		seen[name] = true
	}
}

func (p *Prices) checkMaterials() *fault {
	taken := map[string]bool{}
	return each("materials", p.Materials, func(row *MaterialRow) *fault {
		return every(
			need(row.Material != "", "material", "it has no name"), claim(taken, string(row.Material)+"/"+string(row.Kind)),
			row.Factor.check("factor"))
	})
}

func (f Factor) check(field string) *fault {
	return every(within("times", f.Times, 0, 1000), within("over", f.Over, 0, 1000)).in(field)
}

func (r Range) check(field string) *fault {
	return every(count("from", r.From), count("to", r.To), need(r.To == 0 || r.From <= r.To, "", "it ends before it starts")).in(field)
}
