package paper

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/study"
)

func name(box cubes.Box) string { return strings.ReplaceAll(box.String(), "x", "×") }

// lengths writes rising numbers as "5, 7, 9" or "63, 65 to 77".
func lengths(numbers []int) string {
	var parts []string
	for i := 0; i < len(numbers); i++ {
		part, end := strconv.Itoa(numbers[i]), i
		for end+1 < len(numbers) && numbers[end+1] == numbers[end]+1 {
			end++
		}
		if end > i+1 {
			part, i = part+" to "+strconv.Itoa(numbers[end]), end
		}
		parts = append(parts, part)
	}
	return list(parts)
}

// list keeps a finding short, however much has gone wrong.
func list(items []string) string {
	const most = 8
	switch {
	case len(items) == 0:
		return "none"
	case len(items) > most:
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
	}
	return strings.Join(items, ", ")
}

// seenOn writes a size with its lengths: "3×3×3 (5, 7, 9)".
func seenOn(box cubes.Box, seen []int) string { return name(box) + " (" + lengths(seen) + ")" }

// except writes the cases that break a claim, if there are any.
func except(faults []string) string {
	if len(faults) == 0 {
		return ""
	}
	return ", except " + list(faults)
}

func only(row study.Row, length int) bool { return slices.Equal(row.Seen(), []int{length}) }

func ruleName(choice cubes.Choice) string { return [...]string{"Grabbing", "Getting"}[choice] }
