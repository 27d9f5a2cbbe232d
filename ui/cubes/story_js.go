package cubes

import "grabbingcubes/ui/internal/shell"

// Only the builder writes the story. Importing it here would add what the study's packages set up
// at their start, regexp above all, to the game's download.
func storyPages(string) []shell.Page { return nil }
