//go:build !js

package cubes

import (
	"grabbingcubes/ui/cubes/internal/story"
	"grabbingcubes/ui/internal/shell"
)

func storyPages(assets string) []shell.Page { return []shell.Page{story.Page(assets)} }
