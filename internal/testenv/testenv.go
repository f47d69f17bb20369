// Package testenv gives tests what a fresh clone may lack: other programs,
// material kept beside the repository, and the built binary.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/gofrs/flock"
)

// Program returns the path of an installed program. Without it the test is
// skipped, or fails if BOOTSTRAPD_TEST_ALL is 1.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Lacks(t, name+" is not installed")
	}
	return path
}

// Lacks skips a test for want of something that CI provides, or fails it if
// BOOTSTRAPD_TEST_ALL is 1.
func Lacks(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("BOOTSTRAPD_TEST_ALL") == "1" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// Shared returns a path under the folder "shared" beside the repository, which
// holds corpora and schemas that belong to others. Without it the test is skipped.
func Shared(t testing.TB, rel string) string {
	t.Helper()
	path := filepath.Join(Root(t), "..", "shared", filepath.FromSlash(rel))
	if _, err := os.Stat(path); err != nil {
		t.Skipf("../shared/%s is not there", rel)
	}
	return path
}

// Root returns the folder that holds go.mod.
func Root(t testing.TB) string {
	t.Helper()
	root, err := moduleRoot()
	if err != nil {
		t.Fatalf("finding the module's root: %v", err)
	}
	return root
}

// startFolder is read before any test can change it.
var startFolder, _ = os.Getwd()

var moduleRoot = sync.OnceValues(func() (string, error) {
	goEnv := exec.Command("go", "env", "GOMOD")
	goEnv.Dir = startFolder
	goMod, err := goEnv.Output()
	return filepath.Dir(strings.TrimSpace(string(goMod))), err
})

var build struct {
	once   sync.Once
	output []byte
	err    error
}

// Binary returns the path of bootstrapd, built from this tree. It is kept in
// the ignored folder bin, where go build finds it up to date for the next
// package's tests.
func Binary(t testing.TB) string {
	t.Helper()
	root := Root(t)
	path := filepath.Join(root, "bin", "test", "bootstrapd")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	build.once.Do(func() { build.output, build.err = buildBinary(root, path) })
	if build.err != nil {
		t.Fatalf("building bootstrapd: %v\n%s", build.err, build.output)
	}
	return path
}

// buildBinary holds a lock because the tests of several packages run at once.
func buildBinary(root, path string) ([]byte, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return nil, err
	}
	defer lock.Close()
	goBuild := exec.Command("go", "build", "-buildvcs=false", "-o", path, "./cmd/bootstrapd")
	goBuild.Dir = root
	return goBuild.CombinedOutput()
}
