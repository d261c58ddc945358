package english

import (
	"slices"
	"strings"
)

// splitHead cuts an English noun after the word that takes the plural: "potion", " of healing".
func splitHead(noun string) (head, rest string) {
	if !strings.Contains(noun, " ") {
		return noun, ""
	}
	end := len(noun)
	for _, link := range [...]string{" of ", " called ", " named ", " labeled ", " from ", " with "} {
		if at := strings.Index(noun[:end], link); at >= 0 {
			end = at
		}
	}
	return noun[:end], noun[end:]
}

func endsIn(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}

// irregular has the endings whose plural no rule gives. One that starts with a space must be a whole word.
var irregular = [...]struct{ one, several string }{
	{"tooth", "teeth"}, {"foot", "feet"}, {" goose", " geese"}, {"mouse", "mice"}, {" louse", " lice"}, {"child", "children"},
	{" ox", " oxen"}, {" die", " dice"},
	{"human", "humans"}, {"shaman", "shamans"}, {"talisman", "talismans"}, {"caiman", "caimans"}, {"man", "men"},
	{"leaf", "leaves"}, {"loaf", "loaves"}, {"sheaf", "sheaves"}, {"staff", "staves"}, {"hoof", "hooves"}, {"thief", "thieves"},
	{"knife", "knives"}, {"wife", "wives"}, {" life", " lives"}, {"elf", "elves"}, {"alf", "alves"}, {"wolf", "wolves"}, {"arf", "arves"},
	{"potato", "potatoes"}, {"tomato", "tomatoes"}, {"mango", "mangoes"}, {"hero", "heroes"}, {"echo", "echoes"},
	{"fungus", "fungi"}, {"cactus", "cacti"}, {"homunculus", "homunculi"}, {"cubus", "cubi"}, {"larva", "larvae"},
	{"vortex", "vortices"}, {"codex", "codices"}, {"djinni", "djinn"}, {"mumak", "mumakil"}, {"matzoh", "matzot"},
	{"stomach", "stomachs"}, {"monarch", "monarchs"},
	{"fish", "fish"}, {"sheep", "sheep"}, {"deer", "deer"}, {"shuriken", "shuriken"}, {" ya", " ya"},
}

// IsPlural reports whether one item has a plural for its name, as gloves do.
func IsPlural(noun string) bool {
	head, _ := splitHead(noun)
	return endsIn(head, "s", "teeth", "feet", " dice") && !endsIn(head, "ss", "us", "is", "aklys", "lens") || head == "dice"
}

// Plural returns the plural of a noun, which may be a phrase such as "potion of healing".
func Plural(noun string) string {
	if IsPlural(noun) {
		return noun
	}
	head, rest := splitHead(noun)
	lower := " " + strings.ToLower(head)
	for _, ending := range irregular {
		if ending.one[len(ending.one)-1] == lower[len(lower)-1] && strings.HasSuffix(lower, ending.one) {
			// Only what changes is replaced, so that a capital stays.
			same := sharedStart(ending.one, ending.several)
			return head[:len(head)-len(ending.one[same:])] + ending.several[same:] + rest
		}
	}
	switch {
	case endsIn(head, "s", "x", "z", "ch", "sh"):
		return head + "es" + rest
	case endsIn(head, "y") && !endsIn(head, "ay", "ey", "oy", "uy"):
		return head[:len(head)-1] + "ies" + rest
	}
	return head + "s" + rest
}

func sharedStart(a, b string) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}
