// Package english has the little grammar that names need: articles and plurals.
package english

import "strings"

// These are the common beginnings whose sound is not that of their first letter. The longest that fits counts.
var (
	soundVowel     = []string{"hour", "honest", "honor", "honour", "heir", "unid", "unim", "unin", "uniron", "oner", "8"}
	soundConsonant = []string{
		"uni", "unanim", "eu", "ewe", "one", "once", "use", "usa", "usu", "uti", "ute", "uto", "ura", "ure", "uri", "uro", "ubi",
		"uku", "ufo", "uvu", "ouija",
	}
)

// TakesAn reports whether a phrase starts with the sound of a vowel: "an hourglass", but "a unicorn hide".
func TakesAn(phrase []byte) bool {
	var start [8]byte
	word := start[:0]
	for _, c := range phrase[:min(len(phrase), len(start))] {
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		if (c < 'a' || c > 'z') && (c < '0' || c > '9') {
			break
		}
		word = append(word, c)
	}
	if len(word) > 1 && strings.IndexByte("aeiouh18", word[0]) < 0 {
		return false
	}
	longest := func(beginnings []string) (length int) {
		for _, b := range beginnings {
			if len(word) >= len(b) && string(word[:len(b)]) == b {
				length = max(length, len(b))
			}
		}
		return length
	}
	switch vowel, consonant := longest(soundVowel), longest(soundConsonant); {
	case len(word) == 0:
		return false
	case vowel+consonant > 0:
		return vowel > consonant
	case len(word) == 1: // a letter is spoken by its name, as in "x-ray"
		return strings.IndexByte("aefhilmnorsx", word[0]) >= 0
	}
	return string(word) == "11" || string(word) == "18" || strings.IndexByte("aeiou", word[0]) >= 0
}
