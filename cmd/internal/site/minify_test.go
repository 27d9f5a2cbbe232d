package site

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestMinifyKeepsNoticesGlobalsAndFileNames(t *testing.T) {
	files := Files{
		"a.js":   []byte("// Copyright A.\n// See LICENSE.\n\n// Starts.\nfunction start(program) { importScripts(\"b.js\", program); }\n"),
		"a.css":  []byte("/* Links. */\na :hover {\n  color: red;\n}\n"),
		"a.html": []byte("<p>  text"),
	}
	if err := files.minify(); err != nil {
		t.Fatal(err)
	}
	want := Files{
		"a.js":   []byte("// Copyright A.\n// See LICENSE.\nfunction start(t){importScripts(\"b.js\",t)}\n"),
		"a.css":  []byte("a :hover{color:red}\n"),
		"a.html": []byte("<p>  text"),
	}
	if diff := cmp.Diff(want, files); diff != "" {
		t.Error(diff)
	}
	if err := (Files{"bad.js": []byte("let let(")}).minify(); err == nil || !strings.Contains(err.Error(), "bad.js") {
		t.Errorf("got %v; want an error that names the script", err)
	}
}
