package name

import (
	"strings"

	"github.com/inkwick/inkwick/item/rules"
)

// material returns the material that a word names, or "".
func (p *parser) material(word string) rules.Material {
	switch word = strings.ToLower(word); word {
	case "copper", "iron", "bronze", "steel", "silver", "mithril", "gold", "platinum", "metal", "lead", "glass",
		"plastic", "wood", "bone", "stone", "brass", "obsidian", "gemstone", "crystal", "mineral", "adamantine", "green-steel",
		"mercurial", "dragonhide", "dragon-hide", "dragonbone", "dragon-bone", "dragon-scale", "chitin", "shell", "salt", "wax",
		"paper", "cloth", "leather", "flesh", "organic", "straw":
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

// ofMaterial reads a noun such as "silver lamp" or "iron spellbook of dig". A wish cannot ask for a material.
func (p *parser) ofMaterial(text string) bool {
	word, rest, found := strings.Cut(text, " ")
	if p.wish || !found {
		return false
	}
	material := p.material(word)
	if material == "" {
		return false
	}
	rest, magical := cutWord(rest, "magical")
	switch h, shape, name := split(rest); {
	case p.tool(rest), p.shortTool(rest):
		p.Material = material
	case (shape == OfKind || shape == Labeled) && p.headed(h, shape, name):
		p.plural = h.plural
	default:
		return false
	}
	p.Magical = p.Magical || magical
	return true
}
