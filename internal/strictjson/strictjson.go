// Package strictjson decodes stored JSON, and refuses what encoding/json would drop in silence.
package strictjson

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
)

// A Keying says how the keys of an object, and of all that it holds, are compared.
type Keying int

// The keyings, from the most strict.
const (
	Fields    Keying = iota // letter case is ignored, as it is for the fields of a struct
	Exact                   // letter case matters, as it does in a map
	Unchecked               // the value's own UnmarshalJSON looks for repeated keys
)

// Decode reads one JSON value. A key that is unknown or repeated is an error. keying gives the Keying of a
// key's value.
func Decode(data []byte, into any, keying func(key string) Keying) error {
	in := json.NewDecoder(bytes.NewReader(data))
	in.DisallowUnknownFields()
	err := in.Decode(into)
	if _, end := in.Token(); err != nil || end != io.EOF {
		// Unlike a Decoder, Unmarshal says what is wrong with text that is cut off or goes on.
		return cmp.Or(json.Unmarshal(data, new(json.RawMessage)), err)
	}
	return checkKeys(data, keying)
}

// An object is one whose end the scan has not reached.
type object struct {
	first  int // the index of its first key in the list of keys
	keying Keying
}

// checkKeys takes well-formed JSON. It reads the bytes itself, because json.Decoder.Token is slower than decoding.
func checkKeys(data []byte, keying func(key string) Keying) error {
	var (
		open   []object
		keys   []string // those of the open objects
		quoted []byte   // the latest string
	)
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			quoted = data[i : i+stringLength(data[i:])]
			i += len(quoted) - 1
		case ':':
			if by := open[len(open)-1].keying; by != Unchecked {
				keys = append(keys, keyOf(quoted, by))
			}
		case '{':
			inner := object{first: len(keys)}
			if len(open) > 0 {
				inner.keying = max(open[len(open)-1].keying, keying(keys[len(keys)-1]))
			}
			open = append(open, inner)
		case '}':
			first := open[len(open)-1].first
			if key, found := repeated(keys[first:]); found {
				return fmt.Errorf("the key %.60q is given twice in the object that ends at byte %d", key, i+1)
			}
			open, keys = open[:len(open)-1], keys[:first]
		}
	}
	return nil
}

// stringLength returns the length of the string that begins data, with its quotes.
func stringLength(data []byte) int {
	i := 1
	for ; data[i] != '"'; i++ {
		if data[i] == '\\' {
			i++
		}
	}
	return i + 1
}

func keyOf(quoted []byte, keying Keying) string {
	key := string(quoted[1 : len(quoted)-1])
	if strings.Contains(key, `\`) {
		var unescaped string
		_ = json.Unmarshal(quoted, &unescaped) // it is well-formed
		key = unescaped
	}
	if keying == Exact {
		return key
	}
	return strings.ToLower(key)
}

func repeated(keys []string) (key string, found bool) {
	slices.Sort(keys)
	for i := 1; i < len(keys); i++ {
		if keys[i] == keys[i-1] {
			return keys[i], true
		}
	}
	return "", false
}
