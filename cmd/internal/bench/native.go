//go:build !js

package main

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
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

//go:embed testdata/scan.c
var scanC string

func benchNative(ctx context.Context, dir string, m method) error {
	compiler := strings.Fields(cmp.Or(strings.TrimSpace(os.Getenv("CC")), "cc"))
	if _, err := exec.LookPath(compiler[0]); err != nil {
		fmt.Printf("\nNative: not measured, as there is no C compiler (%s) for scan.c; install one, or set CC.\n", compiler[0])
		return nil
	}
	scan := filepath.Join(dir, "scan")
	build := exec.CommandContext(ctx, compiler[0], append(compiler[1:], "-O3", "-march=native", "-x", "c", "-o", scan, "-")...)
	build.Stdin = strings.NewReader(scanC)
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot compile scan.c: %w\n%s", err, out)
	}
	fmt.Printf("\nNative, one core (%s %s/%s)\n", runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return arena{
		baselineName: "scan.c",
		baseline:     func(box cubes.Box) player { return scanPlayer(ctx, scan, box) },
		sampler:      nativePlayer,
	}.compare(m)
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

// nativePlayer plays new games on every run, so that no branch predictor can learn them.
func nativePlayer(spec sample.Spec) player {
	sampler, played := sample.New(spec), int64(0)
	return func(games int64) (float64, error) {
		start := time.Now()
		played += sampler.Play(played, games).Games
		return time.Since(start).Seconds(), nil
	}
}
