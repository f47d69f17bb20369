//go:build linux

package faults

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/testenv"
)

const documentsInTests = 24

// binaryVariable hands the binary to a test that runs in namespaces of its own.
const binaryVariable = "BOOTSTRAPD_FAULTS_BINARY"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func program(t *testing.T) string {
	t.Helper()
	if testing.Short() {
		t.Skip("runs the real binary at length")
	}
	if path := os.Getenv(binaryVariable); path != "" {
		return path
	}
	return testenv.Binary(t)
}

func newSite(t *testing.T) *Site {
	t.Helper()
	site, err := NewSite(program(t), t.TempDir(), documentsInTests, 1)
	must(t, err)
	return site
}

func start(t *testing.T, site *Site) *process {
	t.Helper()
	p, err := site.start()
	must(t, err)
	t.Cleanup(func() { _ = p.kill() })
	return p
}

// inUse returns a settled daemon that has taken some decisions and written its exports.
func inUse(t *testing.T, site *Site) *process {
	t.Helper()
	p := start(t, site)
	settle(t, p)
	for range 6 {
		must(t, site.ledger.decide(p.client))
	}
	settle(t, p)
	must(t, p.awaitExports())
	return p
}

func settle(t *testing.T, p *process) api.Status {
	t.Helper()
	status, err := p.settle()
	must(t, err)
	return status
}

func output(t *testing.T, site *Site, args ...string) string {
	t.Helper()
	stdout, err := site.run(args...)
	must(t, err)
	return string(stdout)
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}

// configure puts text before and after the settings.
func configure(t *testing.T, site *Site, top, tables string) {
	t.Helper()
	must(t, os.WriteFile(site.path(configFile), []byte(top+"\n"+settings+tables), 0o644))
}

// awaitReport returns the message of a problem or notice once "status" shows it.
func awaitReport(t *testing.T, p *process, kind api.ProblemKind) string {
	t.Helper()
	var message string
	_, err := p.await(string(kind), func(status api.Status) bool {
		for _, problem := range slices.Concat(status.Problems, status.Notices) {
			if problem.Kind == kind {
				message = problem.Message
			}
		}
		return message != ""
	})
	must(t, err)
	return message
}

// wantAlarm checks that both ways of monitoring tell of a problem.
func wantAlarm(t *testing.T, p *process, kind api.ProblemKind) {
	t.Helper()
	if _, err := p.site.run("status", "--check"); err == nil || !strings.Contains(err.Error(), "exit status 3") {
		t.Errorf("status --check gave %v, want exit status 3", err)
	}
	code, body, err := p.fetch("/healthz")
	must(t, err)
	if code != 503 || !strings.Contains(body, string(kind)) {
		t.Errorf("/healthz gave %d %s, want 503 and %s", code, body, kind)
	}
}

// The users that a test can be in its own namespace.
const (
	privileged   = 0
	unprivileged = 1000
)

// inOwnNamespaces runs body in a process with user and mount namespaces of its
// own, where mounts and limits touch nothing else on the machine.
func inOwnNamespaces(t *testing.T, user int, body func()) {
	t.Helper()
	// A new namespace maps one user, and the machine's own maps them all.
	if os.Getenv(binaryVariable) != "" && strings.HasSuffix(read(t, "/proc/self/uid_map"), " 1\n") {
		body()
		return
	}
	t.Parallel()
	self, err := os.Executable()
	must(t, err)
	cmd := exec.CommandContext(t.Context(), self, "-test.v", "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), binaryVariable+"="+program(t))
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: user, HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: user, HostID: os.Getgid(), Size: 1}},
	}
	printed, err := cmd.CombinedOutput()
	switch {
	case cmd.ProcessState == nil:
		testenv.Lacks(t, "the system gives no user namespace: "+err.Error())
	case err != nil:
		t.Fatalf("%v\n%s", err, printed)
	case !strings.Contains(string(printed), "--- PASS"):
		t.Skip(string(printed))
	}
}

// mountMemory mounts an empty disk of 64 MiB, and returns what unmounts it.
func mountMemory(t *testing.T, folder string) (unmount func()) {
	t.Helper()
	must(t, os.MkdirAll(folder, 0o755))
	if err := syscall.Mount("tmpfs", folder, "tmpfs", 0, "size=64m"); err != nil {
		testenv.Lacks(t, "a user namespace may not mount here: "+err.Error())
	}
	unmount = func() { _ = syscall.Unmount(folder, syscall.MNT_DETACH) }
	t.Cleanup(unmount)
	return unmount
}

// awaitSlipRing waits until an export holds the term that these tests add.
func awaitSlipRing(t *testing.T, p *process, export string) {
	t.Helper()
	const text = "slip ring"
	_, err := p.await(text+" in "+export, func(api.Status) bool {
		content, _ := os.ReadFile(p.site.path(export))
		return strings.Contains(string(content), text)
	})
	must(t, err)
}
