package dump

import (
	"slices"
	"strings"
)

// A Section is the part of a text in which an entry stands.
type Section string

// The sections, with their usual headings.
const (
	// Unheaded is text under no heading that the reader knows, such as pasted lines or a shop's wares.
	Unheaded Section = ""

	// Messages is a dump's "Latest messages". They are older than the rest of the text, by an unknown time.
	Messages Section = "messages"

	// Inventory is the hero's pack, under "Inventory" or "Your inventory".
	Inventory Section = "inventory"

	// Container is the inside of a bag or box, under "Contents of the sack".
	Container Section = "container"

	// Discoveries is the list of the kinds that the hero has identified, named or seen. Its lines are not
	// items. One with a look in parentheses is in this section even if the heading is missing.
	Discoveries Section = "discoveries"

	// summary is the rest of a dump, whose prose may mention items: a wish, or the cause of death.
	summary Section = "summary"
)

// headings has the words with which each section's heading begins.
var headings = []struct {
	section Section
	starts  []string
}{
	{Messages, []string{"latest messages", "last messages", "recent messages", "previous messages", "message history", "messages"}},
	{Inventory, []string{"inventory", "your inventory", "final inventory", "your possessions"}},
	{Container, []string{"contents of"}},
	{Discoveries, []string{"discoveries", "your discoveries", "discovered ", "known objects"}},
	{Unheaded, []string{"things that are here", "things that you feel here", "other things that", "pick up what"}},
	{summary, []string{
		"final attributes", "final status", "vanquished creatures", "genocided species", "genocided or extinct species",
		"extinct species", "voluntary challenges", "major events", "logged events", "spells known", "your skills",
		"dungeon overview", "the dungeons of doom",
	}},
}

// classHeading is what a list of items has above those of one class.
var classHeading = pattern(`(?i)^(?:scrolls|spellbooks|tools)\b[^\pL]*(?:aum\W*)?$`)

// heading returns the section that a phrase is the heading of.
func heading(phrase string) (Section, bool) {
	text := strings.ToLower(strings.Join(strings.Fields(phrase[firstWord(phrase):]), " "))
	for _, h := range headings {
		if slices.ContainsFunc(h.starts, func(start string) bool { return strings.HasPrefix(text, start) }) {
			// "Inventory is full." is a message.
			return h.section, !strings.HasSuffix(text, ".")
		}
	}
	return "", false
}
