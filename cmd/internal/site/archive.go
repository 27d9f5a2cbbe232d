package site

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// ArchiveSuffix ends the name of an archive.
const ArchiveSuffix = ".tar.gz"

// WriteArchive writes the files to an archive that unpacks to one folder of the same name.
func (f Files) WriteArchive(path string) error {
	folder := strings.TrimSuffix(filepath.Base(path), ArchiveSuffix)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	archive := tar.NewWriter(packer)
	// With a fixed date, a host would tell browsers that a new release is unchanged.
	now := time.Now().Truncate(time.Second)
	for _, name := range f.names() {
		header := tar.Header{Name: folder + "/" + name, Mode: 0o644, Size: int64(len(f[name])), ModTime: now}
		if err := archive.WriteHeader(&header); err != nil {
			return err
		}
		if _, err := archive.Write(f[name]); err != nil {
			return err
		}
	}
	if err := errors.Join(archive.Close(), packer.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, packed.Bytes(), 0o644)
}
