package upgrade

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// An Object is a decoded JSON object. Its values are nil, or of the types bool, string, json.Number, []any
// and Object. A step may also store an int, a []string or a []Object.
//
// The methods return the zero value for a key that is missing or has a value of another type.
type Object map[string]any

// Object returns the object under a key.
func (o Object) Object(key string) Object {
	inner, _ := o[key].(Object)
	return inner
}

// Objects returns the objects of a list. They are the list's own, and not copies.
func (o Object) Objects(key string) []Object { return listOf[Object](o[key]) }

// Strings returns the strings of a list.
func (o Object) Strings(key string) []string { return listOf[string](o[key]) }

func listOf[E any](value any) []E {
	list, _ := value.([]E)
	mixed, _ := value.([]any)
	for _, element := range mixed {
		if e, ok := element.(E); ok {
			list = append(list, e)
		}
	}
	return list
}

// String returns a string, or the digits of a number.
func (o Object) String(key string) string {
	switch value := o[key].(type) {
	case string:
		return value
	case json.Number:
		return string(value)
	case int:
		return strconv.Itoa(value)
	}
	return ""
}

// Int returns a whole number.
func (o Object) Int(key string) int {
	n, _ := strconv.Atoi(o.String(key))
	return n
}

// Bool returns a boolean.
func (o Object) Bool(key string) bool { return o[key] == true }

// Is reports whether a string is one of the words, in any letter case.
func (o Object) Is(key string, words ...string) bool { return has(words, o.String(key)) }

// Has reports whether a list has a word, in any letter case.
func (o Object) Has(key, word string) bool { return has(o.Strings(key), word) }

// Add puts words at the end of a list that lacks them.
func (o Object) Add(key string, words ...string) {
	for _, word := range words {
		if !o.Has(key, word) {
			o[key] = append(slices.Clip(o.Strings(key)), word)
		}
	}
}

// Filter keeps those objects of a list for which keep is true.
func (o Object) Filter(key string, keep func(Object) bool) {
	if o[key] != nil {
		o[key] = slices.DeleteFunc(o.Objects(key), func(row Object) bool { return !keep(row) })
	}
}

func has(words []string, word string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, strings.TrimSpace(word)) })
}

// Decode reads a JSON object. A key that is given twice is an error, since its first value would be lost.
func Decode(document []byte) (Object, error) {
	if err := json.Unmarshal(document, new(json.RawMessage)); err != nil {
		return nil, err
	}
	in := json.NewDecoder(bytes.NewReader(document))
	in.UseNumber()
	value, err := decodeValue(in)
	if o, ok := value.(Object); ok || err != nil {
		return o, err
	}
	return nil, errors.New("the document is not a JSON object")
}

func decodeValue(in *json.Decoder) (any, error) {
	token, err := in.Token()
	switch token {
	case json.Delim('{'):
		return decodeMembers(in)
	case json.Delim('['):
		return decodeElements(in)
	}
	return token, err
}

func decodeMembers(in *json.Decoder) (Object, error) {
	o := Object{}
	for in.More() {
		token, err := in.Token()
		key, _ := token.(string)
		if _, again := o[key]; again {
			return nil, fmt.Errorf("%.60q is given twice", key)
		}
		if err == nil {
			o[key], err = decodeValue(in)
		}
		if err != nil {
			return nil, err
		}
	}
	_, err := in.Token()
	return o, err
}

func decodeElements(in *json.Decoder) ([]any, error) {
	list := []any{}
	for in.More() {
		element, err := decodeValue(in)
		if err != nil {
			return nil, err
		}
		list = append(list, element)
	}
	_, err := in.Token()
	return list, err
}

// literal decodes an object that is part of this package. Each call returns a new one.
func literal(document string) Object {
	o, err := Decode([]byte(document))
	if err != nil {
		panic(err)
	}
	return o
}

// clone returns a copy of a decoded value that shares nothing with it.
func clone(value any) any {
	switch value := value.(type) {
	case Object:
		o := make(Object, len(value))
		for key, member := range value {
			o[key] = clone(member)
		}
		return o
	case []any:
		list := make([]any, len(value))
		for i, element := range value {
			list[i] = clone(element)
		}
		return list
	}
	return value
}
