package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/dump"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/name"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/item/shop"
)

// appraise returns a line for each item, and the problems in the order of their lines.
func appraise(r *rules.Ruleset, tariff shop.Tariff, in io.Reader) (report string, problems []error) {
	tracker, err := identify.New(r)
	if err != nil {
		return "", []error{err}
	}
	text, err := dump.Read(r, in)
	if err != nil {
		return "", []error{err}
	}
	things, left := tracker.AddDump(text, tariff)
	for _, problem := range left {
		hint := ""
		if errors.Is(problem.Err, identify.ErrContradiction) {
			hint = "; check -rules, -cha and the other flags"
		}
		problems = append(problems, fmt.Errorf("%v%s", problem, hint))
	}
	var out strings.Builder
	for i, entry := range text.Entries {
		odds, err := tracker.Odds(things[i])
		if err != nil {
			return "", append(problems, err)
		}
		if entry.Class != item.Marker {
			out.WriteString(title(entry) + "\t" + odds.Kinds.String() + "\n")
		}
	}
	return out.String(), problems
}

// title returns an entry's noun. A discovery keeps its look, if the noun does not show it.
func title(e dump.Entry) string {
	if e.Section == dump.Discoveries && e.Look != "" && e.Form != name.Labeled && e.Form != name.Described {
		return fmt.Sprintf("%s (%s)", e.Noun(), e.Look)
	}
	return e.Noun()
}
