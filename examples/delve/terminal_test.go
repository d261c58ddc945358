package main

import (
	"io"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"codeberg.org/anaseto/gruid"
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// A console runs the whole program on a simulated screen.
type console struct {
	tcell.SimulationScreen
	t      *testing.T
	game   *game
	frames chan string
	done   chan error
}

func launch(t *testing.T, args ...string) console {
	t.Helper()
	g, path, err := prepare(args, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	c := console{tcell.NewSimulationScreen("UTF-8"), t, g, make(chan string, 1000), make(chan error, 1)}
	if err := c.SimulationScreen.Init(); err != nil {
		t.Fatal(err)
	}
	go func() { c.done <- play(t.Context(), g, c, path) }()
	return c
}

// Init does nothing, since launch has done it, so that keys can be typed at once.
func (console) Init() error { return nil }

// Show passes each frame on as a terminal shows it, where a wide character covers the next cell.
func (c console) Show() {
	c.SimulationScreen.Show()
	var text strings.Builder
	cells, width, _ := c.GetContents()
	for i := 0; i < len(cells); {
		r := string(cells[i].Runes)
		text.WriteString(r)
		if i += max(uniseg.StringWidth(r), 1); i%width == 0 {
			text.WriteByte('\n')
		}
	}
	c.frames <- text.String()
}

// press types keys, and returns the first frame to show the text.
func (c console) press(keys, text string) (frame string) {
	c.t.Helper()
	c.InjectKeyBytes([]byte(keys))
	for timeout := time.After(20 * time.Second); !strings.Contains(frame, text); {
		select {
		case frame = <-c.frames:
		case <-timeout:
			c.t.Fatalf("the screen lacks %q:\n%s", text, frame)
		}
	}
	return frame
}

func (c console) leave(key tcell.Key, r rune) {
	c.t.Helper()
	c.InjectKey(key, r, tcell.ModNone)
	if err := <-c.done; err != nil {
		c.t.Fatal(err)
	}
	c.game.stop()
}

func TestQuittingSavesAndTheNextRunResumes(t *testing.T) {
	goroutines, path := runtime.NumGoroutine(), filepath.Join(t.TempDir(), "game")
	c := launch(t, "-seed", "1", "-save", path)
	c.press("ac", "Turn 1")
	c.press("re", "Where do you want to center the explosion?")
	c.press("hh.", "Flames billow")
	c.press("i", "Your pack.")
	c.leave(tcell.KeyCtrlC, 0)

	c = launch(t, "-save", path)
	c.press("", "Welcome back.")
	c.press("a", "(lit)")
	c.press("cQy", "Your delving is over.")
	c.leave(tcell.KeyEnter, 0)

	c = launch(t, "-seed", "1", "-save", path)
	c.press("", "Turn 0")
	c.leave(tcell.KeyRune, 'S')
	expectGoroutines(t, goroutines)
}

func TestChineseLinesUp(t *testing.T) {
	c := launch(t, "-lang", "zh-CN", "-seed", "1", "-save", filepath.Join(t.TempDir(), "game"))
	defer c.leave(tcell.KeyCtrlC, 0)
	rows := 0
	for line := range strings.Lines(c.press("i", "长袍")) {
		if before, _, boxed := strings.Cut(line, "│\n"); boxed && uniseg.StringWidth(before) == screenWidth-1 {
			rows++
		} else if strings.Contains(line, "│") {
			t.Errorf("the box is crooked at %q", line)
		}
	}
	if rows < 10 {
		t.Errorf("the pack has %d rows, want 10 or more", rows)
	}
}

func TestASmallTerminalSaysSoAndTakesNoMoves(t *testing.T) {
	for tag, want := range map[string]string{"en": "needs 80 by 24", "zh-CN": "终端太小"} {
		for _, size := range []gruid.MsgScreen{{Width: 79, Height: 24}, {Width: 80, Height: 23}, {Width: 30, Height: 5}} {
			p := inHall(t, tag, "nethack-5.0.0")
			p.Update(size)
			p.keys("...")
			p.expect(strings.Contains(strings.Join(strings.Fields(p.screen()), " "), want), "the screen says "+want)
			p.expect(p.Turn == 0, "no turn has passed unseen")

			p.Update(gruid.MsgScreen{Width: 80, Height: 24})
			p.keys(".")
			p.shows("@")
			p.expect(p.Turn == 1, "the game goes on")

			p.Update(size)
			p.keys("S")
			p.expect(p.leaving, "the player can still save and quit")
		}
	}
}
