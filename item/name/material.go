package name

import (
	"strings"

	"github.com/inkwick/inkwick/item/rules"
)

// material returns the material that a word names, or "".
func (p *parser) material(word string) rules.Material {
	switch word = strings.ToLower(word); word {
	case "copper", "iron", "bronze", "steel", "silver", "mithril", "gold", "platinum", "metal", "lead", "glass",
		"plastic", "wood", "bone", "stone":
		return rules.Material(word)
	case "golden", "wooden":
		return rules.Material(strings.TrimSuffix(word, "en"))
	case "metallic":
		return "metal"
	}
	for i := range p.rules.Lamps.Rows {
		if own := p.rules.Lamps.Rows[i].Material; same(word, string(own)) {
			return own
		}
	}
	for _, row := range p.rules.Prices.Materials {
		if same(word, string(row.Material)) {
			return row.Material
		}
	}
	return ""
}

// toolOfMaterial reads a noun such as "silver lamp". A wish cannot ask for a material.
func (p *parser) toolOfMaterial(text string) bool {
	word, rest, found := strings.Cut(text, " ")
	if p.wish || !found {
		return false
	}
	material := p.material(word)
	rest, magical := cutWord(rest, "magical")
	if material == "" || !p.tool(rest) && !p.shortTool(rest) {
		return false
	}
	p.Material, p.Magical = material, p.Magical || magical
	return true
}
