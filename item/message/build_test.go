package message_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/message"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/lamp"
)

func TestAFaultIsFoundWhenACatalogueIsBuilt(t *testing.T) {
	doubling := message.Lines{notice.LampOn: "{@p0}", "@p40": "ha"}
	for i := range 40 {
		doubling[notice.ID(fmt.Sprint("@p", i))] = fmt.Sprintf("{@p%d}{@p%[1]d}", i+1)
	}
	for cause, lines := range map[string]message.Lines{
		`"lamp.onn": no such event`:   {"lamp.onn": "On."},
		`"tome/dig": no such event`:   {"tome/dig": "delve"},
		"unknown placeholder {itme}":  {notice.LampOn: "{itme}"},
		"unknown placeholder {blind}": {notice.LampOn: "{blind}"},
		"unknown placeholder {}":      {notice.LampOn: "{}"},
		"unknown question {dark?}":    {notice.LampOn: "{blind?a|{dark?b}}"},
		"unknown phrase {@itme}":      {notice.LampOn: "{deaf?|{@itme}}"},
		"this event has no {ward}":    {notice.LampOn: "{ward}"},
		"this event has no {n}":       {notice.LampOn: "{@money}"},
		"{blind is not closed":        {notice.LampOn: "{blind?a"},
		"{thing is not closed":        {notice.LampOn: "{thing"},
		"closes nothing":              {notice.LampOn: "a}"},
		"more than two branches":      {notice.LampOn: "{blind?a|b|c}"},
		"contains itself":             {"@whose": "{@yours}"},
		"no line uses this phrase":    {"@yuors": "thy {thing}"},
		"a term cannot be empty":      {"book/dig": ""},
		"it comes twice":              {"lamp.on": "a", "Lamp.On": "b"},
		"over the limit":              {notice.LampOn: strings.Repeat("{blind?", 1000)},
		"expand to over":              doubling,
	} {
		c, err := message.English.With(lines)
		if c != nil || !errors.Is(err, message.ErrLine) || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %s, got %v", cause, err)
		}
	}
}

func TestALineSaysWhatItsSyntaxMeans(t *testing.T) {
	e := &item.Notice{ID: notice.LampOn, Item: &lamp.Lamp{Kind: "oil lamp"}}
	for line, want := range map[string]string{
		"":                               "",
		`a|b \{c\} \\ \n? 100%`:          `a|b {c} \ \n? 100%`,
		`{blind?x|a\|b}`:                 "a|b",
		"{Thing} { thing } {@Yours}":     "Lamp lamp Your lamp",
		"{called?x|y}{lamp?z}{Lamp?été}": "yzÉté",
		"{vowel?an|a} old {thing}":       "an old lamp",
		"{vowel?an|a} {thing}":           "a lamp",
		`end\`:                           `end\`,
	} {
		c, err := message.English.With(message.Lines{" LAMP.on": line})
		if err != nil {
			t.Fatal(err)
		}
		if got := c.Text(nil, e); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
	if got := message.English.Text(nil, e); got != "You light your lamp." {
		t.Errorf("English has changed: %q", got)
	}
}

func TestALanguageOutlivesANewEvent(t *testing.T) {
	lines := message.Chinese.Lines()
	delete(lines, notice.LampOff)
	if _, err := message.New("zh-SG", lines, nil); !errors.Is(err, message.ErrMissing) || err.Error() != `missing line "lamp.off"` {
		t.Errorf("without a fallback: %v", err)
	}
	c, err := message.New("zh-SG", lines, message.English)
	if err != nil {
		t.Fatal(err)
	}
	for id, want := range (message.Lines{notice.LampOn: "你点亮了灯。", notice.LampOff: "You put out your 灯."}) {
		if got := c.Text(nil, &item.Notice{ID: id, Item: &lamp.Lamp{}}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestParse(t *testing.T) {
	got, err := message.Parse("\ufeff# note\r\n\r\n  lamp.on=a = b \r\ndamage =")
	if want := (message.Lines{notice.LampOn: "a = b", notice.Damage: ""}); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	for _, text := range []string{"a = 1\nb", "a = 1\na = 2", "\n= 1"} {
		if _, err := message.Parse(text); !errors.Is(err, message.ErrLine) || !strings.Contains(err.Error(), "row 2") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

// A line is refused or else can be worded.
func FuzzWith(f *testing.F) {
	for _, line := range []string{"{@Item} {many?{vowel?an|a} b|{Name}}", `\{{blind?|}`, "{\xff"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		c, err := message.English.With(message.Lines{notice.LampOn: line})
		if err != nil {
			if !errors.Is(err, message.ErrLine) {
				t.Fatal(err)
			}
			return
		}
		if got := c.Text(nil, &item.Notice{ID: notice.LampOn}); !strings.ContainsAny(line, `{\`) && got != line {
			t.Errorf("plain text became %q", got)
		}
	})
}
