package site

import (
	"bytes"
	"encoding/binary"
	"slices"
)

const recordName = 4 // where in a function's record the offset of its name is

// keptNames are the beginnings of the names that stay. The runtime and reflect decide things by
// their own functions' names, and ours are what a traceback is read for.
var keptNames = []string{"runtime.", "internal/runtime/", "reflect.", "main.", "grabbingcubes/"}

// nameless is the name of every other function. The runtime takes apart the name of a method that
// is called on a nil pointer, and ends the program unless it has this form.
const nameless = "library.(*_)._\x00"

// dropNames blanks the names of the libraries' functions in a function table that dropLines has checked.
// Those that stay do not move, as the tables of inlined calls point at them too.
func dropNames(table []byte) error {
	names, index := table[headerSize:word(table, headerUnits)], table[word(table, headerIndex):]
	shared := 0
	for at := 0; at < len(names); {
		name := names[at : at+bytes.IndexByte(names[at:], 0)]
		kept := slices.ContainsFunc(keptNames, func(start string) bool { return bytes.HasPrefix(name, []byte(start)) })
		if kept {
			dropTypeArguments(name)
		} else if clear(name); shared == 0 && len(name) >= len(nameless) {
			shared = at
			copy(name, nameless)
		}
		at += len(name) + 1
	}
	if shared == 0 {
		return errLayout
	}
	for i := range word(table, headerFuncs) {
		field := index[word(index, 8*i+4)+recordName:]
		if names[word(field, 0)] == 0 {
			binary.LittleEndian.PutUint32(field, uint32(shared))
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
