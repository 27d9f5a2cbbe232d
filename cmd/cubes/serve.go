package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

const defaultPort = 8080

type serveCommand struct {
	Dir  string `arg:"" optional:"" default:"dist" help:"The built site (default: dist)."`
	Port *whole `placeholder:"N" help:"The port, or 0 for any free one (default: 8080, or a free one if that is taken)."`
}

func (*serveCommand) Help() string {
	return "Only this computer can connect. The site's address is printed, and Ctrl-C stops the server."
}

func (cmd *serveCommand) Run(ctx context.Context, c *console) error {
	if _, err := os.Stat(filepath.Join(cmd.Dir, "index.html")); err != nil {
		return fmt.Errorf("%s has no index.html; run ./build.sh first, or name the site's folder", cmd.Dir)
	}
	listener, err := listen(cmd.Port, defaultPort)
	if err != nil {
		return err
	}
	defer listener.Close()
	ctx, stop := interruptible(ctx)
	defer stop()
	if err := c.print(fmt.Sprintf("Serving %s at http://%v/ (Ctrl-C stops)\n", cmd.Dir, listener.Addr())); err != nil {
		return err
	}

	files := http.FileServer(http.Dir(cmd.Dir))
	server := &http.Server{
		ReadHeaderTimeout: time.Minute,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-cache") // so that a reload shows a new build
			files.ServeHTTP(w, r)
		}),
	}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// listen opens the port that was asked for. If none was, it tries the usual one and then any.
func listen(asked *whole, usual whole) (net.Listener, error) {
	open := func(port whole) (net.Listener, error) { return net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)) }
	if asked == nil {
		if listener, err := open(usual); err == nil {
			return listener, nil
		}
		return open(0)
	}
	listener, err := open(*asked)
	if err != nil {
		return nil, fmt.Errorf("cannot serve on port %d (%w); --port 0 picks a free one", *asked, err)
	}
	return listener, nil
}
