package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"grabbingcubes/engine/cubes"
	"grabbingcubes/engine/cubes/study"
)

// saveInterval is how much work a crash can lose.
const saveInterval = 3 * time.Second

type studyCommand struct {
	Sizes []string     `arg:"" help:"One of the paper's runs, A, B, C or D, or a range such as 2..5x4..9x4..9."`
	Only  study.Filter `placeholder:"KIND" help:"Keep only some sizes: all (default), short, primes (distinct and odd) or 2xNxN."`
	ruleFlags
	Games whole `default:"1000" placeholder:"N" help:"How many games to play for each size (default: 1000)."`
	seedFlag
	jobsFlag
	shardFlag
	formatFlags
	Output string `short:"o" placeholder:"FILE" help:"Save to this file every few seconds, and resume from it. A name that ends in .csv gets CSV."`
}

func (*studyCommand) Help() string {
	return `A range holds each size once, with its sides sorted. The result depends on the seed, but not on jobs, shards or interruptions.

Examples:

	cubes study A
	cubes study 2..5x4..9x4..9 --rule getting --only short --csv
	cubes study C --games 1e6 -o c.json
	cubes study C --seed 1 --shard 2/8 -o c-2.json`
}

func (cmd *studyCommand) Run(ctx context.Context, c *console) error {
	jobs, err := cmd.jobs()
	if err != nil {
		return err
	}
	s, err := cmd.open()
	if err != nil {
		return err
	}
	ctx, stop := interruptible(ctx)
	defer stop()
	var unsaved error
	if !s.Complete() {
		// A file that cannot be written should be found before the work, not after it.
		if err := cmd.save(s); err != nil {
			return err
		}
		unsaved = cmd.play(ctx, c, s, jobs)
	}
	if err := cmd.printStudy(c, s); err != nil {
		return err
	}
	if unsaved != nil || s.Complete() {
		return unsaved
	}
	next := "with --output, a study can be resumed"
	if cmd.Output != "" {
		next = "the same command resumes from " + cmd.Output
	}
	return fmt.Errorf("%w; %s", interruptedAfter(s.Progress()), next)
}

// open returns the study to play: the output file's, or a new one.
func (cmd *studyCommand) open() (*study.Study, error) {
	rules := cubes.Rules{Choice: orZero(cmd.Rule), Variant: orZero(cmd.Variant), Up: orZero(cmd.Up)}
	if err := cmd.checkUp(rules); err != nil {
		return nil, err
	}
	plan := study.Plan{Sizes: strings.Join(cmd.Sizes, " "), Only: cmd.Only, Rules: rules, Games: int64(cmd.Games), Seed: cmd.seed()}
	saved, err := savedStudy(cmd.Output)
	if err != nil {
		return nil, err
	}
	if saved != nil && cmd.Seed == nil {
		plan.Seed = saved.Seed
	}
	shard, err := cmd.shard(cmd.Seed != nil || saved != nil)
	if err != nil {
		return nil, err
	}
	s, err := study.New(plan, shard)
	if err != nil || saved == nil {
		return s, err
	}
	return saved, checkSameStudy(cmd.Output, saved, s)
}

// play runs the study until it is complete or interrupted, or fails if it cannot be saved.
func (cmd *studyCommand) play(ctx context.Context, c *console, s *study.Study, jobs int) (unsaved error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	update, erase := c.shareBar()
	defer erase()
	due := time.Now().Add(saveInterval)
	// The sampler version is checked, so Run fails only by being stopped, which the study shows.
	_ = study.Run(ctx, jobs, func(done float64) {
		update(done)
		if start := time.Now(); start.After(due) && unsaved == nil {
			if unsaved = cmd.save(s); unsaved != nil {
				cancel()
			}
			due = time.Now().Add(max(saveInterval, 20*time.Since(start))) // the workers wait for a save
		}
	}, s)
	if unsaved == nil {
		unsaved = cmd.save(s)
	}
	return unsaved
}

func (cmd *studyCommand) save(s *study.Study) error {
	if cmd.Output == "" {
		return nil
	}
	return cmd.saveStudy(cmd.Output, s)
}
