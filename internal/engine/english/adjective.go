package english

import (
	"slices"
	"strings"
)

// plainAdjectives are those that games use as conditions, and that no ending gives away.
var plainAdjectives = strings.Fields(`
	ablaze afraid agile alert angry asleep awake berserk blind bound brave calm cold dead deaf dizzy drowsy drunk dry
	ethereal fast fragile frail frozen glib heavy held hidden holy hostile hot hungry ill immune insane lame lucky mad
	mighty mute numb quick shaken shrunken sick sleepy slow small stealthy sticky strong stuck swift tame thirsty
	undead unlucky unseen weak wet wooden`)

// IsAdjective guesses whether a phrase can follow "you are": "poisoned" and "on fire" can, but "haste" cannot.
func IsAdjective(phrase string) bool {
	first, _, more := strings.Cut(strings.ToLower(phrase), " ")
	if more && slices.Contains([]string{"in", "on", "under"}, first) {
		return true
	}
	head := strings.ToLower(phrase)
	for _, link := range [...]string{" of ", " to ", " by ", " with ", " against ", " from ", " in "} {
		head, _, _ = strings.Cut(head, link)
	}
	head = head[strings.LastIndexAny(head, " -_")+1:]
	if endsIn(head, "eed", "ment", "magic", "panic", "lightning", "blessing") {
		return false
	}
	return slices.Contains(plainAdjectives, head) ||
		endsIn(head, "ed", "ing", "ant", "ent", "ble", "ful", "ic", "ish", "ive", "less", "ous", "proof")
}
