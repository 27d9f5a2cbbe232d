// Command sitegen writes the static site to a folder, which it replaces.
package main

import (
	"fmt"
	"os"

	"grabbingcubes/cmd/internal/site"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "sitegen:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("usage: sitegen FOLDER")
	}
	files, err := site.Build()
	if err != nil {
		return err
	}
	if err := files.Write(args[0]); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "Built the site in %s/\n", args[0])
	return nil
}
