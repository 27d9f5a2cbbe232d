package chromium

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestFlagsReachTheBrowser(t *testing.T) {
	tab, stop, err := Start(t.Context(), "--user-agent=a=b", "--disable-3d-apis")
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	got, err := chromedp.Run(tab, chromedp.Evaluate[string](
		`navigator.userAgent +
		" " + document.createElement("canvas").getContext("webgl2")`))
	if want := "a=b null"; got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestMissingBrowserIsNamed(t *testing.T) {
	t.Setenv("CHROMIUM", filepath.Join(t.TempDir(), "absent"))
	if _, _, err := Start(t.Context()); err == nil || !strings.Contains(err.Error(), "absent") {
		t.Errorf("got %v; want an error that names the path", err)
	}
}
