package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The layout of Go's pclntab: see pcHeader and _func in package runtime.
const (
	pclnMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08" // the format, and the sizes of a step and a pointer

	// The header holds the number of functions, and then where each part begins.
	headerFuncs = 8
	headerNames = 32
	headerUnits = 40
	headerSteps = 56 // pctab: for each function, tables of values by program counter
	headerIndex = 64 // two words for each function: its entry, and where its record is
	headerSize  = 72

	// A function's record ends with a word for each of its pcdata tables, and then for each funcdata.
	recordStack     = 16
	recordFile      = 20
	recordLine      = 24
	recordTables    = 28
	recordUnit      = 32
	recordStartLine = 36
	recordFuncdata  = 43
	recordSize      = 44

	// Among the pcdata tables.
	unsafePoints  = 0
	liveArguments = 3
	// Among the funcdata.
	argumentLayout   = 5
	argumentLiveness = 6
	noFuncdata       = 1<<32 - 1
)

var errLayout = errors.New("this Go lays out its function table (pclntab) in a way that the site's builder does not know: build with Go 1.26")

// dropLines blanks the file names and line numbers in a program's memory, a tenth of its download.
// Nothing moves but the tables within pctab, and zeros cost nothing once gzipped.
//
// The runtime reads these only in funcline1, which answers "?" and 0 where there is no table, so
// a panic still prints its message and the functions on its stack. The unsafe points go too: they
// serve preemption by signal and debuggers, and wasm has neither. So does what a traceback needs to
// print arguments. Inlined calls must stay, as recover looks at them. It ends with dropNames.
func dropLines(memory []byte) (err error) {
	if bytes.Count(memory, []byte(pclnMagic)) != 1 {
		return errLayout
	}
	defer func() {
		if recover() != nil { // an offset led out of its part
			err = errLayout
		}
	}()
	table := slices.Clip(memory[bytes.Index(memory, []byte(pclnMagic)):])
	if word(table, headerNames) != headerSize {
		return errLayout
	}
	steps := table[word(table, headerSteps):word(table, headerIndex)]
	index := table[word(table, headerIndex):]

	kept, moved := []byte{0}, map[int]int{0: 0} // offset 0 stands for no table
	keep := func(record []byte, field int) {
		from := word(record, field)
		if _, found := moved[from]; !found {
			moved[from] = len(kept)
			kept = append(kept, stepTable(steps[from:])...)
		}
		binary.LittleEndian.PutUint32(record[field:], uint32(moved[from]))
	}
	funcs := word(table, headerFuncs)
	next := 8*funcs + 4
	for i := range funcs {
		// Each record follows the last and repeats its entry, or its fields are not those above.
		at := word(index, 8*i+4)
		if at != (next+7)&^7 || word(index, at) != word(index, 8*i) {
			return errLayout
		}
		record := index[at:]
		tables := word(record, recordTables)
		next = at + recordSize + 4*(tables+int(record[recordFuncdata]))

		for _, field := range []int{recordFile, recordLine, recordUnit, recordStartLine} {
			clear(record[field:][:4])
		}
		keep(record, recordStack)
		for n := range tables {
			if field := recordSize + 4*n; n == unsafePoints || n == liveArguments {
				clear(record[field:][:4])
			} else {
				keep(record, field)
			}
		}
		for n := range int(record[recordFuncdata]) {
			if n == argumentLayout || n == argumentLiveness {
				binary.LittleEndian.PutUint32(record[recordSize+4*(tables+n):], noFuncdata)
			}
		}
	}
	clear(table[word(table, headerUnits):word(table, headerIndex)])
	copy(steps[:len(kept):len(steps)], kept)
	return dropNames(table)
}

// stepTable returns the table that b begins with: pairs of varints, up to a later pair's leading zero.
func stepTable(b []byte) []byte {
	rest := b
	for first := true; first || rest[0] != 0; first = false {
		_, rest = number(rest)
		_, rest = number(rest)
	}
	return b[:len(b)-len(rest)+1]
}

func word(b []byte, at int) int { return int(binary.LittleEndian.Uint32(b[at:])) }
