// Package chromium starts the headless browser that tests and benchmarks drive.
package chromium

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/chromedp/chromedp"
)

// The same places are listed in .ci/chromium.
var places = []string{
	"chromium", "chromium-browser", "google-chrome", "google-chrome-stable",
	"/Applications/Chromium.app/Contents/MacOS/Chromium",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
}

var standardFlags = []string{
	// WebGL2 in software, so that every machine draws the same picture.
	"--use-angle=swiftshader", "--enable-unsafe-swiftshader",
	"--disable-background-networking", "--disable-component-update", "--disable-domain-reliability",
	"--disable-quic", "--no-pings",
}

// Start launches a browser with an empty profile, and returns the context of its first
// tab; chromedp.NewContext opens more from that. Flags are written as on a command line,
// such as "--disable-3d-apis". Stop ends the browser and removes the profile.
func Start(ctx context.Context, flags ...string) (tab context.Context, stop func(), err error) {
	path, err := find()
	if err != nil {
		return nil, nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // Chromium has no sandbox for root
	options = appendFlags(appendFlags(options, standardFlags), flags)

	browser, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	tab, closeTab := chromedp.NewContext(browser)
	stop = func() {
		closeTab()
		closeBrowser()
	}
	// The browser lives as long as the context of the first action, so that must be this
	// one and not a caller's with a deadline.
	if err := chromedp.Do(tab); err != nil {
		stop()
		return nil, nil, fmt.Errorf("cannot start %s: %w", path, err)
	}
	return tab, stop, nil
}

func appendFlags(options []chromedp.ExecAllocatorOption, flags []string) []chromedp.ExecAllocatorOption {
	for _, flag := range flags {
		if name, value, ok := strings.Cut(strings.TrimLeft(flag, "-"), "="); ok {
			options = append(options, chromedp.Flag(name, value))
		} else {
			options = append(options, chromedp.Flag(name, true))
		}
	}
	return options
}

func find() (string, error) {
	if name := os.Getenv("CHROMIUM"); name != "" {
		path, err := exec.LookPath(name)
		if err != nil {
			return "", fmt.Errorf("CHROMIUM must name a browser's program: %w", err)
		}
		return path, nil
	}
	for _, name := range places {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no browser found: install Chromium (on Debian, apt-get install chromium) " +
		"or Google Chrome, or set CHROMIUM to its path")
}
