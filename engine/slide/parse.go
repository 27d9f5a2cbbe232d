package slide

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const maxText = 1 << 16

var errNoBoard = errors.New("there is no board here; write one like {{0,1},{2,3}}, or as rows of numbers")

// Parse reads a board that is written as a nested list, in braces or brackets, or as rows of numbers.
// A title or a name may come first. The board that it returns passes Check.
func Parse(text string) (b Board, err error) {
	if len(text) > maxText {
		return b, fmt.Errorf("the text is over %d KB, which is too long for a board of up to %d cells", maxText>>10, MaxCells)
	}
	text = strings.Map(plainRune, strings.ReplaceAll(text, "\r\n", "\n"))
	if start := listStart(text); start >= 0 {
		b, err = parseLists(text[start:])
	} else {
		b, err = parseRows(text)
	}
	if err == nil {
		err = b.Check()
	}
	if err != nil {
		return Board{}, err
	}
	return b, nil
}

func plainRune(r rune) rune {
	if r >= '！' && r <= '～' {
		r += '!' - '！'
	}
	switch {
	case r == '\n' || r == '\r':
		return '\n'
	case unicode.IsSpace(r) || strings.ContainsRune("\"'`‘’“”\u200b\ufeff", r):
		return ' '
	case strings.ContainsRune("−–—", r):
		return '-'
	case r == '[':
		return '{'
	case r == ']':
		return '}'
	}
	return r
}

// listStart finds the first brace that opens a list of numbers, and not a label such as In[3].
func listStart(text string) int {
	for i, r := range text {
		if r != '{' || i > 0 && unicode.IsLetter(rune(text[i-1])) {
			continue
		}
		if rest := strings.TrimLeft(text[i:], "{ \n"); rest == "" || strings.ContainsRune("-0123456789}", rune(rest[0])) ||
			strings.HasPrefix(text[i:], "{{") {
			return i
		}
	}
	return -1
}

func cellValue(word string) (int, error) {
	// Spreadsheets write 1.0 and 1E+00, but 1.000 is a thousand in some countries.
	value, err := strconv.ParseFloat(word, 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > maxTile || strings.HasSuffix(word, ".000") {
		return 0, badNumber(word)
	}
	return int(value), nil
}

const separators = " \n,;|"

// parseLists reads one nested list, or several that stand for the rows of one.
func parseLists(text string) (Board, error) {
	var rows []Board
	for strings.HasPrefix(text, "{") {
		row, rest, err := parseList(text, 1)
		if err != nil {
			return row, err
		}
		rows, text = append(rows, row), strings.TrimLeft(rest, separators)
	}
	if rest, _, _ := strings.Cut(text, "\n"); strings.ContainsAny(rest, "{}0123456789") || listStart(text) >= 0 {
		return Board{}, fmt.Errorf("the board's last bracket is followed by %.20q", strings.TrimSpace(text))
	}
	if len(rows) == 1 {
		return rows[0], nil
	}
	if len(rows[0].Sides) > 1 {
		return Board{}, fmt.Errorf("there are %d boards here; give one, or put brackets round them to make them its layers", len(rows))
	}
	return stack(rows)
}

// parseList reads a list from its opening brace. A number is a board with no sides.
func parseList(text string, depth int) (b Board, rest string, err error) {
	if depth > MaxDims {
		return b, "", fmt.Errorf("the lists are nested more than %d deep, which is the limit of dimensions", MaxDims)
	}
	var items []Board
	for text = text[1:]; ; {
		if gap := text[:len(text)-len(strings.TrimLeft(text, separators))]; strings.Count(gap, ",") > 1 {
			return b, "", errors.New("there is nothing between two commas; write 0 for a blank")
		}
		var item Board
		switch text = strings.TrimLeft(text, separators); {
		case text == "":
			return b, "", errors.New("a bracket is never closed")
		case text[0] == '}' && len(items) == 0:
			return b, "", errors.New("a list is empty")
		case text[0] == '}':
			b, err = stack(items)
			return b, text[1:], err
		case text[0] == '{':
			item, text, err = parseList(text, depth+1)
		default:
			end := strings.IndexAny(text, separators+"{}")
			if end < 0 {
				end = len(text)
			}
			item.Cells = []int{0}
			item.Cells[0], err = cellValue(text[:end])
			text = text[end:]
		}
		if err != nil {
			return b, "", err
		}
		items = append(items, item)
	}
}

// stack joins items of one shape along a new first axis.
func stack(items []Board) (Board, error) {
	shape := func(item Board) string {
		switch {
		case len(item.Sides) == 0:
			return "the number " + strconv.Itoa(item.Cells[0])
		case len(item.Cells) == 1:
			return item.String() + ", of 1 cell"
		}
		return fmt.Sprintf("%.40s, of %s cells", item, item.size())
	}
	b := Board{Sides: append([]int{len(items)}, items[0].Sides...)}
	for _, item := range items {
		if !slices.Equal(item.Sides, items[0].Sides) {
			return b, fmt.Errorf("the board is ragged: %s, is followed by %s", shape(items[0]), shape(item))
		}
		b.Cells = append(b.Cells, item.Cells...)
	}
	return b, nil
}

func wordsOf(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(separators, r) })
}

// rowsOf splits a text into lines or, if it is all on one, at its slashes or between groups of numbers.
func rowsOf(text string) []string {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "\n") {
		for _, mark := range []string{"/", ";", "|"} {
			if rows := strings.Split(text, mark); len(rows) > 1 && len(wordsOf(rows[0])) > 1 {
				return rows
			}
		}
	}
	return strings.Split(text, "\n")
}

// isTitle reports whether a line has words, and is not a row of this width with a slip in it.
func isTitle(line string, width int) bool {
	words, numbers := wordsOf(line), 0
	for _, word := range words {
		if _, err := cellValue(word); err == nil {
			numbers++
		}
	}
	fields := 1 + strings.Count(line, ",") + strings.Count(line, ";")
	return numbers < len(words) && (len(words) != width && fields != width || 2*numbers < width)
}

func parseRows(text string) (Board, error) {
	lines, width := rowsOf(text), 0 // of the last row
	for _, line := range lines {
		if words := wordsOf(line); len(words) > 0 {
			width = len(words)
		}
	}
	var rows []Board
	groups := []int{0} // the numbers of rows between empty lines
	for i, line := range lines {
		words := wordsOf(line)
		if len(words) == 0 || len(rows) == 0 && isTitle(line, width) {
			groups = append(groups, 0)
			continue
		}
		row := Board{Sides: []int{len(words)}}
		for _, word := range words {
			value, err := cellValue(word)
			if err != nil {
				return row, fmt.Errorf("line %d: %w", i+1, err)
			}
			row.Cells = append(row.Cells, value)
		}
		rows = append(rows, row)
		groups[len(groups)-1]++
	}
	groups = slices.DeleteFunc(groups, func(n int) bool { return n == 0 })
	switch {
	case len(rows) == 0:
		return Board{}, errNoBoard
	case len(rows) == 1:
		return rows[0], nil
	case len(groups) > 1 && groups[0] > 1 && slices.Min(groups) == slices.Max(groups):
		return Board{}, fmt.Errorf("empty lines part the rows into %d equal groups, which may or may not be layers; "+
			"remove them for a flat board, or write the layers in braces: {{{0,1},{2,3}},{{4,5},{6,7}}}", len(groups))
	}
	return stack(rows)
}
