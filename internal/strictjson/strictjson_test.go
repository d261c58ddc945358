package strictjson_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/strictjson"
)

var documents = map[string]string{
	`{"a":1,"b":{"a":2},"c":[{"a":3},{"a":4}]}`: "",
	`{"a":"\"a\":{","b":"a","c":"\\"}`:          "",
	`{"map":{"a":1,"A":{"b":1,"B":2}}}`:         "",
	`{"own":[{"a":{"b":1},"a":2}],"b":1}`:       "",
	`{"own":{"a":1},"own":2}`:                   `"own" is given twice`,
	`{"a":1,"a":1}`:                             `"a" is given twice`,
	`{"a":1,"b":{"c":1},"A":2}`:                 `"a" is given twice`,
	`{"a":1,"\u0061":2}`:                        `"a" is given twice`,
	`[1,{"b":[{"c":1,"c":2}]}]`:                 `"c" is given twice`,
	`{"map":{"A":1,"A":2}}`:                     `"A" is given twice`,
	`{"map":{},"b":{"a":1,"A":2}}`:              `"a" is given twice`,
	`{"a":`:                                     "unexpected end",
	`{} {}`:                                     "after top-level value",
}

func keying(key string) strictjson.Keying {
	return map[string]strictjson.Keying{"map": strictjson.Exact, "own": strictjson.Unchecked}[key]
}

func decode(document string) error {
	return strictjson.Decode([]byte(document), new(json.RawMessage), keying)
}

func TestDecodeRefusesWhatWouldBeLost(t *testing.T) {
	for document, want := range documents {
		if err := decode(document); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives the error %v, want %q", document, err, want)
		}
	}
	if err := strictjson.Decode([]byte(`{"b":1}`), new(struct{ A int }), keying); err == nil {
		t.Error("an unknown key is accepted")
	}
}

func FuzzDecode(f *testing.F) {
	for document := range documents {
		f.Add(document)
	}
	f.Fuzz(func(t *testing.T, document string) {
		if decode(document) == nil && !json.Valid([]byte(document)) {
			t.Error("bad JSON is accepted")
		}
	})
}
