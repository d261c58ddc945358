package identify_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/item/identify"
	"github.com/inkwick/inkwick/item/notice"
	"github.com/inkwick/inkwick/item/rules"
	"github.com/inkwick/inkwick/scroll"
)

// everySort is the evidence of testdata/format1.json.
var everySort = evidence{
	identify.Found{Thing: stack(kirje, 1, 2), From: identify.Origin{item.Scroll.Of(scroll.Earth): 1, item.Scroll.Of(scroll.CreateMonster): 3}},
	identify.Asked{Thing: stack(kirje, 1, 2), Price: 200, Tariff: listPrice},
	identify.MonsterRead{Thing: kirje},
	identify.Offered{Thing: tharr, Keeper: 9, Outcome: notice.ShopOffer, Amount: 50},
	identify.PickedUp{Thing: tharr},
	identify.StoodOn{Thing: tharr},
	identify.Read{Thing: known(tharr, item.Uncursed), Is: item.Conditions{item.Novice}, Told: told(notice.FeelingStrange)},
	identify.Discovered{Type: item.Scroll.Of(scroll.Identify), Look: "NR 9"},
	oneOf(labeled("YUM YUM"), scroll.Earth, scroll.Light),
	identify.Opened{Thing: red, Hero: item.Hero{Role: item.Wizard, Level: 3, Int: 16}, Told: told(notice.AskDifficult, notice.BookBegin)},
	identify.Studied{Thing: red, Steps: 9},
	identify.Rubbed{Thing: aLamp, Told: told(notice.LampNothing)},
	identify.Rubbed{Thing: aLamp, Told: told(notice.LampNothing)},
	identify.Flickered{Thing: stack(aLamp, 2, 0)},
}

func expectAlike(t *testing.T, got, want *identify.Tracker) {
	t.Helper()
	for _, thing := range []identify.Thing{kirje, tharr, labeled("YUM YUM"), labeled("NR 9"), labeled("ELAM EBOW"), red, aLamp, stack(aLamp, 2, 0)} {
		if a, b := oddsOf(t, got, thing), oddsOf(t, want, thing); !reflect.DeepEqual(a, b) {
			t.Errorf("%v has the odds %v, want %v", thing, a, b)
		}
	}
}

func TestASaveSurvivesJSONAndGob(t *testing.T) {
	type file struct {
		identify.Save
		Turn int
	}
	r := rules.NetHack500()
	tracker := newTracker(t, r, everySort...)
	var (
		fromJSON, fromGob, released file
		stream                      bytes.Buffer
	)
	text, err := json.MarshalIndent(file{tracker.Save(), 7}, "", " ")
	ok(t, errors.Join(err, json.Unmarshal(text, &fromJSON)))
	ok(t, errors.Join(gob.NewEncoder(&stream).Encode(file{tracker.Save(), 7}), gob.NewDecoder(&stream).Decode(&fromGob)))
	text, err = os.ReadFile("testdata/format1.json")
	ok(t, errors.Join(err, json.Unmarshal(text, &released)))
	for _, f := range []file{fromJSON, fromGob, released} {
		restored, err := f.Restore(r)
		if ok(t, err); f.Turn != 7 {
			t.Errorf("the game's own field is %d", f.Turn)
		}
		ok(t, restored.Add(everySort[0])) // still counts once
		expectAlike(t, restored, tracker)
	}
}

var damagedSaves = map[string]error{
	`{}`: item.ErrInvalid,
	`{"format":2,"evidence":[{"found":{},"found":{}}]}`:                                    item.ErrInvalid,
	`{"format":1,"evidence":[{"found":{},"found":{}}]}`:                                    item.ErrInvalid,
	`{"format":2,"evidence":[{"found":{},"pricedBy":{}}]}`:                                 item.ErrInvalid,
	`{"format":2,"evidence":[{"offered":{},"pricedBy":{"prices":{"lowOffersOneIn":-1}}}]}`: item.ErrInvalid,
	`{"format":3}`:                                     item.ErrNewerSave,
	`{"format":1,"evidence":[7]}`:                      item.ErrInvalid,
	`{"format":1,"evidence":[{}]}`:                     item.ErrInvalid,
	`{"format":1,"evidence":[{"found":{},"read":{}}]}`: item.ErrInvalid,
	`{"format":1,"evidence":[{"found":{"thing":{"class":"scroll","look":"XYZZY"}}}]}`:        identify.ErrUnknownLook,
	`{"format":1,"evidence":[{"asked":{"thing":{"class":"lamp","ref":1},"price":1234567}}]}`: identify.ErrContradiction,
}

func TestADamagedSaveIsRefused(t *testing.T) {
	for text, cause := range damagedSaves {
		var save identify.Save
		ok(t, json.Unmarshal([]byte(text), &save))
		if tracker, err := save.Restore(rules.NetHack500()); tracker != nil || !errors.Is(err, cause) {
			t.Errorf("%s gives %v, want %v", text, err, cause)
		}
	}
}

// Whatever can be restored has proper odds, and saves as itself.
func FuzzRestore(f *testing.F) {
	r := rules.NetHack500()
	for _, e := range everySort {
		text, err := json.Marshal(newTracker(f, r, everySort[0], e).Save())
		ok(f, err)
		f.Add(text)
	}
	for text := range damagedSaves {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var save identify.Save
		if json.Unmarshal(text, &save) != nil {
			return
		}
		tracker, err := save.Restore(r)
		if err != nil {
			return
		}
		for _, thing := range []identify.Thing{kirje, tharr, red, aLamp} {
			expectWhole(t, oddsOf(t, tracker, thing))
		}
		again, err := tracker.Save().Restore(r)
		ok(t, err)
		expectAlike(t, again, tracker)
	})
}
