package store

// checkOwner has nothing to check where files inherit their folder's permissions.
func (Folder) checkOwner() error { return nil }
