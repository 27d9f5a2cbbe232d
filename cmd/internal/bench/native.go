//go:build !js

package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/sample"
)

func benchNative(ctx context.Context, out io.Writer, m method) error {
	compiler := strings.Fields(cmp.Or(strings.TrimSpace(os.Getenv("CC")), "cc"))
	if _, err := exec.LookPath(compiler[0]); err != nil {
		_, err := fmt.Fprintf(out, "\nNative: not measured, as there is no C compiler (%s) for scan.c; install one, or set CC.\n", compiler[0])
		return err
	}
	source, err := testdata.ReadFile("testdata/scan.c")
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	scan := filepath.Join(dir, "scan")
	build := exec.CommandContext(ctx, compiler[0], append(compiler[1:], "-O3", "-march=native", "-x", "c", "-o", scan, "-")...)
	build.Stdin = bytes.NewReader(source)
	if said, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot compile scan.c: %w\n%s", err, said)
	}
	return arena{
		name: fmt.Sprintf("Native (%s, %s/%s)", runtime.Version(), runtime.GOOS, runtime.GOARCH),
		lane: "core", baselineName: "scan.c", memoryName: "allocated",
		targets:  targets{grabbing: 2},
		baseline: func(box cubes.Box) player { return scanPlayer(ctx, scan, box) },
		simulate: native{ctx}.simulate, weigh: native{ctx}.weigh,
	}.measure(out, m)
}

// scanPlayer runs scan.c, and goes by the rate that it prints last, which leaves out its start.
func scanPlayer(ctx context.Context, scan string, box cubes.Box) player {
	return func(games int64) (float64, error) {
		args := append(strings.Split(box.String(), "x"), strconv.FormatInt(games, 10))
		out, err := exec.CommandContext(ctx, scan, args...).Output()
		if err != nil {
			return 0, fmt.Errorf("scan.c: %w", err)
		}
		text := strings.TrimSuffix(string(out), " games/s\n")
		rate, err := strconv.ParseFloat(text[strings.LastIndex(text, "\n")+1:], 64)
		if err != nil {
			return 0, fmt.Errorf("scan.c printed no rate: %w", err)
		}
		return float64(games) / rate, nil
	}
}

// A native plays games in this process, as `cubes simulate` does.
type native struct{ ctx context.Context }

func (n native) simulate(spec sample.Spec, games int64, cores int) (sample.Report, error) {
	start := time.Now()
	tally, err := sample.Run(n.ctx, spec, games, cores, nil)
	return sample.NewReport(spec, tally, time.Since(start)), err
}

func (n native) weigh(spec sample.Spec) (sample.Report, uint64, error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	report, err := n.simulate(spec, 1, 1)
	runtime.ReadMemStats(&after)
	return report, after.TotalAlloc - before.TotalAlloc, err
}
