// Package ink is the rule of writing, which books and scrolls share.
package ink

import (
	"slices"

	"github.com/inkwick/inkwick/internal/engine/act"
	"github.com/inkwick/inkwick/internal/engine/shared"
	"github.com/inkwick/inkwick/internal/engine/table"
	"github.com/inkwick/inkwick/internal/ids"
	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/internal/variant"
	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/event"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/rng"
)

// writing is one attempt, seen from the paper.
type writing struct {
	act.Act
	pen     act.Act
	charges *int
	class   item.Class
	opts    *rules.Writing
}

// Write lets the hero write on paper with a pen that has those charges. Both have passed [act.Check].
// blank is the kind of blank paper in its class, and fresh returns an item of a kind with no state.
func Write(s *item.Scene, paper, pen item.Item, charges *int, blank item.Kind, fresh func(item.Kind) item.Item) (item.Result, error) {
	return act.Move(s, paper, func(a act.Act) item.Result {
		w := writing{Act: a, pen: a.With(pen), charges: charges, class: paper.Type().Class, opts: &s.Rules.Writing}
		return w.write(blank, fresh)
	})
}

func (w *writing) write(blank item.Kind, fresh func(item.Kind) item.Item) item.Result {
	if end, refused := w.prepare(blank); refused {
		return end
	}
	text, escaped := w.Text(notice.AskWrite)
	if text == "" || escaped || w.Gone() || w.pen.Gone() {
		return act.Spent(notice.AskWrite)
	}
	choice, found := w.choose(text)
	if !found {
		return act.Spent(w.TellWord(notice.MarkerNoSuch, text))
	}
	for _, step := range [...]func(request) notice.ID{w.refuse, w.spendInk, w.testSkill} {
		if failure := step(choice); failure != "" {
			return act.Spent(failure)
		}
	}
	if w.Gone() {
		return act.Spent(ids.ItemUsedUp)
	}
	return w.finish(choice, fresh(choice.Kind))
}

// Cost returns the base cost of writing a kind, or 0 if it cannot be written.
func Cost(r *rules.Ruleset, t item.Type) int {
	if row := r.Find(t); row == nil || row.Traits.Has(rules.Unwritable) {
		return 0
	}
	switch t.Class {
	case item.Scroll:
		return r.Scrolls.Find(t.Kind).Ink
	case item.Book:
		row := r.Books.Find(t.Kind)
		if row.Use == rules.SpellBook || row.Use == rules.SecretsBook ||
			row.Use == rules.NovelBook && r.Quirks.Has(quirk.WritableNovel) {
			return 10 * row.Level
		}
	}
	return 0
}

func (w *writing) prepare(blank item.Kind) (end item.Result, refused bool) {
	blind := w.Is(item.Blind)
	switch {
	case w.Is(item.NoHands):
		return act.Free(w.pen.Tell(notice.MarkerNoHands)), true
	case w.Is(item.Glib):
		w.pen.Handle(notice.MarkerSlips)
		return act.Spent(notice.MarkerSlips), true
	case blind && !w.Item.Common().Known.Look:
		return item.Result{Outcome: w.Tell(notice.MarkerUnseen), Time: w.opts.Blind == variant.BlindFree || w.Quirk(quirk.BlindRefusalTakesTime)}, true
	case blind && w.class == item.Book && w.opts.Blind == variant.BlindHard:
		return item.Result{Outcome: w.Tell(notice.MarkerBlindBook), Time: w.Quirk(quirk.BlindRefusalTakesTime)}, true
	}
	shared.See(w.Act)
	if w.Item.Type().Kind != blank {
		w.Tell(notice.MarkerNotBlank)
		w.Abuse(event.Wis)
		return act.Spent(notice.MarkerNotBlank), true
	}
	if paper := w.Rules.Scrolls.Blank(); paper != "" && !w.Quirk(quirk.BlankPaperUnlearned) {
		shared.Discover(w.Act, item.Scroll.Of(paper))
	}
	return item.Result{}, false
}

// refuse turns down, at no cost in ink, a kind that cannot be written.
func (w *writing) refuse(choice request) notice.ID {
	use := rules.SpellBook
	if w.class == item.Book {
		use = w.Rules.Books.Find(choice.Kind).Use
	}
	writable := Cost(w.Rules, choice.Type) > 0
	switch {
	case use == rules.BlankBook || choice.Type == item.Scroll.Of(w.Rules.Scrolls.Blank()):
		return w.Tell(ids.MarkerForbiddenBlank)
	case use == rules.NovelBook && !writable:
		return w.failAsNovelist()
	case use == rules.RitualBook:
		return w.Tell(ids.MarkerForbiddenDead)
	case w.class == item.Book && (choice.byLook || choice.byNickname) && !w.Identified(choice.Type):
		return w.Tell(notice.MarkerVague)
	case !writable:
		return w.Tell(notice.MarkerForbiddenOther)
	}
	return ""
}

func (w *writing) failAsNovelist() notice.ID {
	trash, torn := rng.OneIn(w.Dice, 3), rng.OneIn(w.Dice, 3)
	if !torn {
		return w.Tell(act.If(trash, ids.MarkerNovelFanfic, notice.MarkerNovel))
	}
	id := w.Tell(act.If(trash, ids.MarkerNovelFanficTorn, ids.MarkerNovelTorn))
	w.UseUp()
	return id
}

func (w *writing) spendInk(choice request) notice.ID {
	w.Conduct(notice.Literate)
	if *w.charges > 0 {
		shared.Fee(w.pen, event.UseOrdinary)
	}
	half := Cost(w.Rules, choice.Type) / 2
	if *w.charges < half {
		return w.pen.Tell(notice.MarkerTooDry)
	}
	cost := half + rng.Draw(w.Dice, half)
	w.Exercise(event.Wis)
	enough := *w.charges >= cost
	act.Set(w.pen, w.charges, max(*w.charges-cost, 0), event.AspectCharges)
	if !enough {
		return w.spoil(w.pen.Tell(notice.MarkerDriesOut))
	}
	return ""
}

// spoil wastes a scroll. A book stays blank.
func (w *writing) spoil(why notice.ID) notice.ID {
	if w.class == item.Scroll {
		w.UseUp()
	}
	return why
}

func (w *writing) finish(choice request, made item.Item) item.Result {
	paper, pen, state := w.Item.Common(), w.pen.Item.Common(), made.Common()
	state.Beatitude = shared.Beatitude(paper.Beatitude.Sign() + pen.Beatitude.Sign())
	state.Known.Beatitude = paper.Known.Beatitude && pen.Known.Beatitude
	state.Known.Look = shared.MakesOutLooks(w.Act) && (!w.Is(item.Blind) || w.knowsLookBlind(choice))
	if state.Known.Look && w.class == item.Scroll {
		w.Memory.Labels.Add(choice.Kind)
	}
	w.UseUp()
	gain := act.New[event.Gain](notice.MarkerWritten)
	gain.About = choice.Type
	act.Send(w.With(made), gain)
	return item.Result{Outcome: notice.MarkerWritten, Time: true, Made: made}
}

func (w *writing) knowsLookBlind(choice request) bool {
	switch w.opts.BlindResult {
	case variant.SeenIfAsked:
		return choice.byLook || w.Identified(choice.Type)
	case variant.SeenIfFamiliar:
		return w.familiar(choice.Type)
	}
	return false
}

// Sends returns the events of writing with a marker.
func Sends(r *rules.Ruleset) []table.Send {
	return slices.Concat(
		table.Needs(notice.AskWrite, notice.MarkerWritten, ids.ItemUsedUp), table.May(notice.AskPaper, notice.MarkerSlips), table.AnyUse(r))
}
