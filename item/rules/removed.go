package rules

import (
	"bytes"
	"reflect"
	"slices"
)

// This file is how Parse cleans the base's tables of the kinds and roles that a document takes out.

// dropRemoved takes the ruleset that the changes have made of a base. It refuses a document that removes a
// kind and also names it.
func (r *Ruleset) dropRemoved(base *Ruleset, changes object) *fault {
	r.dropRemovedRoles(base)
	r.followRename(Marker.Of(base.Writing.Marker.Kind), r.Writing.Marker.Kind)
	r.followRename(potionClass.Of(base.Lamps.Oil.Kind), r.Lamps.Oil.Kind)
	if r.Lamps.Powered(PowerOil) == "" {
		r.Lamps.Rows = without(r.Lamps.Rows, func(row LampRow) bool { return row.Power == PowerDjinni && base.Lamps.Find(row.Kind) != nil })
	}
	removed := func(t Type) bool {
		return !base.lacksType(t.Class.Of(base.spelled(t))) && r.lacksType(t.Class.Of(r.spelled(t)))
	}
	if !base.hasAny(removed) {
		return nil
	}
	if f := mentionsOf(base, changes).eachReference(func(class Class, kind *Kind) *fault {
		if removed(class.Of(*kind)) {
			return r.checkReference(class, kind)
		}
		return nil
	}); f != nil {
		return f
	}
	for i := range r.Roles {
		// A kit that the document wrote is for Validate to judge.
		if role, was := &r.Roles[i], base.Role(r.Roles[i].Role); was != nil && reflect.DeepEqual(role.Kit, was.Kit) {
			r.pruneRole(role, removed)
			r.dropUnfillable(role)
		}
	}
	r.prune(removed)
	if loot, _ := readObject(changes["loot"]); !bytes.HasPrefix(loot["tools"], []byte("[")) {
		r.Loot.Tools = keepOdds(r.Loot.Tools, base, removed)
	}
	return nil
}

func (r *Ruleset) hasAny(fits lack) bool {
	for _, class := range r.AllClasses() {
		if slices.ContainsFunc(r.Rows(class), func(row *Row) bool { return fits(class.Of(row.Kind)) }) {
			return true
		}
	}
	return false
}

// mentionsOf returns a ruleset whose tables name only the kinds that the changes write into them.
func mentionsOf(base *Ruleset, changes object) *Ruleset {
	r := base.Clone()
	r.eachReference(func(_ Class, kind *Kind) *fault {
		*kind = ""
		return nil
	})
	changes.apply(reflect.ValueOf(r).Elem()) // it fails only to remove the mentions that are gone already
	return r
}

// followRename renames a kind in every table, unless it has been removed.
func (r *Ruleset) followRename(was Type, now Kind) {
	r.eachReference(func(class Class, kind *Kind) *fault {
		if class.Of(*kind) == was && was.Kind != "" && now != "" {
			*kind = now
		}
		return nil
	})
}

// dropRemovedRoles drops the base's casters and rates for roles that are gone. Those that the document wrote stay,
// for Validate to judge.
func (r *Ruleset) dropRemovedRoles(base *Ruleset) {
	removed := func(role Role) bool { return base.Role(role) != nil && r.checkRoleNamed(&role) != nil }
	if !slices.ContainsFunc(base.Roles, func(row RoleRow) bool { return removed(row.Role) }) {
		return
	}
	r.Casting.Roles = without(r.Casting.Roles, func(c Caster) bool {
		return removed(c.Role) && reflect.DeepEqual(&c, base.Casting.Caster(c.Role))
	})
	var rates []Rate
	for _, rate := range r.Prices.Rates {
		if slices.ContainsFunc(rate.Roles, removed) && slices.ContainsFunc(base.Prices.Rates, func(was Rate) bool { return reflect.DeepEqual(was, rate) }) {
			if rate.Roles = without(rate.Roles, removed); len(rate.Roles) == 0 {
				continue
			}
		}
		rates = append(rates, rate)
	}
	r.Prices.Rates = rates
}
