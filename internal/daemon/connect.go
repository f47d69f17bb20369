// Package daemon holds a store and runs the pipeline on it: for good, once, or
// for the length of one command.
package daemon

import (
	"context"
	"fmt"

	"github.com/bootstrapd/bootstrapd/internal/api"
	"github.com/bootstrapd/bootstrapd/internal/config"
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
	lock, reached, err := folder.LockOrReach(ctx, func() { options.Tell(fmt.Sprintf("Waiting for another command to finish with the store %s.", folder)) })
	if err != nil {
		return nil, err
	}
	if reached {
		return api.NewClient(folder.Dial, lock.Release), nil
	}
	return api.NewInProcessClient(new(api.Server).Handler(), lock.Release), nil
}
