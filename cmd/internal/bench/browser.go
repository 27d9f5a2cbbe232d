//go:build !js

package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"

	"grabbingcubes/cmd/internal/chromium"
	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/sample"
)

var (
	//go:embed testdata/scan.js
	scanJS string
	//go:embed testdata/worker.js
	workerJS string
	//go:embed testdata/index.html
	indexHTML string
)

func benchBrowser(ctx context.Context, dir string, m method) error {
	w, stop, err := startWorker(ctx, dir)
	if err != nil {
		return err
	}
	defer stop()
	version, err := chromedp.Run(w.tab, chromedp.Evaluate[string](`navigator.userAgent.match(/Chrome\/(\d+)/)[1]`))
	if err != nil {
		return err
	}
	fmt.Printf("\nChromium %s, one worker\n", version)
	return arena{baselineName: "scan.js", baseline: w.scanPlayer, sampler: w.samplerPlayer}.compare(m)
}

// A worker is a Web Worker that holds both scan.js and the sampler.
type worker struct{ tab context.Context }

func startWorker(ctx context.Context, dir string) (w worker, stop func(), err error) {
	if err := buildSite(ctx, dir); err != nil {
		return w, nil, err
	}
	tab, stopBrowser, err := chromium.Start(ctx)
	if err != nil {
		return w, nil, err
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	stop = func() {
		stopBrowser()
		server.Close()
	}
	if err := chromedp.Do(tab, chromedp.Navigate(server.URL)); err != nil {
		stop()
		return w, nil, err
	}
	return worker{tab}, stop, nil
}

func buildSite(ctx context.Context, dir string) error {
	build := exec.CommandContext(ctx, "go", "build", "-o", filepath.Join(dir, "player.wasm"),
		"grabbingcubes/cmd/internal/bench/player")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build the wasm player: %w\n%s", err, out)
	}
	root, err := exec.CommandContext(ctx, "go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("cannot find Go's root: %w", err)
	}
	loader, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	for name, text := range map[string]string{
		"index.html": indexHTML, "worker.js": workerJS, "scan.js": scanJS, "wasm_exec.js": string(loader),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// A request asks worker.js for games: from scan.js if it has Sides, or else from the sampler.
type request struct {
	Sides []int       `json:"sides,omitempty"`
	Spec  sample.Spec `json:"spec"`
	First int64       `json:"first"`
	Games int64       `json:"games"`
}

// A reply gives the time that the games took and, from the sampler, their tally.
type reply struct {
	Seconds float64      `json:"seconds"`
	Tally   sample.Tally `json:"tally"`
}

func (w worker) ask(r request) (reply, error) {
	text, err := json.Marshal(r)
	if err != nil {
		return reply{}, err
	}
	return chromedp.Run(w.tab, chromedp.Evaluate[reply]("ask("+string(text)+")", chromedp.EvalAwaitPromise))
}

func (w worker) scanPlayer(box cubes.Box) player {
	return func(games int64) (float64, error) {
		got, err := w.ask(request{Sides: box.Sides(), Games: games})
		return got.Seconds, err
	}
}

func (w worker) samplerPlayer(spec sample.Spec) player {
	played := int64(0)
	return func(games int64) (float64, error) {
		got, err := w.ask(request{Spec: spec, First: played, Games: games})
		played += games
		return got.Seconds, err
	}
}
