// Command stacks does what makes the runtime read its function table, and ends in a panic.
package main

import (
	"runtime"
	"slices"
	"time"
)

// sum grows the stack and collects garbage while only its frames hold the numbers.
func sum(n int) int {
	if n == 0 {
		runtime.GC()
		return 0
	}
	held := make([]int, 1+n%50)
	held[0] = n
	return sum(n-1) + held[0]
}

type number int

func (n number) value() int { return int(n) }

var missing interface{ value() int } = (*number)(nil)

var missingInLibrary interface{ String() string } = (*time.Month)(nil)

func report(f func()) {
	defer func() { println(recover().(error).Error()) }()
	f()
}

func fail[T any](T) bool { panic("the end") }

func main() {
	total := make(chan int)
	go func() { total <- sum(10_000) }()
	println(<-total)
	report(func() { missing.value() })
	report(func() { _ = make([]int, 3)[sum(2)] })
	report(func() { _ = missingInLibrary.String() })
	_ = slices.IndexFunc([]int{1}, fail)
}
