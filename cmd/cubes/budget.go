package main

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// An amount is a number with a unit. A comma is left out, as it means different things in different countries.
var amountForm = regexp.MustCompile(`^(\d+\.?\d*(?:e\d{1,2})?|\.\d+) *([a-z]*)$`)

func parseAmount(text []byte, units map[string]float64) float64 {
	match := amountForm.FindStringSubmatch(strings.ToLower(string(bytes.TrimSpace(text))))
	if match == nil {
		return 0
	}
	number, _ := strconv.ParseFloat(match[1], 64)
	return number * units[match[2]]
}

// A duration is written in seconds, or as 90s, 10m or 2h.
type duration struct{ time.Duration }

func (d *duration) UnmarshalText(text []byte) error {
	seconds := parseAmount(text, map[string]float64{"": 1, "s": 1, "m": 60, "min": 60, "h": 3600})
	if seconds < 1e-3 || seconds > 1e9 {
		return fmt.Errorf("%.40q is not a time from 0.001 to 1e9 seconds; write 30, 0.5 or 10m", bytes.TrimSpace(text))
	}
	d.Duration = time.Duration(seconds * float64(time.Second))
	return nil
}

// A memory is a number of bytes, written 500MB or 4GB. A bare number is megabytes.
type memory int64

func (m *memory) UnmarshalText(text []byte) error {
	size := parseAmount(text, map[string]float64{"": 1e6, "m": 1e6, "mb": 1e6, "mib": 1 << 20, "g": 1e9, "gb": 1e9, "gib": 1 << 30})
	if size < 1e6 || size > 1e12 {
		return fmt.Errorf("%.40q is not an amount of memory from 1MB to 1000GB; write 500MB or 4GB", bytes.TrimSpace(text))
	}
	*m = memory(size)
	return nil
}
