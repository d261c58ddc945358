// Package upgrade turns what earlier releases stored into the present format, JSON to JSON. No other
// package knows that there was an earlier format.
//
// It imports nothing of the library but its list of words, and never changes with it. What it knows of format 1 is in the folder
// frozen, whose files were written by the last release of that format.
//
// To add a step, write a function in a file named for its topic, list it in steps.go, and test it through
// rules.Parse. A step for rulesets may count on this:
//
//   - Every key that format 1 always wrote is there, spelt as in frozen/shape.json.
//   - A key that is marked with "?" there is missing if its value was zero.
//   - The ruleset has its casting and spells, even if it is older than they are.
//
// A step writes every key that encoding/json always writes of the present ruleset. Nothing is filled in
// from a base afterwards.
package upgrade

import "encoding/json"

// Format is the present format of rulesets and saves.
const Format = 2

// Ruleset upgrades a whole ruleset of format 1. It returns any other document as it is, such as a patch, one
// that has a format, or one that is damaged.
func Ruleset(document []byte) ([]byte, error) {
	r, err := Decode(document)
	if err != nil || !upgradeRuleset(r) {
		return document, nil //nolint:nilerr // Whoever reads the document says what is wrong with it.
	}
	return json.Marshal(r)
}

func upgradeRuleset(r Object) bool {
	if !isWhole(r) || !complete(r) {
		return false
	}
	for _, step := range rulesetSteps {
		step(r)
	}
	r["format"] = Format
	return true
}

// Save upgrades the contents of a game's save. It returns those of the present format as they are.
func Save(format int, contents []byte) ([]byte, error) {
	if format == Format {
		return contents, nil
	}
	save, err := Decode(contents)
	if err != nil {
		return nil, err
	}
	if upgradeRuleset(save.Object("rules")) {
		for _, step := range saveSteps {
			step(save)
		}
	}
	return json.Marshal(save)
}
