package work

import (
	"encoding/binary"
	"unsafe"
)

// A Bulk is one array of a Bulky message.
type Bulk interface {
	appendTo(message []byte) []byte
	readFrom(message []byte) (rest []byte)
}

// Array wraps a slice whose elements hold no pointers.
func Array[T any](slice *[]T) Bulk { return array[T]{slice} }

type array[T any] struct{ slice *[]T }

func (a array[T]) memory() []byte {
	var element T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(*a.slice))), len(*a.slice)*int(unsafe.Sizeof(element)))
}

func (a array[T]) appendTo(message []byte) []byte {
	return append(binary.LittleEndian.AppendUint32(message, uint32(len(*a.slice))), a.memory()...)
}

func (a array[T]) readFrom(message []byte) []byte {
	*a.slice = make([]T, binary.LittleEndian.Uint32(message))
	return message[4+copy(a.memory(), message[4:]):]
}
