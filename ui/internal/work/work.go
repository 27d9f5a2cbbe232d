// Package work lets a page ask for typed jobs without knowing where they run: in Web
// Workers on the site, and by a direct call in tests.
package work

import (
	"bytes"
	"errors"
	"reflect"
)

// Workers run requests, several at a time.
type Workers interface {
	// Call queues a request. Later, on the page's thread, progress gets each report of the
	// job, and done gets its reply or the reason why there is none.
	Call(request []byte, progress func([]byte), done func(reply []byte, err error))
	// Stop drops all calls without an answer, and ends the workers. Another Call starts new ones.
	Stop()
}

// A Job is a kind of request, by name, with the types of its request and its reply.
type Job[Request, Reply any] string

// Call runs the job on the workers.
func (j Job[Request, Reply]) Call(workers Workers, request Request, done func(Reply, error)) {
	workers.Call(encode([]byte(j+"\n"), at(&request)), func([]byte) {}, func(message []byte, err error) {
		var reply Reply
		if err == nil {
			err = decodeReply(message, &reply)
		}
		done(reply, err)
	})
}

// A Watched job is a Job that reports its progress on the way.
type Watched[Request, Progress, Reply any] string

// Watch runs the job on the workers, and passes on each of its reports.
func (j Watched[Request, Progress, Reply]) Watch(workers Workers, request Request, progress func(Progress), done func(Reply, error)) {
	workers.Call(encode([]byte(j+"\n"), at(&request)), func(message []byte) {
		var report Progress
		decode(message, at(&report))
		progress(report)
	}, func(message []byte, err error) {
		var reply Reply
		if err == nil {
			err = decodeReply(message, &reply)
		}
		done(reply, err)
	})
}

// A Server is the side of the jobs that runs in a worker.
type Server map[string]func(request []byte, report func([]byte)) []byte

// Handle makes the server run this job with f, which calls pulse several times a second
// to show that it is alive.
func (j Job[Request, Reply]) Handle(s Server, f func(request Request, pulse func()) (Reply, error)) {
	s[string(j)] = func(message []byte, report func([]byte)) []byte {
		var request Request
		decode(message, at(&request))
		reply, err := f(request, func() { report(nil) })
		return encodeReply(&reply, err)
	}
}

// Handle makes the server run this job with f, whose reports also serve as its pulse.
func (j Watched[Request, Progress, Reply]) Handle(s Server, f func(request Request, report func(Progress)) (Reply, error)) {
	s[string(j)] = func(message []byte, report func([]byte)) []byte {
		var request Request
		decode(message, at(&request))
		reply, err := f(request, func(progress Progress) { report(encode(nil, at(&progress))) })
		return encodeReply(&reply, err)
	}
}

// Serve answers one request. Page and worker are one program, so a request that makes no
// sense is a fault in it, and panics.
func (s Server) Serve(message []byte, report func([]byte)) []byte {
	name, request, _ := bytes.Cut(message, []byte("\n"))
	return s[string(name)](request, report)
}

// The first byte of a reply.
const (
	succeeded = iota
	failed
)

func encodeReply(reply any, err error) []byte {
	if err != nil {
		return append([]byte{failed}, err.Error()...)
	}
	return encode([]byte{succeeded}, at(reply))
}

func decodeReply(message []byte, reply any) error {
	if message[0] == failed {
		return errors.New(string(message[1:]))
	}
	decode(message[1:], at(reply))
	return nil
}

func at(pointer any) reflect.Value { return reflect.ValueOf(pointer).Elem() }
