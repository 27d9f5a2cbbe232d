package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"regexp"
	"strings"
)

const blankRelease = `{ folder: "", files: [], pages: {} }`

var programAttribute = regexp.MustCompile(`<html[^>]* data-program="([^"]+)"`)

// serviceWorker writes into sw.js what each page needs offline. Pages with no manifest are
// embeds, which it leaves to the network.
func serviceWorker(script []byte, folder string, assets Files, pages map[string]string) ([]byte, error) {
	programs, wanted := map[string]string{}, ""
	for name, html := range pages {
		if match := programAttribute.FindStringSubmatch(html); match != nil && strings.Contains(html, `rel="manifest"`) {
			programs[name] = match[1] + ".wasm.gz"
			wanted += html
		}
	}
	var files []string
	for _, name := range assets.names() {
		unusedStyle := strings.HasSuffix(name, ".css") && !strings.Contains(wanted, folder+name)
		if !strings.HasSuffix(name, ".wasm.gz") && !unusedStyle {
			files = append(files, name)
		}
	}
	if !bytes.Contains(script, []byte(blankRelease)) {
		return nil, errors.New("sw.js has no blank release to fill in")
	}
	release, err := json.Marshal(map[string]any{"folder": folder, "files": files, "pages": programs})
	return bytes.Replace(script, []byte(blankRelease), release, 1), err
}
