package site

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const recordName = 4 // where in a function's record the offset of its name is

// keptNames are the beginnings of the names that stay. Ours are what a traceback is read for, and
// the runtime looks for the others.
var keptNames = []string{"main.", "grabbingcubes/", "reflect.", "runtime.gopanic"}

// Every other function gets one of two names, as the runtime knows its own goroutines by their
// package. It also takes apart the name of a method that is called on a nil pointer, and ends the
// program unless that has this form.
const (
	runtimeName = "runtime.(*_)._"
	libraryName = "library.(*_)._"
)

// dropNames blanks the names of the libraries' functions in a function table that dropLines has checked.
// Those that stay do not move, as the tables of inlined calls point at them too.
func dropNames(table []byte) error {
	names, index := table[headerSize:word(table, headerUnits)], table[word(table, headerIndex):]
	standIns, moved := map[string]int{}, map[int]string{}
	at := 0
	for name := range bytes.SplitSeq(names, []byte{0}) {
		begins := func(start string) bool { return bytes.HasPrefix(name, []byte(start)) }
		if slices.ContainsFunc(keptNames, begins) {
			dropTypeArguments(name)
		} else {
			if moved[at] = libraryName; begins("runtime.") {
				moved[at] = runtimeName
			}
			// The first name with room for its stand-in holds it for all.
			if clear(name); standIns[moved[at]] == 0 && at > 0 && len(name) >= len(moved[at]) {
				standIns[moved[at]] = at
				copy(name, moved[at])
			}
		}
		at += len(name) + 1
	}
	if len(standIns) != 2 {
		return errLayout
	}
	for i := range word(table, headerFuncs) {
		field := index[word(index, 8*i+4)+recordName:]
		if standIn, found := moved[word(field, 0)]; found {
			binary.LittleEndian.PutUint32(field, uint32(standIns[standIn]))
		}
	}
	return nil
}

// dropTypeArguments empties the brackets in a generic function's name, which a traceback shows as [...] anyway.
func dropTypeArguments(name []byte) {
	if from, to := bytes.IndexByte(name, '[')+1, bytes.LastIndexByte(name, ']'); 0 < from && from < to {
		clear(name[from+copy(name[from:], name[to:]):])
	}
}
