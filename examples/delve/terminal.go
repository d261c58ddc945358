package main

import (
	"context"

	"codeberg.org/anaseto/gruid"
	"github.com/gdamore/tcell/v2"
)

// A terminal is a [gruid.Driver] for a tcell screen.
type terminal struct{ screen tcell.Screen }

const keyInterrupt gruid.Key = "Ctrl-C"

var keys = map[tcell.Key]gruid.Key{
	tcell.KeyUp: gruid.KeyArrowUp, tcell.KeyDown: gruid.KeyArrowDown,
	tcell.KeyLeft: gruid.KeyArrowLeft, tcell.KeyRight: gruid.KeyArrowRight,
	tcell.KeyHome: gruid.KeyHome, tcell.KeyEnd: gruid.KeyEnd,
	tcell.KeyPgUp: gruid.KeyPageUp, tcell.KeyPgDn: gruid.KeyPageDown,
	tcell.KeyEnter: gruid.KeyEnter, tcell.KeyEscape: gruid.KeyEscape,
	tcell.KeyBackspace: gruid.KeyBackspace, tcell.KeyBackspace2: gruid.KeyBackspace,
	tcell.KeyCtrlC: keyInterrupt,
}

func (t terminal) Init() error { return t.screen.Init() }
func (t terminal) Close()      { t.screen.Fini() }

func (t terminal) PollMsgs(ctx context.Context, msgs chan<- gruid.Msg) error {
	events := make(chan tcell.Event)
	go t.screen.ChannelEvents(events, ctx.Done())
	for e := range events {
		select {
		case msgs <- translate(e):
		case <-ctx.Done():
		}
	}
	return nil
}

// translate returns nil, which gruid passes over, for an event of no interest.
func translate(e tcell.Event) gruid.Msg {
	switch e := e.(type) {
	case *tcell.EventResize:
		width, height := e.Size()
		return gruid.MsgScreen{Width: width, Height: height}
	case *tcell.EventError:
		return gruid.MsgQuit{}
	case *tcell.EventKey:
		switch key, known := keys[e.Key()]; {
		case known:
			return gruid.MsgKeyDown{Key: key}
		case e.Key() == tcell.KeyRune:
			return gruid.MsgKeyDown{Key: gruid.Key(e.Rune())}
		}
	}
	return nil
}

func (t terminal) Flush(frame gruid.Frame) {
	for _, c := range frame.Cells {
		style := tcell.StyleDefault.Reverse(c.Cell.Style.Attrs == reverse)
		if fg := c.Cell.Style.Fg; fg != gruid.ColorDefault {
			style = style.Foreground(tcell.PaletteColor(int(fg) - 1))
		}
		t.screen.SetContent(c.P.X, c.P.Y, c.Cell.Rune, nil, style.Background(tcell.ColorBlack))
	}
	t.screen.Show()
}
