// Package version names the running program.
package version

import (
	"fmt"
	"os"
	"runtime/debug"
	"strings"
	"sync"
)

// release is set by the linker when a release is packaged.
var release string

// Name returns the release or, failing that, the module's version.
func Name() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "devel"
}

// Build tells this executable from another of the same Name.
var Build = sync.OnceValue(func() string {
	path, _ := os.Executable()
	info, err := os.Stat(path)
	if err != nil {
		return Name()
	}
	return fmt.Sprint(Name(), info.Size(), info.ModTime().UnixNano())
})
