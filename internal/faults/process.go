//go:build linux

package faults

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/store"
)

const logFile = "daemon.log"

// process is the site's daemon.
type process struct {
	site   *Site
	cmd    *exec.Cmd
	client *api.Client
	ended  chan struct{}
}

func (s *Site) start() (*process, error) {
	p := &process{site: s}
	return p, p.start()
}

// start runs the daemon, or runs it again. It does not wait for an answer.
func (p *process) start() error {
	log, err := os.Create(p.site.path(logFile))
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := p.site.command(context.Background(), "run")
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		return err
	}
	p.cmd, p.ended = cmd, make(chan struct{})
	p.client = api.NewClient(store.Folder(p.site.path(storeFolder)).Dial, func() error { return nil })
	go func() {
		_ = cmd.Wait() // ProcessState has the outcome.
		close(p.ended)
	}()
	return nil
}

// kill is kill -9. It returns an error if the daemon had ended by itself.
func (p *process) kill() error {
	_ = p.cmd.Process.Kill()
	<-p.ended
	if p.cmd.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGKILL {
		return p.failure("the daemon ended by itself (%v)", p.cmd.ProcessState)
	}
	return p.client.Close()
}

// stop asks for a clean end.
func (p *process) stop() error {
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	select {
	case <-p.ended:
	case <-time.After(patience):
		return errors.Join(p.failure("the daemon does not stop"), p.kill())
	}
	if !p.cmd.ProcessState.Success() {
		return p.failure("the daemon did not stop cleanly: %v", p.cmd.ProcessState)
	}
	return p.client.Close()
}

// failure returns an error that ends with the last of the daemon's log.
func (p *process) failure(format string, args ...any) error {
	log, _ := os.ReadFile(p.site.path(logFile))
	return fmt.Errorf("%s\n%s", fmt.Sprintf(format, args...), log[max(0, len(log)-8000):])
}

// await asks for the status until it is as wanted. The pause grows with the
// wait, so that a brief state is caught and a long one costs little.
func (p *process) await(what string, wanted func(api.Status) bool) (api.Status, error) {
	began := time.Now()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var last api.Status
	for {
		if status, err := p.client.Status(ctx); err == nil {
			if last = status; wanted(status) {
				return status, nil
			}
		}
		select {
		case <-p.ended:
			return last, p.failure("the daemon ended (%v) before %s", p.cmd.ProcessState, what)
		case <-ctx.Done():
			return last, p.failure("waited in vain for %s; the status is %+v", what, last)
		case <-time.After(time.Millisecond + time.Since(began)/50):
		}
	}
}

// settle waits until all is well and the ranking holds the site's documents.
func (p *process) settle() (api.Status, error) { return p.settleAfter(time.Time{}) }

// settleAfter is settle for a change that the daemon may not have heard of yet.
func (p *process) settleAfter(change time.Time) (api.Status, error) {
	count := len(p.site.documents.paths)
	return p.await(fmt.Sprintf("a settled ranking of %d documents", count), func(status api.Status) bool {
		return status.Settled && status.Healthy && status.Documents == count && status.RankedAt.After(change)
	})
}

// fetch gets a path from the daemon's TCP address.
func (p *process) fetch(path string) (code int, body string, err error) {
	status, err := p.await("an address", func(status api.Status) bool { return status.Listen != "" })
	if err != nil {
		return 0, "", err
	}
	token, err := os.ReadFile(p.site.path(storeFolder, "token"))
	if err != nil {
		return 0, "", err
	}
	request, err := http.NewRequest(http.MethodGet, strings.TrimSuffix(status.Listen, "/")+path, nil)
	if err != nil {
		return 0, "", err
	}
	request.Close = true
	request.Header.Set("Authorization", "Bearer "+strings.TrimSpace(string(token)))
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	return response.StatusCode, string(content), err
}
