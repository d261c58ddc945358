package english

import "testing"

func TestTheArticleFollowsTheSound(t *testing.T) {
	for phrase, an := range map[string]bool{
		"unicorn hide": false, "hourglass": true, "uncursed": true, "unlabeled": true, "uninscribed": true, "Eucalyptus": false,
		"one-eyed": false, "onerous": true, "onyx": true, "honest": true, "holy": false, "x-ray": true, "u-shaped": false,
		"used": false, "8-ball": true, "11 inch": true, "110": false, "oil lamp": true, "": false, "灯": false,
	} {
		if TakesAn([]byte(phrase)) != an {
			t.Errorf("%q takes the wrong article", phrase)
		}
	}
}
