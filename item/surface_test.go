package item_test

import (
	"reflect"
	"testing"

	"github.com/inkwick/inkwick/item"
)

// The scene embeds the library's bookkeeping, none of which may become API by promotion.
func TestSceneExportsOnlyItsOwnFields(t *testing.T) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[item.Scene]()) {
		if field.IsExported() && len(field.Index) > 1 {
			t.Errorf("Scene.%s is promoted", field.Name)
		}
	}
}
