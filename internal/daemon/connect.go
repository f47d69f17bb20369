package daemon

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
	"github.com/bootstrapd/bootstrapd/internal/glossary"
	"github.com/bootstrapd/bootstrapd/internal/store"
)

// ConnectOptions configures Connect.
type ConnectOptions struct {
	// Create makes the store if there is none. Otherwise an empty one stands in.
	Create bool
	// Tell passes on a remark for the person who waits.
	Tell func(string)
}

// Connect returns a client of the daemon that runs on the store or, if none
// does, of the store itself, which stays locked until the client is closed.
func Connect(ctx context.Context, settings config.Config, options ConnectOptions) (*api.Client, error) {
	folder := store.Folder(settings.Store)
	d := newDaemon(ctx, forCommand, settings, slog.New(slog.DiscardHandler))
	if !folder.Exists() && !options.Create {
		options.Tell(fmt.Sprintf("There is no store at %s yet. 'bootstrapd run' makes one.", folder))
		return d.standIn()
	}
	lock, reached, err := folder.LockOrReach(ctx, func() { options.Tell(waitingFor(folder)) })
	if err != nil {
		return nil, err
	}
	if reached {
		return api.NewClient(folder.Dial, lock.Release), nil
	}
	// Status and verify report damage. Every other route fails with it.
	d.unopened = d.open()
	if _, damaged := errors.AsType[*store.Damage](d.unopened); d.unopened != nil && !damaged {
		return nil, errors.Join(d.unopened, lock.Release())
	}
	return api.NewInProcessClient(d.routes().Handler(), func() error {
		select {
		case <-d.changed:
			d.backUpDue()
		default:
		}
		return errors.Join(d.close(), lock.Release())
	}), nil
}

// standIn answers for a store that does not exist, and makes none.
func (d *Daemon) standIn() (_ *api.Client, err error) {
	d.absent = true
	if d.glossary, err = glossary.Open("", glossaryOptions(d.settings)); err != nil {
		return nil, err
	}
	return api.NewInProcessClient(d.routes().Handler(), d.close), nil
}

func (d *Daemon) errAbsent() error {
	return api.Errorf(http.StatusNotFound, "%s is not a store: name one with --store or --config", d.folder)
}

func waitingFor(folder store.Folder) string {
	return fmt.Sprintf("Waiting for another command to finish with the store %s.", folder)
}
