package site

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// compileStacks builds testdata/stacks as the site's programs are built.
func compileStacks(t *testing.T) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "stacks.wasm")
	if _, err := goOutput(append(buildFlags(), "-o", path, "./testdata/stacks")...); err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func TestAProgramRunsAndPanicsWithoutItsLines(t *testing.T) {
	program, err := joinSegments(compileStacks(t), dropLines)
	if err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(program, []byte("stacks/main.go")) {
		t.Error("the program still names its source")
	}
	if bytes.Contains(program, []byte("slices.IndexFunc")) {
		t.Error("the program still names a library's function")
	}
	path := filepath.Join(t.TempDir(), "stacks.wasm")
	goroot, err := goOutput("env", "GOROOT")
	if err := errors.Join(err, os.WriteFile(path, program, 0o600)); err != nil {
		t.Fatal(err)
	}
	node := exec.Command("node", filepath.Join(goroot, "lib/wasm/wasm_exec_node.js"), path)
	node.Env = []string{} // a long environment does not fit in a wasm program
	out, err := node.CombinedOutput()
	if node.ProcessState.ExitCode() != 2 {
		t.Errorf("the program ended with %v, want exit status 2", err)
	}
	for _, want := range []string{
		"50005000\n", "main.number.value called using nil", "index out of range [3] with length 3",
		"panic: the end", "main.fail[...]()\n\t?:0", "main.main()",
		"library._._ called using nil", "\nlibrary.(*_)._(",
	} {
		if !strings.Contains(string(out), want) {
			t.Errorf("no %q in the output:\n%s", want, out)
		}
	}
}

func TestAnUnknownFunctionTableStopsTheBuild(t *testing.T) {
	program := compileStacks(t)
	for name, change := range map[string]func(table []byte){
		"a new format":     func(table []byte) { table[0]-- },
		"a longer header":  func(table []byte) { table[headerNames] += 8 },
		"an offset beyond": func(table []byte) { table[headerIndex+3] = 0x7f },
		"a longer record": func(table []byte) {
			index := table[word(table, headerIndex):]
			index[word(index, 4)+recordFuncdata] += 2
		},
	} {
		_, err := joinSegments(program, func(memory []byte) error {
			change(memory[bytes.Index(memory, []byte(pclnMagic)):])
			return dropLines(memory)
		})
		if !errors.Is(err, errLayout) {
			t.Errorf("%s gives the error %v", name, err)
		}
	}
}
