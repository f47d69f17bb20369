package daemon

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"time"

	systemd "github.com/coreos/go-systemd/v22/daemon"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/intake"
	"github.com/bootstrapd/bootstrapd/internal/store"
	"github.com/bootstrapd/bootstrapd/internal/version"
	"github.com/bootstrapd/bootstrapd/internal/web"
)

const (
	// parting is how long a stopping daemon waits for the commands that have reached it.
	parting = 5 * time.Second
	// failureRest is the pause before work that has failed is started again.
	failureRest = 10 * time.Second
)

// Options configures Run. Only Log is needed.
type Options struct {
	// Once makes Run catch up, rank, write every export and return.
	Once bool
	Log  *slog.Logger
	// Ready is called once the daemon answers. It must not wait.
	Ready func(*Daemon)
	// For each signal on Hangups the settings are replaced by those that Reload
	// returns. Reloaded is told of those that were taken.
	Hangups  <-chan os.Signal
	Reload   func() (config.Config, error)
	Reloaded func(config.Config)
}

// Run holds the store and keeps its glossary current until ctx ends, which is no
// error unless it runs once.
func Run(ctx context.Context, settings config.Config, options Options) (err error) {
	d := newDaemon(ctx, forGood, settings, options.Log)
	if options.Once {
		d.mode = once
	}
	defer func() {
		if isStop(err) && d.mode == forGood {
			err = nil
		}
	}()
	if err := checkSources(settings); err != nil {
		return err
	}
	if d.ranker.method, err = newMethod(ctx, settings); err != nil {
		return err
	}
	lock, err := d.folder.LockAsDaemon(ctx, func() { d.log.Info("waiting for a command to finish with the store") })
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Release()) }()
	if err := d.open(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, d.close()) }()
	stopServing, err := d.serve()
	if err != nil {
		return err
	}
	defer stopServing()
	if options.Ready != nil {
		options.Ready(d)
	}
	if options.Once {
		return d.runOnce(ctx)
	}
	return d.supervise(ctx, options)
}

// checkSources takes a folder that is missing before there is a store for a
// slip of the pen. Later it may be a share that is not mounted yet.
func checkSources(settings config.Config) error {
	if err := settings.RequireSources(); err != nil {
		return err
	}
	for _, source := range settings.Sources {
		if _, err := os.Stat(source.Path); err != nil && !store.Folder(settings.Store).Exists() {
			return &config.Error{File: settings.File, Err: fmt.Errorf("source %s: cannot read the folder %s: %w", source.Name, source.Path, errors.Unwrap(err))}
		}
	}
	return nil
}

// serve answers at the socket and, if the settings say so, over TCP.
func (d *Daemon) serve() (stop func(), err error) {
	routes := d.routes()
	closePage := func() {}
	if d.mode == forGood {
		d.page = web.New(web.Options{API: routes.RemoteHandler(), Status: d.Status, TokenFile: d.folder.Token(), Log: d.log})
		closePage = d.page.Close
		if err := d.page.Listen(addressOf(d.settings)); err != nil {
			return nil, err
		}
	}
	listener, err := d.folder.Listen()
	if err != nil {
		closePage()
		return nil, err
	}
	server := &http.Server{Handler: routes.Handler(), ErrorLog: slog.NewLogLogger(d.log.Handler(), slog.LevelWarn)}
	go func() { _ = server.Serve(listener) }() // Ends with ErrServerClosed.
	return func() {
		closePage()
		ctx, cancel := context.WithTimeout(context.Background(), parting)
		defer cancel()
		closed := d.folder.DismissCommands(ctx)
		if server.Shutdown(ctx) != nil {
			server.Close()
		}
		listener.Close() // Shutdown does not know of it until Serve has begun.
		_ = closed.Release()
	}, nil
}

func addressOf(settings config.Config) web.Address {
	return web.Address{Listen: settings.Listen, PublicURL: settings.PublicURL}
}

// runOnce does all that it can, and then fails for what needs a person.
func (d *Daemon) runOnce(ctx context.Context) error {
	return d.withIntake(ctx, func(in *intake.Intake) error {
		if err := d.catchUp(ctx, in); err != nil {
			return err
		}
		results, err := d.WriteExports(ctx)
		d.backUpDue()
		return errors.Join(err, api.ExportErrors(results), in.Report().Missing())
	})
}

// supervise keeps the work going, and stops it to reload or reindex.
func (d *Daemon) supervise(ctx context.Context, options Options) error {
	if err := d.checkIndex(); err != nil {
		return err
	}
	started := []any{"version", version.Name(), "store", d.folder}
	if url := d.page.URL(); url != "" {
		started = append(started, "listen", url)
	}
	d.log.Info("started", started...)
	notify(systemd.SdNotifyReady)
	for stop := d.startWork(ctx); ; {
		select {
		case <-ctx.Done():
			notify(systemd.SdNotifyStopping)
			stop()
			d.log.Info("stopped")
			return nil
		case answer := <-d.reindexes:
			stop()
			answer <- d.dropIndex()
			stop = d.startWork(ctx)
		case <-options.Hangups:
			notify(systemd.SdNotifyReloading)
			if settings, method, err := d.prepareReload(ctx, options.Reload); err == nil {
				stop()
				d.adopt(settings, method)
				options.Reloaded(settings)
				stop = d.startWork(ctx)
			}
			notify(systemd.SdNotifyReady)
		}
	}
}

// checkIndex opens the index, so that damage stops a daemon at its start. A full
// disk is waited out later.
func (d *Daemon) checkIndex() error {
	d.ranker.Lock()
	defer d.ranker.Unlock()
	err := d.openIndex()
	if err == nil || errors.Is(err, store.ErrDiskFull) {
		return nil
	}
	d.saveState()
	return err
}

// startWork follows the folders, again after each failure, until stop is called.
func (d *Daemon) startWork(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for ctx.Err() == nil {
			if err := d.follow(ctx); ctx.Err() == nil {
				d.note(api.StoreFailed, err)
			}
			select {
			case <-ctx.Done():
			case <-time.After(failureRest):
			}
		}
	}()
	return func() { cancel(); <-stopped }
}

// notify tells systemd, if it is listening.
func notify(state string) { _, _ = systemd.SdNotify(false, state) }
