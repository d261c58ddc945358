package upgrade

// listEmptyPack writes an empty pack as a list. Format 1 wrote null.
func listEmptyPack(save Object) {
	if pack, given := save["pack"]; given && pack == nil {
		save["pack"] = []Object{}
	}
}
