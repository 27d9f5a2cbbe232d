package snake

import (
	_ "embed"
	"strings"
)

// The search that writes this table is in search_test.go.
//
//go:generate go test -run TestGallery -update
//go:embed gallery.tsv
var galleryTable string

// An Exhibit is a snake that a search found, with a sentence that says what it is the best at.
type Exhibit struct {
	Snake
	Claim string
}

// Gallery returns shapes that are each the best of a family by some measure. The ball comes first.
func Gallery() []Exhibit {
	var gallery []Exhibit
	for line := range strings.Lines(galleryTable) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		word := Word(fields[1])
		for i := range word {
			word[i] -= '0'
		}
		gallery = append(gallery, Exhibit{Snake{fields[0], word}, fields[2]})
	}
	return gallery
}
