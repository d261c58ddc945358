package notice_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/item/notice"
)

func TestQualifiersLeaveAHappeningInItsFamily(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		family := notice.ID(rapid.StringMatching(`[a-z.-]*`).Draw(t, "family"))
		id := family + notice.ID(rapid.StringMatching(`(/[a-z-]+)*`).Draw(t, "qualifiers"))
		if got := id.Family(); got != family {
			t.Fatalf("the family of %q is %q", id, got)
		}
	})
}

func TestEachIDHasOneNameAndOneForm(t *testing.T) {
	files, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	declaration := regexp.MustCompile(`(?m)^\t(\w+) +ID = "(.*?)"`)
	form := regexp.MustCompile(`^[a-z-]+(\.[a-z-]+)?(/[a-z0-9-]+)*$`)
	names := map[notice.ID]string{}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range declaration.FindAllStringSubmatch(string(source), -1) {
			name, id := match[1], notice.ID(match[2])
			if !form.MatchString(match[2]) || names[id] != "" {
				t.Errorf("%s is %q, which is malformed or belongs to %q", name, id, names[id])
			}
			names[id] = name
		}
	}
	if names[notice.FireBurns] != "FireBurns" {
		t.Errorf("the %d declarations that were found lack FireBurns", len(names))
	}
}
