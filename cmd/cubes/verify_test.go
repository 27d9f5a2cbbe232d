package main

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"grabbingcubes/engine/cubes/paper"
)

func TestVerifyPrintsFindings(t *testing.T) {
	want := `next-year: agrees (exact)
  claim  Problem 327: the next year after 2015 that is a product of three distinct odd primes.
  paper  2035
  ours   2035 = 5 × 11 × 37
  rerun  study.html#check=next-year&seed=7

Agreed on 1 of 1 claim, with --seed 7.
`
	if got := shell(t.Context(), "cubes verify Next-Year next-year --seed 7", ""); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestVerifyJSON(t *testing.T) {
	out := shell(t.Context(), "cubes verify 7×11×13 problem-327 --seed 3 --jobs 1 --json --site https://example.org/c", "")
	var v verification
	if err := json.Unmarshal([]byte(out), &v); err != nil || len(v.Claims) != 2 {
		t.Fatalf("printed %s: %v", out, err)
	}
	if c := v.Claims[0]; !v.Agrees || v.Seed != 3 || c.Ours != "65 moves" || c.Basis != "proved" ||
		c.Link != "https://example.org/c/study.html#check=problem-327&seed=3" {
		t.Errorf("printed %s", out)
	}
}

func TestVerifySettlesTheExceptionsBySearch(t *testing.T) {
	out := shell(t.Context(), "cubes verify five-boxes --seed 1", "")
	if !strings.HasPrefix(out, "five-boxes: agrees (exact)") || !strings.Contains(out, "ours   3×3×3 (9), 3×3×4 (9), 3×5×5 (11), 3×6×7 (16), 4×5×5 (13)") {
		t.Errorf("printed %s", out)
	}
}

func TestVerifyLinksToTheStudyPage(t *testing.T) {
	for _, site := range []string{"http://localhost:8080/c", "http://localhost:8080/c/", "http://localhost:8080/c/index.html?a#box=3x3"} {
		if got, err := studyPageAt(site); got != "http://localhost:8080/c/study.html" {
			t.Errorf("%s gave %s, %v", site, got, err)
		}
	}
}

func TestVerifyRefusals(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for line, want := range map[string]string{
		"cubes verify nope":               "cubes: there is no claim \"nope\"; cubes verify --help lists them\n[exit 1]\n",
		"cubes verify --site example.org": "cubes: --site is \"example.org\", but must be an address like https://example.org/cubes/\n[exit 1]\n",
		"cubes verify":                    "cubes: interrupted before the claims were judged\n[exit 130]\n",
	} {
		if got := shell(stopped, line, ""); got != want {
			t.Errorf("%s printed %q", line, got)
		}
	}
}

func TestVerifyFailsIfAClaimDisagrees(t *testing.T) {
	claims, err := chooseClaims(paper.Claims(1), []string{"problem-327", "next-year"})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = new(verifyCommand).report(&console{out: &out}, judgeClaims(claims, new(paper.Check), 1, "study.html"))
	if err == nil || !strings.HasSuffix(err.Error(), "on problem-327") ||
		!strings.Contains(out.String(), "problem-327: DISAGREES") || !strings.Contains(out.String(), "Agreed on 1 of 2 claims") {
		t.Errorf("printed %s and returned %v", &out, err)
	}
}
