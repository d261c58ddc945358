package trial

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/inkwick/inkwick/item"
	"github.com/inkwick/inkwick/rng"
)

// SupportsEveryMethod calls each method of a new item under the default rules, and fails the test if one
// returns [item.ErrUnsupported]. The examples have a value of each type of argument but the scene and its parts.
func SupportsEveryMethod(t *testing.T, newItem func() item.Item, examples ...any) {
	t.Helper()
	class := reflect.TypeOf(newItem())
	for i := range class.NumMethod() {
		s, method := item.NewScene(rng.New(1)), reflect.ValueOf(newItem()).Method(i)
		values := append([]any{s, s.Rules, s.Memory}, examples...)
		args := make([]reflect.Value, method.Type().NumIn())
		for j := range args {
			k := slices.IndexFunc(values, func(v any) bool { return reflect.TypeOf(v).AssignableTo(method.Type().In(j)) })
			if k < 0 {
				t.Fatalf("%s needs an example of %s", class.Method(i).Name, method.Type().In(j))
			}
			args[j] = reflect.ValueOf(values[k])
		}
		for _, result := range method.Call(args) {
			if err, ok := result.Interface().(error); ok && errors.Is(err, item.ErrUnsupported) {
				t.Errorf("%s: %v", class.Method(i).Name, err)
			}
		}
	}
}
