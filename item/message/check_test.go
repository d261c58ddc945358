package message_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
)

func TestCheckFindsEveryMisspelling(t *testing.T) {
	faults := map[string]string{
		"book/force blot = x":                      `no book "force blot"`,
		"scroll/dig = x":                           `no scroll "dig"`,
		"lamp/torch = x":                           `no lamp "torch"`,
		"look/purpel = x":                          `no look "purpel"`,
		"school/atack = x":                         `no school "atack"`,
		"noun/scrol = x":                           `the word "scrol"`,
		"plural/lmap = x":                          `the word "lmap"`,
		"state/blesed = x":                         `the word "blesed"`,
		"scroll.custom:insihgt = x":                `no kind "insihgt"`,
		"lamp.on = {blind?{noun/lanturn}}":         `the word "lanturn"`,
		"noun/lamp [femenine] = x":                 `no line asks for the attribute "femenine"`,
		"lamp.off = {deaf?|{thing.feminine?a|an}}": `no term has the attribute "feminine"`,
	}
	all := ""
	for line := range faults {
		all += line + "\n"
	}
	err := must(message.New("yy", nil, translate(t, all))).Check(rules.NetHack500())
	if !errors.Is(err, message.ErrLine) || strings.Count(err.Error(), "\n")+1 != len(faults) {
		t.Fatalf("want %d faults, got %v", len(faults), err)
	}
	for line, cause := range faults {
		if !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: want %s, got %v", line, cause, err)
		}
	}
}

func TestCheckPassesWhatAGameUses(t *testing.T) {
	ours := translate(t, `
		book/Force Bolt = x
		lamp/torch [feminine] = x
		plural/torch = x
		look/red = x
		noun/scroll = x
		noun/grue = x
		body/tentacles = x
		scroll.read/*:fire = {thing.feminine?a|b}
	`)
	if err := ours.Check(withTorch(sceneOf()).Rules, "Grue", "tentacles"); err != nil {
		t.Error(err)
	}
	for _, r := range rulesets() {
		if err := errors.Join(message.English.Check(r), message.Chinese.Check(r)); err != nil {
			t.Errorf("%s: %v", r.Name, err)
		}
	}
	if err := ours.Check(nil); !errors.Is(err, item.ErrInvalid) {
		t.Errorf("no ruleset: %v", err)
	}
}
