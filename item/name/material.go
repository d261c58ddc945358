package name

import (
	"strings"

	"github.com/inkwick/inkwick/item/rules"
)

// materials are the words that the variants put before a lamp or marker, and what each means.
var materials = [...]struct {
	word     string
	material rules.Material
}{
	{"copper", "copper"}, {"iron", "iron"}, {"bronze", "bronze"}, {"steel", "steel"}, {"silver", "silver"},
	{"mithril", "mithril"}, {"gold", "gold"}, {"golden", "gold"}, {"platinum", "platinum"}, {"metal", "metal"},
	{"metallic", "metal"}, {"lead", "lead"}, {"glass", "glass"}, {"plastic", "plastic"}, {"wooden", "wood"},
	{"wood", "wood"}, {"bone", "bone"}, {"stone", "stone"},
}

// material returns the material that text starts with, if any, and the text after it.
func (p *parser) material(text string) (rules.Material, string) {
	for _, m := range materials {
		if rest, found := cutWord(text, m.word); found {
			return m.material, rest
		}
	}
	for i := range p.rules.Lamps.Rows {
		own := p.rules.Lamps.Rows[i].Material
		if rest, found := cutWord(text, string(own)); found {
			return own, rest
		}
	}
	for _, row := range p.rules.Prices.Materials {
		if rest, found := cutWord(text, string(row.Material)); found {
			return row.Material, rest
		}
	}
	return "", text
}

// toolOfMaterial reads a noun such as "silver lamp". A wish cannot ask for a material.
func (p *parser) toolOfMaterial(text string) bool {
	if p.wish || !strings.Contains(text, " ") {
		return false
	}
	material, rest := p.material(text)
	rest, magical := cutWord(rest, "magical")
	if material == "" || !p.tool(rest) && !p.shortTool(rest) {
		return false
	}
	p.Material, p.Magical = material, p.Magical || magical
	return true
}
