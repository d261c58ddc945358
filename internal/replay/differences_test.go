package main

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inkwick/inkwick/internal/quirk"
	"github.com/inkwick/inkwick/item/rules"
)

// A difference is one way in which a ruleset departs from its base.
type difference struct {
	rule, change string

	// undo puts the base's value back.
	undo func(*rules.Ruleset)
}

// differences finds them by reflection, so that no switch or column can be overlooked.
func differences(base, own *rules.Ruleset) []difference {
	var all []difference
	for _, field := range leaves(reflect.TypeFor[rules.Ruleset]()) {
		was, is := field.of(base), field.of(own)
		switch {
		case field.name == "Name" || alike(was, is):
		case field.name == "Quirks":
			all = append(all, quirkDifferences(base.Quirks, own.Quirks)...)
		case slices.Contains([]string{"Books.Rows", "Scrolls.Rows", "Lamps.Rows", "Loot.Regions", "Loot.Shops", "Roles"}, field.name):
			all = append(all, table{field, was, is}.differences()...)
		default:
			all = append(all, difference{code(field.name), change(was, is), func(r *rules.Ruleset) { field.of(r).Set(was) }})
		}
	}
	return all
}

// A leaf is a field of a struct, at any depth, that holds one value or one list.
type leaf struct {
	name  string
	index []int
}

func leaves(t reflect.Type) (all []leaf) {
	for i := range t.NumField() {
		field := t.Field(i)
		if field.Type.Kind() != reflect.Struct || field.Type == reflect.TypeFor[rules.Span]() || field.Type == reflect.TypeFor[rules.Factor]() {
			all = append(all, leaf{field.Name, field.Index})
			continue
		}
		for _, inner := range leaves(field.Type) {
			if !field.Anonymous {
				inner.name = field.Name + "." + inner.name
			}
			all = append(all, leaf{inner.name, slices.Concat(field.Index, inner.index)})
		}
	}
	return all
}

func (l leaf) of(r *rules.Ruleset) reflect.Value {
	return reflect.ValueOf(r).Elem().FieldByIndex(l.index)
}

func alike(a, b reflect.Value) bool {
	return (a.Kind() == reflect.Slice || a.Kind() == reflect.Map) && a.Len()+b.Len() == 0 || reflect.DeepEqual(a.Interface(), b.Interface())
}

func quirkDifferences(base, own quirk.Set) (all []difference) {
	for _, q := range quirk.All() {
		switch rule := "quirk " + code(string(q)); {
		case own.Has(q) && !base.Has(q):
			all = append(all, difference{rule, "off → on", func(r *rules.Ruleset) { r.Quirks.Remove(q) }})
		case base.Has(q) && !own.Has(q):
			all = append(all, difference{rule, "on → off", func(r *rules.Ruleset) { r.Quirks.Add(q) }})
		}
	}
	return all
}

// A table is a list of rows, each named by its first column, as the base and the variant have it.
type table struct {
	leaf
	base, own reflect.Value
}

func rowNames(rows reflect.Value) (names []string) {
	first := leaves(rows.Type().Elem())[0]
	for _, row := range rows.Seq2() {
		names = append(names, row.FieldByIndex(first.index).String())
	}
	return names
}

func rowsByName(rows reflect.Value) map[string]reflect.Value {
	byName := map[string]reflect.Value{}
	for i, name := range rowNames(rows) {
		byName[name] = rows.Index(i)
	}
	return byName
}

// without returns the names that are not among the others.
func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}

const listOfRows = ", the list"

// differences are the list of rows, then each column of the rows that both have, with a trait as a column.
func (t table) differences() (all []difference) {
	if was, is := rowNames(t.base), rowNames(t.own); !slices.Equal(was, is) {
		summary := fmt.Sprintf("%d added, %d gone", len(without(is, was)), len(without(was, is)))
		if len(without(is, was))+len(without(was, is)) == 0 {
			summary = "another order"
		}
		all = append(all, difference{code(t.name) + listOfRows, summary, t.restoreList})
	}
	for _, column := range leaves(t.own.Type().Elem()) {
		if column.name != "Traits" {
			all = append(all, t.cells(code(column.name), column, func(was, _ reflect.Value) reflect.Value { return was })...)
			continue
		}
		for _, trait := range t.traits(column) {
			all = append(all, t.cells("trait "+code(string(trait)), column, func(was, is reflect.Value) reflect.Value {
				traits := traitsIn(is)
				if traitsIn(was).Has(trait) {
					traits.Add(trait)
				} else {
					traits.Remove(trait)
				}
				return reflect.ValueOf(append(rules.Traits(nil), traits...))
			})...)
		}
	}
	return all
}

// restoreList gives r the base's rows in the base's order, but keeps its own figures where it has any.
func (t table) restoreList(r *rules.Ruleset) {
	own, rows := rowsByName(t.of(r)), reflect.Zero(t.base.Type())
	for i, name := range rowNames(t.base) {
		row, shared := own[name]
		if !shared {
			row = t.base.Index(i)
		}
		rows = reflect.Append(rows, row)
	}
	t.of(r).Set(rows)
}

func traitsIn(cell reflect.Value) rules.Traits {
	traits, _ := cell.Interface().(rules.Traits)
	return traits
}

func (t table) traits(column leaf) (all rules.Traits) {
	for _, row := range reflect.AppendSlice(t.base.Slice3(0, t.base.Len(), t.base.Len()), t.own).Seq2() {
		all.Add(traitsIn(row.FieldByIndex(column.index))...)
	}
	return all
}

// cells returns the difference in one column, if restoring any of its cells would change it.
func (t table) cells(label string, column leaf, restore func(was, is reflect.Value) reflect.Value) []difference {
	var changed []string
	base := rowsByName(t.base)
	for i, name := range rowNames(t.own) {
		if was, shared := base[name]; shared {
			if is := t.own.Index(i).FieldByIndex(column.index); !alike(is, restore(was.FieldByIndex(column.index), is)) {
				changed = append(changed, name)
			}
		}
	}
	if changed == nil {
		return nil
	}
	summary := strings.Join(changed, ", ")
	if len(changed) > 6 {
		summary = fmt.Sprint(len(changed), " rows")
	}
	return []difference{{code(t.name) + ", " + label, "differs for " + summary, func(r *rules.Ruleset) {
		for name, row := range rowsByName(t.of(r)) {
			if slices.Contains(changed, name) {
				cell := row.FieldByIndex(column.index)
				cell.Set(restore(base[name].FieldByIndex(column.index), cell))
			}
		}
	}}}
}

func code(text string) string { return "`" + text + "`" }

func change(was, is reflect.Value) string {
	if was.Kind() == reflect.Slice && (max(was.Len(), is.Len()) > 3 || was.Type() == reflect.TypeFor[[]rules.Rate]()) {
		return "a list of its own"
	}
	return show(was) + " → " + show(is)
}

func show(v reflect.Value) string {
	if factor, isFactor := v.Interface().(rules.Factor); isFactor {
		return map[bool]string{true: "none", false: fmt.Sprintf("%d/%d", max(factor.Times, 1), max(factor.Over, 1))}[v.IsZero()]
	}
	switch span, isSpan := v.Interface().(rules.Span); {
	case isSpan:
		return fmt.Sprintf("%d–%d", span.Base, span.Base+span.Sides-1)
	case v.Kind() == reflect.Bool:
		return map[bool]string{false: "off", true: "on"}[v.Bool()]
	case v.Kind() != reflect.Int && v.Len() == 0:
		return "none"
	}
	return strings.Trim(fmt.Sprint(v), "[]")
}

func undone(own *rules.Ruleset, all ...difference) *rules.Ruleset {
	r := own.Clone()
	for _, d := range all {
		d.undo(r)
	}
	// A kind that was left without a look would fail a recording, and so vouch for looks that no case shows.
	for i := len(r.Books.Covers); i < dealt(r, rules.Book); i++ {
		r.Books.Covers = append(slices.Clip(r.Books.Covers), rules.Cover{Look: rules.Look(fmt.Sprint("spare ", i))})
	}
	for i := len(r.Scrolls.Labels); i < dealt(r, rules.Scroll); i++ {
		r.Scrolls.Labels = append(slices.Clip(r.Scrolls.Labels), rules.Look(fmt.Sprint("SPARE ", i)))
	}
	return r
}

// dealt returns the number of kinds that take their look from the pool.
func dealt(r *rules.Ruleset, class rules.Class) int {
	return len(slices.DeleteFunc(r.Rows(class), func(row *rules.Row) bool { return row.Look != "" }))
}

// A witness is one recorded case.
type witness struct {
	action action
	line   []byte
}

func (w witness) objectsTo(r *rules.Ruleset) bool {
	reply, err := json.Marshal(player{rules: r, action: w.action}.replay(w.line))
	return err != nil || !agrees(w.line, reply)
}

// crossExamine sorts differences by whether undoing one alone makes a witness object.
func crossExamine(own *rules.Ruleset, all []difference, witnesses []witness) (verified, unverified []difference) {
	// Undoing the order of the kinds and that of their looks can cancel out, so the two are tried apart.
	var lists, others []difference
	for _, d := range all {
		if strings.HasSuffix(d.rule, listOfRows) {
			lists = append(lists, d)
		} else {
			others = append(others, d)
		}
	}
	doubtful := slices.Concat(unopposed(own, lists, witnesses), unopposed(own, others, witnesses))
	for _, d := range all {
		if slices.ContainsFunc(doubtful, func(other difference) bool { return other.rule == d.rule }) {
			unverified = append(unverified, d)
		} else {
			verified = append(verified, d)
		}
	}
	return verified, unverified
}

// unopposed returns the differences that can be undone with no objection. To be quick, it asks a witness about each
// only if that one objects to undoing all that are left.
func unopposed(own *rules.Ruleset, left []difference, witnesses []witness) []difference {
	alone := map[string]*rules.Ruleset{}
	for _, d := range left {
		alone[d.rule] = undone(own, d)
	}
	together := undone(own, left...)
	for _, w := range witnesses {
		if len(left) > 0 && w.objectsTo(together) && !w.objectsTo(own) {
			left = slices.DeleteFunc(left, func(d difference) bool { return w.objectsTo(alone[d.rule]) })
			together = undone(own, left...)
		}
	}
	return left
}

func TestUndoingEveryDifferenceGivesTheBase(t *testing.T) {
	for _, v := range variants() {
		base, own := named(t, v.base), named(t, v.name)
		r := undone(own, differences(base, own)...)
		for _, field := range leaves(reflect.TypeFor[rules.Ruleset]()) {
			if field.name != "Name" && !alike(field.of(r), field.of(base)) {
				t.Errorf("%s: %s is not as in %s", v.name, field.name, v.base)
			}
		}
	}
}

func TestOnlyARecordedRuleIsVerified(t *testing.T) {
	own, base := rules.AceHack(), rules.AceHack()
	base.Books.StudyMemory++
	base.Lamps.Radius++
	witnesses, _ := witnessesOf(t, own.Name)
	verified, unverified := crossExamine(own, differences(base, own), witnesses)
	if len(verified) != 1 || verified[0].rule != "`Books.StudyMemory`" || len(unverified) != 1 || unverified[0].rule != "`Lamps.Radius`" {
		t.Errorf("verified %v, unverified %v; studies are recorded and lit squares are not", verified, unverified)
	}
}
