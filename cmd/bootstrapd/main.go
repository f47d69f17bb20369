// Bootstrapd keeps a glossary current for folders of documents.
//
// Run "bootstrapd help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/terminal"
)

// The exit codes.
const (
	exitDone     = 0
	exitFailed   = 1
	exitUsage    = 2
	exitFindings = 3
)

// errFindings ends a command that has printed findings of its own.
var errFindings = errors.New("findings")

// usageError is a mistake in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

func main() {
	// The heap is mostly long arrays without pointers, which cost the collector little.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for a clean stop; a second one kills.
	context.AfterFunc(ctx, stop)

	a := new(app)
	cmd, err := newRootCommand(a).ExecuteContextC(ctx)
	if err != nil && !a.parsed {
		err = usagef("%s\nRun '%s --help' for usage.", strings.TrimSpace(err.Error()), cmd.CommandPath())
	}
	printError(err)
	os.Exit(exitCode(err))
}

func printError(err error) {
	switch {
	case err == nil, errors.Is(err, errFindings):
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "bootstrapd: interrupted")
	default:
		for line := range strings.SplitSeq("bootstrapd: "+err.Error(), "\n") {
			fmt.Fprintln(os.Stderr, terminal.Escape(strings.ReplaceAll(line, "\t", "  ")))
		}
	}
}

func exitCode(err error) int {
	_, badUsage := errors.AsType[usageError](err)
	_, badSettings := errors.AsType[*config.Error](err)
	refusal, refused := errors.AsType[*api.Error](err)
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errFindings):
		return exitFindings
	case badUsage, badSettings, refused && refusal.Status == http.StatusBadRequest:
		return exitUsage
	default:
		return exitFailed
	}
}
