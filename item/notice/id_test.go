package notice_test

import (
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"github.com/inkwick/inkwick/internal/testkit/trial"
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
	form := regexp.MustCompile(`^[a-z-]+(\.[a-z-]+)?(/[a-z0-9-]+)*$`)
	seen := map[notice.ID]bool{}
	for _, id := range trial.AllIDs(t, "../..") {
		if !form.MatchString(string(id)) || seen[id] {
			t.Errorf("%q is malformed, or has two names", id)
		}
		seen[id] = true
	}
	if !seen[notice.LampOn] {
		t.Errorf("the %d ids that were found lack LampOn", len(seen))
	}
}
