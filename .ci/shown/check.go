package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var dotted = regexp.MustCompile(`\w+(?:\.\w+)+`)

// untold returns the facts of a snapshot that have stopped being true, without a word in the changelog's
// section "Unreleased". The earlier sections do not count, since they name whatever was once new.
func untold(snapshot string, api []export, changelog string) (breaks []string) {
	_, unreleased, _ := strings.Cut(changelog, "## Unreleased")
	unreleased, _, _ = strings.Cut(unreleased, "\n## ")
	told := dotted.FindAllString(unreleased, -1)

	facts := map[string][]string{}
	for _, e := range api {
		facts[e.name] = e.facts()
	}
	for line := range strings.Lines(snapshot) {
		line = strings.TrimSpace(line)
		name, was, _ := strings.Cut(line, " ")
		switch owner := ownerOf(name); {
		case slices.Contains(facts[name], line), slices.Contains(told, name):
		case owner != "" && facts[owner] == nil: // the removal of its type is reported
		case facts[name] == nil:
			breaks = append(breaks, name+": removed")
		default:
			breaks = append(breaks, fmt.Sprintf("%s: changed from %s", name, was))
		}
	}
	return slices.Compact(breaks)
}

// ownerOf returns the type whose member a name is, or "".
func ownerOf(name string) string {
	if strings.Count(name, ".") < 2 {
		return ""
	}
	return name[:strings.LastIndex(name, ".")]
}
