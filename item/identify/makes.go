package identify

import (
	"cmp"

	"github.com/inkwick/inkwick/internal/engine/pricing"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/rules"
)

// visibleMake returns the material and erosion that the hero can see on an item, if they change its price.
func visibleMake(r *rules.Ruleset, it item.Item) (material rules.Material, erosion item.Erosion) {
	state, t := it.Common(), it.Type()
	if !state.Known.Look || t.Class == item.Book || t.Class == item.Scroll {
		return "", erosion
	}
	if r.Prices.Wear {
		erosion = item.Erosion{Burnt: state.Erosion.Burnt, Corroded: state.Erosion.Corroded}
	}
	made, tells := it.(item.Crafted)
	if row := r.Lamps.Find(t.Kind); tells && row != nil && len(r.Prices.Materials) > 0 {
		material = cmp.Or(made.MadeOf(), row.Material)
	}
	return material, erosion
}

// makes returns what a thing's material and wear may do to its price, as those two fields of a tariff.
func (p *pricer) makes(thing Thing, goods item.Type) (all []option[pricing.Terms]) {
	for _, material := range p.materials(thing) {
		for _, erosion := range p.erosions(thing) {
			made := pricing.For(pricing.Terms{}, p.rules, 0, pricing.Goods{Type: goods, Material: material.value, Erosion: erosion.value})
			all = append(all, option[pricing.Terms]{made, material.chance * erosion.chance})
		}
	}
	return all
}

func (p *pricer) materials(thing Thing) []option[rules.Material] {
	const rare = 0.25 // a guess at how many lamps are not of their usual material
	var named rules.Set[rules.Material]
	for _, row := range p.rules.Prices.Materials {
		named.Add(row.Material)
		if fold(rules.Look(row.Material)) == fold(rules.Look(thing.Material)) {
			thing.Material = row.Material
		}
	}
	if thing.Class != item.Lamp || thing.Material != "" || len(named) == 0 {
		return []option[rules.Material]{{thing.Material, 1}}
	}
	all := []option[rules.Material]{{"", 1 - rare}}
	for _, material := range named {
		all = append(all, option[rules.Material]{material, rare / float64(len(named))})
	}
	return all
}

func (p *pricer) erosions(thing Thing) (all []option[item.Erosion]) {
	const (
		proof = 0.01  // which a name may hide
		worn  = 0.002 // a guess, for each of the ways to be worn
	)
	all = []option[item.Erosion]{{thing.Erosion, 1}}
	if !p.rules.Prices.Wear || thing.Class == item.Book || thing.Class == item.Scroll {
		return all
	}
	if thing.Material == "" && thing.Erosion == (item.Erosion{}) {
		for n := 1; n < (item.MaxErosion+1)*(item.MaxErosion+1); n++ {
			all = append(all, option[item.Erosion]{item.Erosion{Burnt: n % (item.MaxErosion + 1), Corroded: n / (item.MaxErosion + 1)}, worn})
		}
	}
	for _, plain := range all {
		plain.value.Proof = true
		all = append(all, option[item.Erosion]{plain.value, plain.chance * proof})
	}
	return all
}
