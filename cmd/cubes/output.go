package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"grabbingcubes/engine/cubes/study"
)

// readResult stops one byte past the limit, which is enough for the file to be refused.
func readResult(in io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(in, study.MaxFile+1)) }

func readResultFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readResult(file)
}

// readOutput returns what an output file holds already, which is nothing if there is none.
func readOutput(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case path == "-", err == nil && !info.Mode().IsRegular():
		return nil, fmt.Errorf("--output must name an ordinary file, and %s is not one; --json and --csv print the result", path)
	case path == "", errors.Is(err, fs.ErrNotExist):
		return nil, nil
	}
	return readResultFile(path)
}

// savedStudy returns the study in an output file, or nil if the file is absent or empty.
func savedStudy(path string) (*study.Study, error) {
	file, err := readOutput(path)
	if err != nil || len(file) == 0 {
		return nil, err
	}
	s, err := study.Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s is left as it is: %w", path, err)
	}
	return s, nil
}

// checkSameStudy keeps an output file from being overwritten with another study.
func checkSameStudy(path string, saved, wanted *study.Study) error {
	var difference string
	switch {
	case saved.Plan != wanted.Plan:
		difference = saved.Diff(wanted.Plan)
	case saved.Shard != wanted.Shard:
		difference = fmt.Sprintf("shard %v, not %v", saved.Shard, wanted.Shard)
	case saved.Sampler != wanted.Sampler:
		difference = fmt.Sprintf("sampler version %d, not %d", saved.Sampler, wanted.Sampler)
	default:
		return nil
	}
	return fmt.Errorf("%s holds another study (%s), and is left as it is; name another file", path, difference)
}

// saveStudy writes the format that the name's ending asks for, or else the flags.
func (f *formatFlags) saveStudy(path string, s *study.Study) error {
	if ending := strings.ToLower(filepath.Ext(path)); ending == ".csv" || f.CSV && ending != ".json" {
		return replaceFile(path, s.CSV())
	}
	return replaceFile(path, s.JSON())
}

func (f *formatFlags) printStudy(c *console, s *study.Study) error {
	switch {
	case f.JSON:
		return c.print(string(s.JSON()))
	case f.CSV:
		return c.print(string(s.CSV()))
	}
	return c.print(describeStudy(s))
}

// replaceFile writes a file so that a crash leaves either the old one or the new, whole.
func replaceFile(path string, data []byte) error {
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	// A hidden name keeps the draft out of "cubes merge *".
	draft := filepath.Join(filepath.Dir(target), fmt.Sprintf(".cubes-%016x.tmp", rand.Uint64()))
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		if old, err := os.Stat(target); err == nil {
			_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
			err = os.Rename(draft, target)
		}
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(draft) // it may never have been made
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot save %s: %w", path, err)
}
