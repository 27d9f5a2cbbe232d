//go:build !js

// Bench times random play against two baselines: testdata/scan.js in the same Chromium worker,
// and testdata/scan.c natively. Run it from inside the module:
//
//	go run ./cmd/internal/bench [-only browser|native] [-runs 5] [-time 1s]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"time"
)

// boxes are the benchmark boxes. Gaps and Gravity are timed on variantBox alone.
var boxes = []string{"3x4x5", "7x11x13", "5x13x31", "16x16x16", "23x29x31", "2x100x100"}

const variantBox = "7x11x13"

func main() {
	var m method
	only := flag.String("only", "", "run one `section`: browser or native")
	flag.IntVar(&m.runs, "runs", 5, "the `number` of runs to take the median of")
	flag.DurationVar(&m.least, "time", time.Second, "the least `duration` of a run")
	flag.Parse()
	if err := run(*only, m); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(only string, m method) error {
	switch {
	case flag.NArg() > 0:
		return fmt.Errorf("%q is not a flag; see -help", flag.Arg(0))
	case only != "" && only != "browser" && only != "native":
		return fmt.Errorf("%q is no section; use browser or native", only)
	case m.runs < 1 || m.least <= 0:
		return errors.New("-runs and -time must be above 0")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()

	fmt.Printf("Games a second: the median of %d alternating runs of at least %v.\n", m.runs, m.least)
	if only != "native" {
		if err := benchBrowser(ctx, dir, m); err != nil {
			return err
		}
	}
	if only != "browser" {
		return benchNative(ctx, dir, m)
	}
	return nil
}
