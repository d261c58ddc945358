// Package blaze has the rules of explosions, and of fire, cold and lightning among items. Package fire is its
// public front, and documents them.
package blaze
