// Command sitegen writes the static site to a folder or a .tar.gz archive, which it replaces.
// SITE_URL may give the site's public address.
package main

import (
	"fmt"
	"os"
	"strings"

	"grabbingcubes/cmd/internal/site"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "sitegen:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 1 || strings.HasPrefix(args[0], "-") {
		return fmt.Errorf("usage: sitegen FOLDER|ARCHIVE.tar.gz")
	}
	files, err := site.BuildFor(os.Getenv("SITE_URL"))
	if err != nil {
		return err
	}
	write := files.Write
	if strings.HasSuffix(args[0], site.ArchiveSuffix) {
		write = files.WriteArchive
	}
	if err := write(args[0]); err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "Built the site in %s\n", args[0])
	return nil
}
