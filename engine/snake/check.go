package snake

import "slices"

// A Collision says that a prism overlaps an earlier one, which it Hits. Both count from 1.
type Collision struct {
	Prism, Hits int
	Cell        [3]int
}

// A Report is what Check finds.
type Report struct {
	Valid     bool // no two prisms overlap
	Closed    bool // it is valid, and its two free square faces meet
	Symmetric bool // the word reads the same from either end
	// Collisions are in order of Prism, and then of Hits.
	Collisions []Collision
	// Loop names a closed snake wherever it is cut: of its turns and the closing one, the least
	// rotation in either direction.
	Loop Word
}

// Check says whether the snake can be built, and what kind it is. It judges the shape, not whether
// a real toy has room to swing into it.
func (w Word) Check() Report {
	prisms := w.Prisms()
	report := Report{Symmetric: slices.Equal(w, w.reversed())}
	for i, prism := range prisms {
		// Cells alternate in colour like a chessboard's, so only every other prism can be in this one.
		for j := i % 2; j < i; j += 2 {
			if prism.overlaps(prisms[j]) {
				report.Collisions = append(report.Collisions, Collision{Prism: i + 1, Hits: j + 1, Cell: prism.Cell})
			}
		}
	}
	report.Valid = len(report.Collisions) == 0
	if turn, meet := prisms[len(w)].turnTo(prisms[0]); meet && report.Valid {
		report.Closed, report.Loop = true, append(slices.Clone(w), turn).leastCyclic()
	}
	return report
}
