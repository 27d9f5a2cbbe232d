package site

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestABundleIsOneClassicScriptWithNoGlobals(t *testing.T) {
	files := Files{
		"main.js":  []byte(`import { twice } from "./part.js"; const answer = twice(21); console.log(answer);`),
		"part.js":  []byte(`export function twice(n) { return 2 * n; }`),
		"other.js": nil,
	}
	if err := files.bundle("main.js"); err != nil {
		t.Fatal(err)
	}
	if names := files.names(); !slices.Equal(names, []string{"main.js", "other.js"}) {
		t.Errorf("the files are %q", names)
	}
	out, err := exec.Command("node", "--input-type=commonjs", "-e", string(files["main.js"])+"console.log(typeof answer, typeof twice)").CombinedOutput()
	if string(out) != "42\nundefined undefined\n" {
		t.Errorf("the script printed %q (error: %v)", out, err)
	}
	err = Files{"main.js": []byte(`import "./gone.js"`)}.bundle("main.js")
	if err == nil || !strings.Contains(err.Error(), "gone.js") {
		t.Errorf("a missing import gives the error %v", err)
	}
}
