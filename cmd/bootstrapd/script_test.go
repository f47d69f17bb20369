package main

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/bootstrapd/bootstrapd/internal/api"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"bootstrapd": main})
}

// TestScripts runs testdata/script/*.txtar, in which "exec bootstrapd" is the
// program as users run it.
func TestScripts(t *testing.T) {
	pattern := "*.txtar"
	if testing.Short() {
		pattern = "daemon.txtar" // the one that gives the race detector something to see
	}
	scripts, err := filepath.Glob(filepath.Join("testdata", "script", pattern))
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Files:               scripts,
		RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"awaits":  scriptAwaits,
			"exits":   scriptExits,
			"fixture": scriptFixture,
			"hangup":  scriptHangup,
			"settle":  scriptSettle,
		},
	})
}

// scriptExits is "exits CODE PROGRAM ARG...": exec with a check of the exit code.
func scriptExits(ts *testscript.TestScript, _ bool, args []string) {
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	got := 0
	err = ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if got != want {
		ts.Fatalf("exit code %d, want %d", got, want)
	}
}

// scriptSettle is "settle FLAG...": it waits until a daemon runs and is settled.
func scriptSettle(ts *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		var status api.Status
		if ts.Exec("bootstrapd", append([]string{"status", "--json"}, args...)...) == nil {
			ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &status))
		}
		if status.Running && status.Settled {
			return
		}
	}
	ts.Fatalf("the daemon did not settle")
}

// scriptAwaits is "awaits PATTERN PROGRAM ARG...": it runs a program until its output matches.
func scriptAwaits(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile(args[0])
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if ts.Exec(args[1], args[2:]...) == nil && pattern.MatchString(ts.ReadFile("stdout")) {
			return
		}
	}
	ts.Fatalf("the output never matched %s", pattern)
}

// scriptHangup sends SIGHUP to the one program in the background.
func scriptHangup(ts *testscript.TestScript, _ bool, _ []string) {
	ts.Check(ts.BackgroundCmds()[0].Process.Signal(syscall.SIGHUP))
}

// scriptFixture is "fixture FORMAT": it copies in the store of that format, with its documents.
func scriptFixture(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.CopyFS(ts.MkAbs("."), os.DirFS(filepath.Join("testdata", "stores", args[0]))))
}
