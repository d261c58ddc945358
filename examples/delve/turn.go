package main

// This file runs a turn, and pauses it at each prompt.

import (
	"codeberg.org/anaseto/gruid"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
)

// start runs an action until it ends or asks the player something. The action is a
// whole turn, since even a monster's move can lead to a prompt.
func (g *game) start(turn func()) {
	g.run = item.Start(g.scene, func(*item.Scene) (item.Result, error) {
		turn()
		return item.Result{}, nil
	})
	g.paused()
}

// paused opens the dialog for the prompt at which the turn waits, if any.
func (g *game) paused() {
	if prompt := g.run.Prompt(); prompt != nil && g.Fate == playing {
		g.told.Hear(g.scene, prompt)
		g.dialog = g.dialogFor(prompt)
		return
	}
	g.stop()
	_, err := g.run.Result()
	g.check(err)
}

// stop ends the turn. If that waits at a prompt, the player backs out.
func (g *game) stop() {
	g.run.Stop()
	g.dialog, g.checkpoint = nil, nil
}

// ask pauses the turn at a prompt of the game's own, and returns once it is answered.
func (g *game) ask(prompt item.Prompt) { g.check(g.scene.Ask(prompt)) }

// own returns the notice of such a prompt.
func own(question string) item.Notice { return item.Notice{Word: question} }

// A lull is the prompt between two turns of a long task. The clock answers it, and not the player.
type lull struct {
	item.Notice
	interrupted bool
}

func (l *lull) Decline()      { l.interrupted = true }
func (*lull) Validate() error { return nil }

// goesOn lets the screen show a turn of a long task, and reports whether the hero takes another.
func (g *game) goesOn() bool {
	if g.disturbed || g.Fate != playing {
		return false
	}
	g.checkpoint = nil
	prompt := &lull{}
	g.ask(prompt)
	return !prompt.interrupted
}

// busy reports whether the turn waits at a lull.
func (g *game) busy() bool {
	_, waits := g.run.Prompt().(*lull)
	return waits
}

// resume goes on with a turn whose prompt has its answer.
func (g *game) resume() {
	g.check(g.run.Resume())
	g.paused()
}

// dialogFor returns nil for a prompt that needs none.
func (g *game) dialogFor(prompt item.Prompt) *dialog {
	d := &dialog{title: g.words.Text(g.scene, prompt), cancel: prompt.Decline}
	if note := prompt.Note(); note.ID == "" {
		d.title = note.Word
	}
	switch p := prompt.(type) {
	case *lull:
		return nil
	case *menu:
		d.rows, d.choose = p.rows, func(i int) { p.choice = i }
	case *event.Confirm:
		d.confirm = func(yes bool) { p.Yes = yes }
	case *event.PickItems:
		d.rows, d.choose = g.itemRows(p.Candidates), func(i int) { p.Picked = p.Candidates[i : i+1] }
	case *event.PickOne:
		for i, option := range p.Options {
			d.rows = append(d.rows, row{key: letter(i), text: g.words.Option(option)})
		}
		d.choose = func(i int) { p.Choice = p.Options[i] }
	case *event.PickPoint:
		d.cursor, d.target = g.nearestFoe(), p
	case *event.PickDirection:
		d.point = func(way gruid.Point) { p.Direction = new(item.Point(way)) }
	case *event.PickLevel:
		for i := range bottom {
			d.rows = append(d.rows, row{key: rune('1' + i), text: g.tr("Depth %d", i+1)})
		}
		d.choose = func(i int) { p.Level = new(i + 1) }
	case *event.OfferName:
		d.enter = func(text string) { p.Name = text }
	case *event.Text:
		d.rows = g.hints(p.Note())
		d.enter = func(text string) { g.words.Answer(g.scene, p, text) }
	default:
		g.unhandled(prompt)
	}
	return d
}
