//go:build unix

package store

import (
	"fmt"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// checkOwner keeps root from leaving files in a store that its owner could not open.
func (f Folder) checkOwner() error {
	info, err := os.Stat(f.runFolder())
	if err != nil {
		return err
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok || os.Geteuid() != 0 || stat.Uid == 0 {
		return nil
	}
	owner := strconv.Itoa(int(stat.Uid))
	if account, err := user.LookupId(owner); err == nil {
		owner = account.Username
	}
	return fmt.Errorf("the store %s belongs to the user %s, who could not open what root writes there: use 'sudo -u %s bootstrapd'", f, owner, owner)
}
