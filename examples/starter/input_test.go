package main

import "testing"

func TestUntidyInputPlaysLikeTidyInput(t *testing.T) {
	tidy := sit(t, "en", 1).typeIn("use 1", "e", "cast spark", "ne")
	untidy := sit(t, "en", 1).typeIn(" USE  1\r", "", "East \r", "Cast  SPARK\r", "\r", "North-East\r")
	if tidy != untidy {
		t.Errorf("got\n%s\nwant\n%s", untidy, tidy)
	}
}

func TestAnyNameOfADirectionAimsThatWay(t *testing.T) {
	for _, answer := range []string{"se", "SE\r", "southeast", "South East", "south-east", "sud-est"} {
		tb := hall(t, "en")
		rat := tb.sleeper(2, 2)
		tb.typeIn("cast spark", answer)
		if rat.HP == 50 || tb.hero().HP != maxHP {
			t.Errorf("after %q the rat has %d hit points, and the hero %d", answer, rat.HP, tb.hero().HP)
		}
	}
}

func TestAnyOtherAnswerBacksOutForFree(t *testing.T) {
	for _, answer := range []string{"quit", "QUIT\r", "wait", "no", "-", "up", ""} {
		tb := hall(t, "en")
		tb.add(creature{Noun: "rat", At: tb.near(1, 0), HP: monsterHP}) // it bites if a turn passes
		wantText(t, tb.typeIn("cast spark", answer), "Never mind.")
		if tb.hero().HP != maxHP || tb.Energy != maxEnergy {
			t.Errorf("after %q the hero has %d hit points and %d energy", answer, tb.hero().HP, tb.Energy)
		}
	}
}

func TestABadCommandTakesNoTurn(t *testing.T) {
	tb := hall(t, "en")
	tb.scene.Memory.Spells = nil
	tb.add(creature{Noun: "rat", At: tb.near(1, 0), HP: monsterHP})
	tb.typeIn("use", "use 0", "use 3", "drop -1", "use 99999999999999999999", "cast", "cast spark", "cast %s", "dance")
	if tb.hero().HP != maxHP || len(tb.pack) != 2 {
		t.Errorf("the hero has %d hit points and %v", tb.hero().HP, tb.pack)
	}
}
