// Package shared has the rules that several classes of item share: discovering and naming, learning a
// spell, luck, bills, charging, water and catching fire. Each runs inside an [act.Act].
package shared
