"""The general solvers for Two Dots and Kingdomino."""

from collections.abc import Callable
from random import Random
from statistics import mean

from . import tables
from .bench import Bench, Document
from .boards import board_of, source_with
from .process import BenchError
from .solvers import check_answers, ours

# The family, its scale and the number of sets; `regular` has no scale with exactly 150.
SOURCES = [("planted", 17, 30), ("regular", 7, 30), ("planted", 86, 150), ("regular", 26, 149)]


def mirrored(game: Document) -> Document:
    return {**game, "board": [row[::-1] for row in game["board"]]}


def recolored(game: Document) -> Document:
    colors = sorted({dot for row in game["board"] for dot in row} - {".", "#"})
    names = {color: f"color{len(colors) - place}" for place, color in enumerate(colors)}
    return {**game, "board": [[names.get(dot, dot) for dot in row] for row in game["board"]],
            "goals": {names[color]: goal for color, goal in game["goals"].items()}}


def with_idle_columns(game: Document) -> Document:
    return {**game, "board": [["#"] * 3 + list(row) + ["#"] * 2 for row in game["board"]]}


DISGUISES: dict[str, Callable[[Document], Document]] = {
    "as reduced": dict,
    "mirrored": mirrored,
    "recolored": recolored,
    "idle columns": with_idle_columns,
}


def two_dots(bench: Bench) -> None:
    """Two Dots boards reduced from 30 and 150 sets"""
    tables.header("source", "sets", "answer", "board", *DISGUISES)
    for family, scale, sets in SOURCES:
        for answer in ("yes", "no"):
            game = board_of(bench, source_with(bench, family, scale, sets, answer))
            outcomes = [ours(bench, bench.save(disguise(game))) for disguise in DISGUISES.values()]
            check_answers(f"the board from {sets} sets of {family}", outcomes, answer)
            size = f"{len(game['board'][0]):,} x {len(game['board']):,}"
            tables.row(f"`{family}`", sets, answer, size, *map(tables.time_of, outcomes))


def kingdomino(bench: Bench) -> None:
    """best scores of 12 dominoes in a 5 x 5 box (needs --data)"""
    cases = bench.cases("kingdomino-solo.json")
    tables.header("case", "best score", "time", "nodes")
    outcomes = []
    for case in cases:
        outcome = ours(bench, bench.save(case["instance"]))
        if outcome.decided and outcome.score != case["score"]:
            raise BenchError(f"{case['name']} scores {outcome.score}, but its source states {case['score']}")
        score = outcome.score if outcome.decided else "not proved"
        tables.row(f"`{case['name']}`", score, tables.time_of(outcome), outcome.nodes or "")
        outcomes.append(outcome)
    finished = all(outcome.decided for outcome in outcomes)
    tables.row("mean", "", tables.duration(mean(outcome.seconds for outcome in outcomes), not finished),
               round(mean(outcome.nodes or 0 for outcome in outcomes)) if finished else "")


def deals(bench: Bench) -> None:
    """best scores of 20 deals of 24 dominoes in a 7 x 7 box (needs --data; up to 20 minutes)"""
    deck = bench.cases("kingdomino-deck.json")
    games = [{"dominoes": Random(seed).sample(deck, 24), "box": 7} for seed in range(20)]
    outcomes = [ours(bench, bench.save(game)) for game in games]
    proved = sorted(outcome.seconds for outcome in outcomes if outcome.decided)
    tables.header("deals", "proved", "in")
    tables.row(len(games), len(proved), ", ".join(map(tables.duration, proved)))
