package message_test

import (
	"testing"

	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/rules"
)

func TestRunesAreSaidToHoldOnlyWhereTheyDo(t *testing.T) {
	for _, c := range []struct {
		rules            *rules.Ruleset
		english, chinese string
	}{
		{rules.XNetHack(), "The runes hold you fast!", "符文把你定在了原地！"},
		{rules.DNetHack(), "The runes tug at you, but nothing comes of it.", "符文扯了你一下，却什么也没发生。"},
	} {
		scene, freeze := &item.Scene{Rules: c.rules}, &item.Notice{ID: ids.BookBackfireFreeze}
		english, chinese := message.English.Text(scene, freeze), message.Chinese.Text(scene, freeze)
		if english != c.english || chinese != c.chinese {
			t.Errorf("%s says %q and %q, want %q and %q", c.rules.Name, english, chinese, c.english, c.chinese)
		}
	}
}
