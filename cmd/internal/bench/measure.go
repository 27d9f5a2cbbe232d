//go:build !js

package main

import (
	"math"
	"slices"
	"time"
)

// A player plays so many random games, and says how many seconds they took.
type player func(games int64) (seconds float64, err error)

// A method says how many runs to time, and how long each must last.
type method struct {
	runs  int
	least time.Duration
}

// race warms the players up, runs them in turn, and returns each one's median games a second.
func (m method) race(players []player) ([]float64, error) {
	games := slices.Repeat([]int64{1}, len(players))
	rates := make([][]float64, len(players))
	for run := range 1 + m.runs {
		least := m.least.Seconds()
		if run == 0 {
			least /= 2
		}
		for i, play := range players {
			rate, err := lasting(play, games[i], least)
			if err != nil {
				return nil, err
			}
			rates[i], games[i] = append(rates[i], rate), enough(rate, m.least.Seconds())
		}
	}
	medians := make([]float64, len(players))
	for i := range medians {
		medians[i] = median(rates[i][1:])
	}
	return medians, nil
}

// lasting plays ever more games until one run is long enough, and returns that run's rate.
func lasting(play player, games int64, least float64) (rate float64, err error) {
	for {
		seconds, err := play(games)
		if err != nil {
			return 0, err
		}
		rate = float64(games) / seconds
		if seconds >= least {
			return rate, nil
		}
		// A browser's clock is coarse, so a very short run says little about the rate.
		games = enough(min(rate, 64*float64(games)/least), least)
	}
}

func enough(rate, seconds float64) int64 { return int64(rate*seconds*1.1) + 1 }

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func geometricMean(values []float64) float64 {
	logs := 0.0
	for _, value := range values {
		logs += math.Log(value)
	}
	return math.Exp(logs / float64(len(values)))
}
