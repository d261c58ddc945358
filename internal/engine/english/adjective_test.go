package english_test

import (
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/engine/english"
)

func TestAdjectivesAreToldFromNouns(t *testing.T) {
	for want, phrases := range map[bool]string{
		true:  "poisoned,Berserk,corroding,fire-resistant,invisible,on fire,immune to fear,badly wounded,stuck,resting",
		false: ",haste,poison,speed,enchantment,invisibility,lightning,null-magic,stone skin,aura of healing,in",
	} {
		for phrase := range strings.SplitSeq(phrases, ",") {
			if english.IsAdjective(phrase) != want {
				t.Errorf("%q: want %t", phrase, want)
			}
		}
	}
}
