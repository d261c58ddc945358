package english

import (
	"slices"
	"strings"
)

// splitHead cuts an English noun after the word that takes the plural: "potion", " of healing".
func splitHead(noun string) (head, rest string) {
	end := len(noun)
	for _, link := range [...]string{" of ", " called ", " named ", " labeled "} {
		if at := strings.Index(noun[:end], link); at >= 0 {
			end = at
		}
	}
	return noun[:end], noun[end:]
}

func endsIn(word string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}

// IsPlural reports whether one item has a plural for its name, as gloves do.
func IsPlural(noun string) bool {
	head, _ := splitHead(noun)
	return endsIn(head, "s") && !endsIn(head, "ss", "us", "is", "aklys", "lens")
}

// Plural returns the regular English plural. The glossary of plurals has the exceptions.
func Plural(noun string) string {
	switch head, rest := splitHead(noun); {
	case IsPlural(noun):
		return noun
	case endsIn(head, "s", "x", "z", "ch", "sh"):
		return head + "es" + rest
	case endsIn(head, "y") && !endsIn(head, "ay", "ey", "oy", "uy"):
		return head[:len(head)-1] + "ies" + rest
	case endsIn(head, "knife"):
		return head[:len(head)-2] + "ves" + rest
	default:
		return head + "s" + rest
	}
}
