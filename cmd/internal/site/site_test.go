package site

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestArchiveUnpacksToOneFolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "site.tar.gz")
	if err := (Files{"index.html": []byte("page"), "assets/a.js": []byte("script")}).WriteArchive(path); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string]string{}
	for archive := tar.NewReader(unpacked); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		content, _ := io.ReadAll(archive)
		got[header.Name] = string(content)
	}
	if diff := cmp.Diff(map[string]string{"site/index.html": "page", "site/assets/a.js": "script"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestPreviewUsesTheAddress(t *testing.T) {
	address, err := folderURL("https://example.org/a&b")
	tags := previewTags(address, "index.html")
	for _, want := range []string{`"https://example.org/a&amp;b/preview.png"`, `og:url" content="https://example.org/a&amp;b/"`} {
		if err != nil || !strings.Contains(tags, want) {
			t.Errorf("no %s in %s (error: %v)", want, tags, err)
		}
	}
	for _, bad := range []string{"example.org", "/cubes/", "ftp://example.org", "https://example.org/#box"} {
		if _, err := folderURL(bad); err == nil {
			t.Errorf("%q passed for the site's address", bad)
		}
	}
}

func TestPreloadsFollowStaticImports(t *testing.T) {
	got := preloads(`<script type="module" src="f/boot.js">`, Files{
		"boot.js": []byte("import \"./a.js\";\nimport * as b from \"./b.js\";\nimport(\"./late.js\");"),
		"b.js":    []byte("import { a } from \"./a.js\";\nexport { c } from \"./c.js\";"),
	}, "f/")
	want := `<link rel="modulepreload" href="f/a.js"><link rel="modulepreload" href="f/b.js"><link rel="modulepreload" href="f/c.js">`
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEachPageKeepsOnlyWhatItNeeds(t *testing.T) {
	assets := Files{
		"boot.js": []byte(`import("./late.js"); compile("view.wasm.gz")`), "late.js": nil, "tale.js": nil,
		"game.css": nil, "frame.css": nil, "game.wasm.gz": nil, "view.wasm.gz": nil, "other.wasm.gz": nil,
	}
	got := offlineNeeds("f/", assets, map[string]string{
		"game.html":  `<link rel="manifest"> "f/boot.js" "f/game.css" "f/game.wasm.gz"`,
		"tale.html":  `<html data-frames="frame.html"><link rel="manifest"> "f/tale.js"`,
		"frame.html": `"f/boot.js" "f/frame.css" "f/game.wasm.gz"`,
		"other.html": `"f/boot.js" "f/other.wasm.gz"`,
	})
	want := map[string]needs{
		"game.html": {Assets: []string{"boot.js", "game.css", "game.wasm.gz", "late.js"}, Embeds: []string{}},
		"tale.html": {
			Assets: []string{"boot.js", "frame.css", "game.wasm.gz", "late.js", "tale.js", "view.wasm.gz"},
			Embeds: []string{"embed.js", "frame.html"},
		},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
