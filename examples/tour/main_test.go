package main

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
)

func tour(t *testing.T, args ...string) string {
	t.Helper()
	var out, errs strings.Builder
	if status := run(args, &out, &errs); status != 0 || errs.Len() > 0 {
		t.Fatalf("%q: status %d: %s", args, status, &errs)
	}
	return out.String()
}

// backfires matches the English of any backfire.
func backfires() string {
	var lines []string
	for _, r := range []*rules.Ruleset{rules.NetHack500(), rules.DNetHack()} { // dNetHack words its freeze differently
		for id := range message.English.Lines() {
			if text := message.English.Text(&item.Scene{Rules: r, Memory: &item.Memory{}}, &item.Notice{ID: id}); text != "" &&
				slices.Contains([]notice.ID{notice.BookBackfireBite.Family(), notice.BookTakeGold}, id.Family()) {
				lines = append(lines, regexp.QuoteMeta(text))
			}
		}
	}
	return "(" + strings.Join(lines, "|") + ")"
}

func TestEveryStoryHasAllItsChapters(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow")
	}
	plot := regexp.MustCompile(`(?s)You begin to memorize the runes.*You learn .*You cast .*cursed.*` + backfires() +
		`.*tower of flame.*Your lamp flickers.*Your lamp has gone out.*Fresh oil.*You light your lamp`)
	for _, game := range rules.Names() {
		for seed := range 15 {
			if story := tour(t, "-rules", game, "-seed", strconv.Itoa(seed-1)); !plot.MatchString(story) {
				t.Fatalf("a chapter is missing:\n%s", story)
			}
		}
	}
}

func TestTheChineseStoryIsTheSameWithNoEnglish(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow")
	}
	english := regexp.MustCompile(`[a-z%{]`)
	label := regexp.MustCompile(`标有“.*?”`)
	for _, game := range rules.Names() {
		for seed := range 5 {
			args := []string{"-rules", game, "-seed", strconv.Itoa(seed)}
			story := tour(t, append(args, "-lang", "ZH_cn")...)
			if english.MatchString(label.ReplaceAllString(strings.Replace(story, game, "", 1), "")) ||
				strings.Count(story, "\n") != strings.Count(tour(t, args...), "\n") {
				t.Fatalf("not all translated:\n%s", story)
			}
		}
	}
}

func TestTheSeedDecidesTheStory(t *testing.T) {
	plot := func(seed string) string {
		_, rest, _ := strings.Cut(tour(t, "-seed", seed), "\n")
		return rest
	}
	if first := plot("7"); first != plot("7") || first == plot("8") {
		t.Errorf("seed 7:\n%s\nagain:\n%s\nseed 8:\n%s", first, plot("7"), plot("8"))
	}
}

func TestWrongArgumentsFailAndSayWhatIsRight(t *testing.T) {
	for args, want := range map[string]string{
		"-rules rogue": strings.Join(rules.Names(), ", "),
		"-lang tlh":    "en, zh-CN",
		"-seed many":   "-seed number",
		"slashem":      "-rules",
	} {
		var out, errs strings.Builder
		if status := run(strings.Fields(args), &out, &errs); status != 2 || out.Len() > 0 || !strings.Contains(errs.String(), want) {
			t.Errorf("%s: status %d, output %q, errors %q", args, status, &out, &errs)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestAFailedWriteIsAFailure(t *testing.T) {
	var errs strings.Builder
	if status := run(nil, fullDisk{}, &errs); status != 1 || !strings.Contains(errs.String(), "disk full") {
		t.Errorf("status %d, errors %q", status, &errs)
	}
}
