package rules_test

import (
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/item/rules"
)

// eachField visits a number or a name of each field, with its path. It gives an empty list an element, down to a depth.
func eachField(v reflect.Value, path string, depth int, visit func(reflect.Value, string)) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			eachField(v.Field(i), path+"."+v.Type().Field(i).Name, depth, visit)
		}
	case reflect.Pointer:
		if was := reflect.ValueOf(v.Interface()); depth > 0 {
			if v.IsNil() {
				v.Set(reflect.New(v.Type().Elem()))
			}
			eachField(v.Elem(), path, depth-1, visit)
			v.Set(was)
		}
	case reflect.Slice:
		if was := reflect.ValueOf(v.Interface()); depth > 0 {
			if v.Len() == 0 {
				v.Set(reflect.MakeSlice(v.Type(), 1, 1))
			}
			eachField(v.Index(0), path+"[0]", depth-1, visit)
			v.Set(was)
		}
	case reflect.Int, reflect.String:
		visit(v, path)
	}
}

// Validate lists the fields by hand, so this names any that it has forgotten.
func TestValidateLooksAtEveryField(t *testing.T) {
	r := rules.NetHack500()
	verdict := func() string {
		if err := r.Validate(); err != nil {
			return err.Error()
		}
		return ""
	}
	eachField(reflect.ValueOf(r).Elem(), "Ruleset", 4, func(field reflect.Value, path string) {
		was, before := reflect.ValueOf(field.Interface()), verdict()
		spoilt := []reflect.Value{reflect.ValueOf("bad\x00word")}
		if field.Kind() == reflect.Int {
			spoilt = []reflect.Value{reflect.ValueOf(-2_000_000), reflect.ValueOf(2_000_000)}
		}
		for _, value := range spoilt {
			field.Set(value.Convert(field.Type()))
			if after := verdict(); after == "" || after == before {
				t.Errorf("%s = %#v goes unnoticed", path, value)
			}
		}
		field.Set(was)
	})
}

func BenchmarkValidate(b *testing.B) {
	r := rules.NetHack500()
	for b.Loop() {
		if err := r.Validate(); err != nil {
			b.Fatal(err)
		}
	}
}
