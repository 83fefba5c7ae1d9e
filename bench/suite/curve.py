"""Solving time against scale, up to where every solver passes the time limit."""

from itertools import count
from pathlib import Path

from . import tables
from .bench import Bench, Skipped
from .solvers import Outcome, Solver, cadical, check_answers, ours

SEEDS = (1, 2, 3)


def until_median_is_known(bench: Bench, solve: Solver, instances: list[Path]) -> list[Outcome]:
    outcomes: list[Outcome] = []
    for instance in instances:
        lost = sum(not outcome.decided for outcome in outcomes) > len(instances) // 2
        outcomes.append(Outcome("unknown", bench.timeout) if lost else solve(bench, instance))
    return outcomes


def curve(bench: Bench, problem: str, family: str, first: int, step: int) -> None:
    """`first` must be a scale at which `--unconfirmed` leaves the answer open."""
    if not bench.cadical:
        raise Skipped("it needs `cadical` on the PATH")
    tables.header(f"{problem} `{family}`, scale", "gadgetry", "CaDiCaL", "answers")
    running: list[Solver] = [ours, cadical]
    for scale in count(first, step):
        instances = [
            bench.save(bench.generate(problem, family, scale, seed, "--answer", "no", "--unconfirmed"),
                       f"seed-{seed}.json")
            for seed in SEEDS
        ]
        results = {solve: until_median_is_known(bench, solve, instances) for solve in running}
        answers = []
        for seed, outcomes in zip(SEEDS, zip(*results.values())):
            check_answers(f"{problem} at scale {scale}, seed {seed}", outcomes)
            answers.append(next((outcome.answer for outcome in outcomes if outcome.decided), "?"))
        medians = {solve: sorted(outcomes, key=lambda outcome: outcome.seconds)[len(SEEDS) // 2]
                   for solve, outcomes in results.items()}
        cells = [tables.time_of(medians[solve]) if solve in medians else "" for solve in (ours, cadical)]
        tables.row(scale, *cells, " ".join(answers))
        running = [solve for solve in running if medians[solve].decided]
        if not running:
            break


def x3c(bench: Bench) -> None:
    """time against scale for the default X3C family (about 10 minutes)"""
    curve(bench, "x3c", "regular", 31, 4)


def four_partition(bench: Bench) -> None:
    """the same for 4-Partition"""
    curve(bench, "4-partition", "threshold", 22, 3)
