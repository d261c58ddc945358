package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/inkwick/inkwick/item/rules"
)

const (
	defaultGame = "nethack-5.0.0"

	lighting = `{"id":7,"given":{"item":{"class":"lamp","kind":"oil lamp","buc":"cursed","fuel":900}},"dice":[[2,1]]}`
	lit      = `{"id":7,"dice":[[2,1]],"then":{"item":{"class":"lamp","kind":"oil lamp","buc":"cursed","fuel":900,"lit":true},"events":[{"e":"lamp.on"}],"time":true}}` + "\n"
)

func replayLines(t testing.TB, ruleset, action string, input []byte) [][]byte {
	t.Helper()
	var out bytes.Buffer
	if err := run([]string{ruleset, action}, bytes.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return slices.Collect(bytes.Lines(out.Bytes()))
}

func TestUntidyInputGivesTheSameReport(t *testing.T) {
	for name, input := range map[string]string{
		"no line end":       lighting,
		"CRLF":              lighting + "\r\n",
		"empty lines":       "\n \t\r\n" + lighting + "\n\n",
		"a very long line":  strings.Repeat(" ", 1<<17) + lighting,
		"a false outcome":   strings.Replace(lighting, `"dice"`, `"then":{"item":null},"dice"`, 1),
		"wrong sides":       strings.Replace(lighting, `[2,1]`, `[6,1]`, 1),
		"dice to spare":     strings.Replace(lighting, `[2,1]`, `[2,1],[20,19]`, 1),
		"answers to spare":  strings.Replace(lighting, `"item"`, `"answers":["yes",3,[1,2]],"item"`, 1),
		"spelled-out zeros": strings.Replace(lighting, `"fuel"`, `"count":1,"lit":false,"traits":[],"fuel"`, 1),
	} {
		if got := replayLines(t, " NetHack-5.0.0", "Lamp.Apply ", []byte(input)); len(got) != 1 || string(got[0]) != lit {
			t.Errorf("%s: got %s, want %s", name, got, lit)
		}
	}
}

func TestBadCaseGivesAnErrorThatNamesItsCause(t *testing.T) {
	const (
		lamp = `"item":{"class":"lamp","kind":"oil lamp"}`
		book = `"item":{"class":"book","kind":"dig"}`
		mail = `"hero":{"is":["illiterate"]},"item":{"class":"scroll","kind":"mail"}`
	)
	for _, c := range []struct{ action, given, cause string }{
		{"lamp.apply", ``, "needs given.item"},
		{"lamp.apply", book, "takes no book"},
		{"lamp.apply", `"item":{"class":"lamp","kind":"torch"}`, "torch"},
		{"lamp.apply", `"item":{"class":"lamp","kind":"oil lamp","fuel":"much"}`, "fuel"},
		{"lamp.apply", `"hero":{"luck":14},` + lamp, "luck"},
		{"lamp.apply", `"hero":{"spells":["dig"]},` + lamp, "[name, turns]"},
		{"lamp.apply", `"hero":{"knows":["dig"]},` + lamp, "class/kind"},
		{"lamp.apply", lamp + `},"dice":[[2,2]],"then":{`, "[2,2]"},
		{"lamp.refill", lamp, "needs given.tool"},
		{"lamp.burn", `"place":{"where":"attic"},` + lamp, "attic"},
		{"book.read", `"item":{"class":"book","kind":"dig","look":"furry"}`, "furry"},
		{"scroll.mail", mail, "no fitting answer to ask/mail"},
		{"scroll.mail", `"answers":[3],` + mail, "no fitting answer to ask/mail"},
		{"scroll.mail", `"answers":[{}],` + mail, "want text"},
		{"scroll.monster-read", mail, "needs a reader"},
		{"fire.burn-pack", `"pack":[null]`, "null"},
		{"fire.burn-floor", `"floor":[{"class":"wand"}]`, "no square"},
	} {
		line := `{"id":3,"given":{` + c.given + `}}`
		var got struct {
			ID    int
			Error string
			Then  json.RawMessage
		}
		if err := json.Unmarshal(replayLines(t, defaultGame, c.action, []byte(line))[0], &got); err != nil {
			t.Fatal(err)
		}
		if got.ID != 3 || got.Then != nil || !strings.Contains(got.Error, c.cause) {
			t.Errorf("%s of %s: got %+v, want an error about %q", c.action, line, got, c.cause)
		}
	}
}

func TestToolGoesOnAfterABadLine(t *testing.T) {
	got := replayLines(t, defaultGame, "lamp.apply", []byte("{oops\n"+lighting))
	if len(got) != 2 || !bytes.HasPrefix(got[0], []byte(`{"id":0,"error":"`)) || string(got[1]) != lit {
		t.Errorf("got %s, want an error and then %s", got, lit)
	}
}

func TestWrongArgumentsListTheRightOnes(t *testing.T) {
	for _, c := range []struct {
		args  []string
		cause error
		hint  string
	}{
		{[]string{defaultGame}, errUsage, "RULESET ACTION"},
		{[]string{"rogue", "lamp.apply"}, rules.ErrUnknownRuleset, "slashem"},
		{[]string{defaultGame, "lamp.eat"}, errUnknownAction, "lamp.apply, lamp.burn"},
	} {
		err := run(c.args, strings.NewReader(lighting), io.Discard)
		if !errors.Is(err, c.cause) || !strings.Contains(err.Error(), c.hint) {
			t.Errorf("%q: got %v, want %v with %q", c.args, err, c.cause, c.hint)
		}
	}
}

func TestBrokenStreamStopsTheTool(t *testing.T) {
	args := []string{defaultGame, "lamp.apply"}
	if err := run(args, iotest.ErrReader(io.ErrNoProgress), io.Discard); !errors.Is(err, io.ErrNoProgress) {
		t.Errorf("reading: got %v", err)
	}
	reader, writer := io.Pipe()
	reader.CloseWithError(io.ErrShortWrite)
	if err := run(args, strings.NewReader(lighting), writer); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("writing: got %v", err)
	}
}

// Whatever the line, every action replies to it with an outcome or an error.
func FuzzAnyLineGetsOneReply(f *testing.F) {
	var players []player
	for _, r := range recordings(f) {
		if r.ruleset != defaultGame {
			continue
		}
		p, err := newPlayer(r.ruleset, r.action)
		if err != nil {
			f.Fatal(err)
		}
		players = append(players, p)
		f.Add(r.cases(f)[0])
	}
	f.Add([]byte(`{}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		for _, p := range players {
			r := p.replay(line)
			if _, err := json.Marshal(r); err != nil || (r.Error == "") == (r.Then == nil) {
				t.Errorf("got %+v, %v; want either an outcome or an error", r, err)
			}
		}
	})
}
