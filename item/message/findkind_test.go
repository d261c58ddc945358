package message_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/testkit/trial"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
)

func TestFindKindInvertsKind(t *testing.T) {
	for _, r := range trial.Rulesets() {
		for _, words := range []*message.Catalogue{message.English, message.Chinese} {
			for _, class := range []item.Class{item.Book, item.Scroll, item.Lamp, item.Marker} {
				for _, row := range r.Rows(class) {
					typed := " " + strings.ToUpper(words.Kind(class.Of(row.Kind))) + "\r\n"
					if got, ok := words.FindKind(r, class, typed); !ok || got != row.Kind {
						t.Errorf("%s: %q is %q, want %q", r.Name, typed, got, row.Kind)
					}
				}
			}
		}
		if kind, ok := message.Chinese.FindKind(r, item.Scroll, "nonsense"); ok {
			t.Errorf("%s: nonsense is %q", r.Name, kind)
		}
	}
}

func ExampleCatalogue_Term() {
	words, err := message.Chinese.With(message.Lines{"noun/jackal": "豺狼"})
	fmt.Println(words.Term("jackal"), words.Term("newt"), err)
	// Output: 豺狼 newt <nil>
}
