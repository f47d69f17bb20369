package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
)

const (
	socketName = "socket"
	// longestSocketPath is within every system's limit, which is 104 to 108 bytes.
	longestSocketPath = 100
)

// Listen opens the daemon's socket, in place of any that a crash left. The
// caller holds the lock.
func (f Folder) Listen() (net.Listener, error) {
	socket := filepath.Join(f.runFolder(), socketName)
	if err := os.Remove(socket); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	// A copy of the store may have been made with wider permissions.
	if err := os.Chmod(f.runFolder(), 0o700); err != nil {
		return nil, err
	}
	path, done, err := f.shortSocketPath()
	if err != nil {
		return nil, err
	}
	defer done()
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Net: "unix", Name: path})
	if err != nil {
		return nil, fmt.Errorf("opening the socket of the store %s: %w", f, err)
	}
	listener.SetUnlinkOnClose(false)
	if err := os.Chmod(socket, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return socketListener{listener, socket}, nil
}

// socketListener removes the socket by its real path.
type socketListener struct {
	net.Listener
	socket string
}

func (l socketListener) Close() error {
	return errors.Join(os.Remove(l.socket), l.Listener.Close())
}

// Dial connects to the daemon.
func (f Folder) Dial(ctx context.Context) (net.Conn, error) {
	path, done, err := f.shortSocketPath()
	if err != nil {
		return nil, err
	}
	defer done()
	return new(net.Dialer).DialContext(ctx, "unix", path)
}

// shortSocketPath leads to the socket until done is called, through a private
// symbolic link if the real path is too long.
func (f Folder) shortSocketPath() (path string, done func(), err error) {
	path = filepath.Join(f.runFolder(), socketName)
	if len(path) <= longestSocketPath {
		return path, func() {}, nil
	}
	temp := os.TempDir()
	if len(temp) > longestSocketPath/2 {
		temp = "/tmp"
	}
	private, err := os.MkdirTemp(temp, "bootstrapd")
	if err != nil {
		return "", nil, err
	}
	done = func() { _ = os.RemoveAll(private) }
	link := filepath.Join(private, "run")
	if err := os.Symlink(f.runFolder(), link); err != nil {
		done()
		return "", nil, err
	}
	return filepath.Join(link, socketName), done, nil
}
